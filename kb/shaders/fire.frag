// Fire: A wall of licking flames with embers rising out of it.
// Asks: fire, flames, burning, blaze, inferno, embers, heat, campfire

uniform float uTime;
uniform float uHeight; // Height = 0.65 (0.1..1.5): How far up the flames reach
uniform float uScale; // Scale = 5 (1..14): How narrow the tongues are
uniform float uEmbers; // Embers = 0.25 (0..1): How many sparks rise
uniform vec3 uColorA; // Color A = #ff3c0a: The cool edges
uniform vec3 uColorB; // Color B = #ffb43c: The hot core
uniform vec3 uColorBack; // Background = #070203: Above the flames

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

float embers(vec2 p, float scale) {
    p.x += 0.04 * sin(p.y * 7.0 + uTime + scale);
    vec2 place = (p - vec2(0.0, uTime * 4.0 / scale)) * vec2(scale, scale * 0.5);
    vec2 spark = 0.2 + 0.6 * vec2(hash(place + 17.0), hash(place + 43.0));
    return step(hash(place), uEmbers) * (1.0 - smoothstep(0.0, 0.06, distance(fract(place), spark)));
}

void main() {
    // Centred, one unit high, with square pixels.
    vec2 p = (vUV.st - 0.5) * vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    float rise = vUV.t / uHeight;
    vec2 flow = p * vec2(uScale, uScale * 0.45) - vec2(0.0, uTime * 1.3);
    flow.x += (0.4 + rise) * (clouds(p * uScale - vec2(0.0, uTime * 2.0), 3) - 0.5);

    // Creased noise makes the bright sheets within a flame; plain noise makes its outline.
    float sheets = 1.0 - abs(2.0 * clouds(flow * 1.6 + 31.0, 3) - 1.0);
    float heat = max(1.5 * clouds(flow, 4) - rise, 0.0);
    heat *= 0.55 + 0.8 * pow(sheets, 4.0);
    vec3 light = uColorA * (4.0 * heat + 0.3 * exp(-rise * 1.6)) + uColorB * 5.0 * pow(heat, 3.0);
    light += (uColorA + uColorB) * 2.0 * (embers(p, 11.0) + embers(p, 19.0)) * (1.0 - vUV.t);
    // Light adds up; this rolls it off towards white instead of clipping.
    vec3 color = 1.0 - exp(-light);
    color += uColorBack * (1.0 - color);
    fragColor = TDOutputSwizzle(vec4(color, 1.0));
}
