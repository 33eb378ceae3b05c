// Caustics: The dancing net of sunlight on the floor of a pool.
// Asks: caustics, water, underwater, pool, ocean, sea, waves, refraction, shimmer

uniform float uTime;
uniform float uScale; // Scale = 4 (1..14): How fine the net is
uniform float uWidth; // Width = 0.03 (0.005..0.1): Softness of the bright lines
uniform float uFringe; // Fringe = 0.3 (0..0.8): Warm edges on the bright lines
uniform vec3 uColorA; // Color A = #b8fff0: The focused light
uniform vec3 uColorB; // Color B = #0a84b8: The water
uniform vec3 uColorBack; // Background = #010f26: The shadows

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

/** One net of light: bright where two neighbouring swells, each a lens, throw light on one line. */
vec3 net(vec2 p, float time) {
    p += 0.22 * sin(p.yx * 1.9 + time) + 0.07 * sin(p.yx * 4.3 - time * 1.4);
    float nearest = 9.0;
    float second = 9.0;
    float third = 9.0;
    for (int i = 0; i < 9; i++) {
        vec2 cell = floor(p) + vec2(i % 3 - 1, i / 3 - 1);
        vec2 swell = cell + 0.5 + 0.3 * sin(time + TAU * vec2(hash(cell), hash(cell + 71.0)));
        float gap = distance(p, swell);
        third = min(third, max(second, gap));
        second = min(second, max(nearest, gap));
        nearest = min(nearest, gap);
    }
    // Lines swell into knots where three meet. Red spreads furthest, as it does through water.
    float fromLine = (second - nearest) * (0.25 + 2.0 * (third - nearest));
    vec3 width = uWidth * (1.0 + uFringe * vec3(1.0, 0.0, -1.0));
    return width / (fromLine + width) * (0.4 + nearest);
}

void main() {
    // Centred, one unit high, with square pixels.
    vec2 p = (vUV.st - 0.5) * vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    vec2 bed = p * uScale * (1.0 + 0.4 * p.y);
    float time = uTime * 0.7;
    vec3 focused = net(bed, time) + 0.45 * net(mat2(1.3, 0.9, -0.9, 1.3) * bed + 9.0, time * 1.2);
    float sun = exp(-1.1 * distance(p, vec2(-0.2, 0.4)));
    vec3 light = sun * (uColorB * (0.5 + 1.6 * focused) + uColorA * 2.2 * focused * focused);
    // Light adds up; this rolls it off towards white instead of clipping.
    vec3 color = 1.0 - exp(-light);
    color += uColorBack * (1.0 - color);
    fragColor = TDOutputSwizzle(vec4(color, 1.0));
}
