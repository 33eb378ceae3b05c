// Marble: Domain-warped noise that folds over itself like ink stirred into glossy paint.
// Asks: domain warp, noise, fbm, ink, liquid, fluid, smoke, marble, organic, abstract, ambient

uniform float uTime;
uniform float uScale; // Scale = 1.8 (0.5..8): How many folds fit in the height of the picture
uniform float uWarp; // Warp = 3 (0..6): How far the noise drags itself around
uniform float uGloss; // Gloss = 0.6 (0..2): Strength of the wet highlight
uniform vec3 uColorA; // Color A = #ff5a3c: The crests
uniform vec3 uColorB; // Color B = #1478c8: The hollows
uniform vec3 uColorBack; // Background = #05030f: The veins between them

layout(location = 0) out vec4 fragColor;

/** A repeatable number from 0 to 1 for a whole-numbered cell. Integer maths is the same on any GPU. */
float hash(vec2 cell) {
    uvec2 bits = uvec2(ivec2(floor(cell)));
    uint mixed = bits.x * 0x9e3779b1u + bits.y * 0x85ebca77u + 0x68e31da4u;
    mixed = (mixed ^ (mixed >> 15)) * 0x2c1b3c6du;
    mixed = (mixed ^ (mixed >> 13)) * 0x297a2d39u;
    return float(mixed >> 8) / 16777216.0;
}

/** Smooth value noise from 0 to 1. */
float noise(vec2 p) {
    vec2 cell = floor(p);
    vec2 f = fract(p);
    f = f * f * f * (f * (f * 6.0 - 15.0) + 10.0);
    float below = mix(hash(cell), hash(cell + vec2(1, 0)), f.x);
    float above = mix(hash(cell + vec2(0, 1)), hash(cell + vec2(1, 1)), f.x);
    return mix(below, above, f.y);
}

/** Octaves of noise, each finer and turned so that the grid does not show. */
float clouds(vec2 p, int octaves) {
    float sum = 0.0;
    float total = 0.0;
    float weight = 1.0;
    for (int i = 0; i < octaves; i++) {
        sum += weight * noise(p);
        total += weight;
        weight *= 0.5;
        p = mat2(1.7, 1.1, -1.1, 1.7) * p + 7.3;
    }
    return sum / total;
}

/** Noise looked up at a place that noise has moved twice. */
float surface(vec2 p) {
    float t = uTime * 0.08;
    vec2 first = vec2(clouds(p + t, 2), clouds(p + 11.0 - t, 2)) - 0.5;
    p += uWarp * first;
    vec2 second = vec2(clouds(p + 23.0 - t, 3), clouds(p + 37.0 + t, 3)) - 0.5;
    return clouds(p + 0.6 * uWarp * second, 3);
}

void main() {
    // Centred, one unit high, with square pixels.
    vec2 p = (vUV.st - 0.5) * vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    p *= uScale;
    float height = surface(p);
    vec2 nudge = vec2(0.004, 0.0);
    vec2 slope = (vec2(surface(p + nudge.xy), surface(p + nudge.yx)) - height) / nudge.x;
    vec3 normal = normalize(vec3(-0.35 * slope, 1.0));

    vec3 color = mix(uColorB, uColorA, smoothstep(0.45, 0.55, height));
    color = mix(uColorBack, color, smoothstep(0.0, 0.2, abs(height - 0.5)));
    color *= 0.85 + 0.15 * sin(height * 70.0);
    float facing = max(dot(normal, normalize(vec3(-0.4, 0.5, 0.75))), 0.0);
    color = color * (0.45 + 0.8 * facing) + uGloss * pow(facing, 48.0);
    fragColor = TDOutputSwizzle(vec4(color, 1.0));
}
