// Contours: The fine height lines of a map whose landscape slowly shifts.
// Asks: contour lines, topographic, map, isolines, terrain, elevation, line art, minimal

uniform float uTime;
uniform float uScale; // Scale = 2 (0.5..8): Hills in the height of the picture
uniform float uLines; // Lines = 28 (4..80): Lines from the lowest ground to the highest
uniform float uWidth; // Width = 1.6 (0.5..6): Line width in thousandths of the height
uniform vec3 uColorA; // Color A = #ffb03a: High ground
uniform vec3 uColorB; // Color B = #14b8d4: Low ground
uniform vec3 uColorBack; // Background = #040a12: Between the lines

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

void main() {
    // Centred, one unit high, with square pixels.
    vec2 p = (vUV.st - 0.5) * vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    p *= uScale;
    float t = uTime * 0.05;
    p += 0.25 * sin(p.yx * 1.7 + t * 3.0);
    float height = 0.6 * noise(p + t) + 0.32 * noise(mat2(1.4, 1.1, -1.1, 1.4) * p - t + 19.0);
    height += 0.08 * noise(mat2(3.9, -1.6, 1.6, 3.9) * p + 41.0);

    // Dividing by the slope gives a distance in pixels, so lines are as wide on cliffs as on plains.
    float level = height * uLines;
    float pixels = abs(level - round(level)) / max(length(vec2(dFdx(level), dFdy(level))), 1e-6);
    bool major = mod(round(level), 5.0) < 0.5;
    float width = uWidth * 0.001 * uTDOutputInfo.res.w * (major ? 2.6 : 1.0);
    float line = clamp(0.5 * width + 0.6 - pixels, 0.0, 1.0);

    vec3 tint = mix(uColorB, uColorA, smoothstep(0.4, 0.65, height));
    vec3 ground = uColorBack + tint * 0.5 * pow(round(level) / uLines - 0.45, 2.0);
    vec3 color = mix(ground, tint, line * (major ? 1.0 : 0.75));
    fragColor = TDOutputSwizzle(vec4(color, 1.0));
}
