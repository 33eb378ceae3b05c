// Starfield: Stars that streak past at warp speed through a faint nebula.
// Asks: stars, starfield, space, warp speed, hyperspace, galaxy, nebula, cosmos, flying

uniform float uTime;
uniform float uDensity; // Density = 0.6 (0.05..1): Share of the sky that holds stars
uniform float uStreak; // Streak = 0.22 (0..0.6): Length of the trails
uniform float uNebula; // Nebula = 0.7 (0..2): Brightness of the gas behind
uniform vec3 uColorA; // Color A = #ff5ca8: Warm stars and gas
uniform vec3 uColorB; // Color B = #3f8cff: Cool stars and gas
uniform vec3 uColorBack; // Background = #02020a: Empty space

layout(location = 0) out vec4 fragColor;

const float TAU = 6.28318531;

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

/** The sky is cut into thin wedges, and one star at a time flies outwards along each. */
vec3 stars(vec2 p, float wedges, float layer) {
    float around = (atan(p.y, p.x) / TAU + 0.5) * wedges;
    vec2 wedge = vec2(floor(around), layer);
    float life = uTime * (0.15 + 0.15 * hash(wedge + 40.0)) + hash(wedge);
    vec2 star = wedge + vec2(0.0, 16.0 * floor(life));
    if (hash(star + 80.0) > uDensity) return vec3(0.0);

    float age = fract(life);
    float head = (0.04 + 0.22 * hash(star + 120.0)) / (1.03 - age);
    float radius = length(p);
    float size = max(0.0008 + 0.0024 * age * age, 0.7 * uTDOutputInfo.res.y);
    float across = (fract(around) - 0.5) / wedges * TAU * radius / size;
    float tail = radius > head ? size : size + head * uStreak * age;
    float shine = exp(-across * across - abs(radius - head) / tail);
    vec3 tint = mix(uColorB, uColorA, step(0.65, hash(star + 160.0))) + 0.25;
    return tint * shine * 4.0 * smoothstep(0.0, 0.6, age) * (1.0 - smoothstep(0.9, 1.0, age));
}

void main() {
    // Centred, one unit high, with square pixels.
    vec2 p = (vUV.st - 0.5) * vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    vec3 light = vec3(0.0);
    for (int i = 0; i < 8; i++) light += stars(p, 61.0 + 14.0 * float(i), float(i));

    float gas = clouds(p * 2.5 + uTime * 0.02, 5);
    vec3 tint = mix(uColorB, uColorA, smoothstep(0.3, 0.8, noise(p * 1.7 + 9.0)));
    light += uNebula * (tint * 2.0 * pow(gas, 3.5) + uColorB * exp(-length(p) * 8.0));
    // Light adds up; this rolls it off towards white instead of clipping.
    vec3 color = 1.0 - exp(-light);
    color += uColorBack * (1.0 - color);
    fragColor = TDOutputSwizzle(vec4(color, 1.0));
}
