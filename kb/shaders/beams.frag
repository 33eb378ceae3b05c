// Beams: A row of moving-head spotlights that sweep through drifting haze.
// Asks: light beams, spotlights, lasers, searchlights, god rays, haze, concert, stage lights

uniform float uTime;
uniform float uCount; // Count = 8 (1..20): Number of lamps
uniform float uWidth; // Width = 0.05 (0.004..0.2): Half the angle of a beam, in radians
uniform float uSweep; // Sweep = 0.6 (0..1.2): How far the beams swing, in radians
uniform float uHaze; // Haze = 0.7 (0..1): How uneven the smoke is
uniform vec3 uColorA; // Color A = #ff3d7f: Every other lamp
uniform vec3 uColorB; // Color B = #2e8bff: The lamps between
uniform vec3 uColorBack; // Background = #020208: The dark of the room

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

void main() {
    vec2 aspect = vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    vec2 p = (vUV.st - 0.5) * aspect;
    vec2 drift = uTime * vec2(0.12, -0.05);
    float smoke = clouds(p * 3.0 + drift + noise(p * 2.0 - drift), 4);
    smoke = mix(1.0, 3.5 * smoke * smoke, uHaze);

    vec3 light = vec3(0.0);
    float count = floor(uCount);
    for (float i = 0.0; i < count; i++) {
        // Lamps are numbered from the middle, so the two halves mirror each other.
        float fromMiddle = i - 0.5 * (count - 1.0);
        vec2 offset = p - vec2(fromMiddle / count * aspect.x * 0.9, 0.45);
        float aim = uSweep * sign(fromMiddle + 0.1) * sin(uTime * 0.6 + abs(fromMiddle) * 0.9);
        float stray = abs(atan(offset.x, -offset.y) - aim) / uWidth;
        float reach = length(offset);
        float cone = 1.0 - smoothstep(0.6, 1.2, stray) + 0.25 * exp(-stray * 0.35);
        vec3 tint = mod(floor(abs(fromMiddle)), 2.0) < 0.5 ? uColorA : uColorB;
        light += tint * cone * smoke * 0.6 / (reach + 0.1) + (tint + 0.4) * 6.0 * exp(-reach * 90.0);
    }
    // Light adds up; this rolls it off towards white instead of clipping.
    vec3 color = 1.0 - exp(-light);
    color += uColorBack * (1.0 - color);
    fragColor = TDOutputSwizzle(vec4(color, 1.0));
}
