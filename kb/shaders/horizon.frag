// Horizon: A neon grid that rolls towards a striped sun behind dark mountains.
// Asks: synthwave, retrowave, outrun, vaporwave, 80s, retro grid, sunset, landscape, neon

uniform float uTime;
uniform float uSun; // Sun Size = 0.27 (0.05..0.45): Radius of the sun, as a share of the height
uniform float uGrid; // Grid = 1.6 (0.5..5): How fine the grid is
uniform float uMountains; // Mountains = 0.26 (0..0.5): Height of the mountains
uniform vec3 uColorA; // Color A = #ff2d95: The grid and the glow of the sky
uniform vec3 uColorB; // Color B = #ffd23f: The top of the sun
uniform vec3 uColorBack; // Background = #0a0322: The night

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

vec3 sky(vec2 p, float pixel) {
    vec2 fromSun = p - vec2(0.0, uSun * 0.75);
    float rise = fromSun.y / uSun;
    float disc = 1.0 - smoothstep(-pixel, pixel, length(fromSun) - uSun);
    float stripes = smoothstep(-0.15, 0.15, sin(rise * 36.0 + uTime * 2.0) + 0.75 + rise * 1.5);
    vec3 color = uColorBack + uColorA * (0.4 * exp(-p.y * 6.0) + 0.6 * exp(-length(fromSun) * 4.0));
    color = mix(color, mix(uColorA, uColorB, smoothstep(-0.6, 0.8, rise)), disc * stripes);

    float peak = uMountains * clouds(vec2(p.x * 5.0, 2.5), 4) * smoothstep(0.05, 0.7, abs(p.x));
    vec3 rock = uColorBack + uColorA * 0.3 * exp(-abs(peak - p.y) * 60.0);
    return mix(rock, color, smoothstep(-pixel, pixel, p.y - peak));
}

vec3 ground(vec2 p) {
    float depth = 1.0 / (abs(p.y) + 0.03);
    vec2 place = vec2(p.x * 1.6, 0.8) * depth * uGrid + vec2(0.0, fract(uTime * 0.8));
    vec2 gap = abs(place - round(place));
    vec2 blur = fwidth(place);
    // Lines fade as they grow finer than a pixel, so the distance does not shimmer.
    vec2 lines = (1.0 - smoothstep(vec2(0.0), 0.015 + blur, gap)) * exp(-blur * 4.0);
    lines += 0.25 * exp(-gap * 12.0 - blur * 4.0);
    vec3 color = uColorBack + (uColorA + 0.12) * max(lines.x, lines.y);
    color += mix(uColorA, uColorB, 0.4) * 0.45 * exp(-p.x * p.x / (uSun * uSun) - abs(p.y) * 6.0);
    return color + uColorA * 0.6 * exp(-abs(p.y) * 26.0);
}

void main() {
    // Centred, one unit high, with square pixels.
    vec2 p = (vUV.st - 0.5) * vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    p.y += 0.08;
    vec3 color = mix(ground(p), sky(p, uTDOutputInfo.res.y), step(0.0, p.y));
    fragColor = TDOutputSwizzle(vec4(color, 1.0));
}
