// Aurora: Curtains of northern light that ripple over a starry sky and a dark ridge.
// Asks: aurora, northern lights, borealis, night sky, curtains, calm, dreamy, ambient, nature

uniform float uTime;
uniform float uHeight; // Height = 0.16 (0.05..0.4): How far the rays reach up
uniform float uFolds; // Folds = 1.6 (0.5..4): How tightly the curtains wind
uniform float uGlow; // Glow = 1 (0.2..3): Brightness of the curtains
uniform float uRidge; // Ridge = 0.2 (0..0.4): Height of the mountains; 0 removes them
uniform vec3 uColorA; // Color A = #1fff8f: The lower hem
uniform vec3 uColorB; // Color B = #a537ff: The tips of the rays
uniform vec3 uColorBack; // Background = #040a1c: The sky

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

/** One curtain: a sharp, wandering hem with rays that fade above it. */
vec3 curtain(vec2 p, float seed) {
    float t = uTime * 0.12;
    float along = p.x * (1.18 - 0.36 * p.y) * uFolds + seed * 7.0;
    along += 0.22 * sin(along * 3.0 + t * 3.0);
    float hem = 0.1 * seed - 0.42 + 0.5 * noise(vec2(along * 0.9, t + seed * 5.0)) + 0.1 * p.x;
    float rays = 0.25 + clouds(vec2(along * 16.0, t * 5.0 + seed), 3);
    float above = (p.y - hem) / (uHeight * rays);
    float strength = smoothstep(-0.25, 0.1, above) * exp(-max(above, 0.0)) * rays;
    strength += 0.1 * exp(-abs(p.y - hem) * 7.0);
    float patches = smoothstep(0.1, 0.9, noise(vec2(along * 1.3 - t * 2.0, seed * 3.0)));
    return mix(uColorA, uColorB * 1.6, smoothstep(0.2, 2.0, above)) * strength * (0.15 + patches);
}

void main() {
    // Centred, one unit high, with square pixels.
    vec2 p = (vUV.st - 0.5) * vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    vec3 light = vec3(0.0);
    for (int i = 0; i < 4; i++) light += curtain(p, float(i)) * uGlow * (1.7 - 0.35 * float(i));

    vec2 sky = p * 60.0;
    vec2 star = 0.2 + 0.6 * vec2(hash(sky + 31.0), hash(sky + 67.0));
    light += 2.0 * pow(hash(sky), 24.0) * (1.0 - smoothstep(0.0, 0.2, distance(fract(sky), star)));
    // Light adds up; this rolls it off towards white instead of clipping.
    vec3 color = 1.0 - exp(-light);
    color += uColorBack * (1.0 - color);

    float ridge = uRidge * 1.4 * clouds(vec2(p.x * 3.0, 4.5), 5) - 0.502;
    color *= mix(0.08, 1.0, smoothstep(0.0, 1.5 * uTDOutputInfo.res.y, p.y - ridge));
    fragColor = TDOutputSwizzle(vec4(color, 1.0));
}
