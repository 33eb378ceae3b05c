// Voronoi: Drifting cells with rounded, luminous walls, like living tissue under a microscope.
// Asks: voronoi, cells, cellular, worley, stained glass, mosaic, organic, biology, cracks

uniform float uTime;
uniform float uScale; // Scale = 4.5 (1..20): Cells in the height of the picture
uniform float uRound; // Roundness = 0.1 (0.02..0.2): How soft the corners are
uniform float uFill; // Fill = 0.7 (0..1.5): Brightness of the inside of the cells
uniform vec3 uColorA; // Color A = #ff3d6e: Some of the cells
uniform vec3 uColorB; // Color B = #3d6bff: The others
uniform vec3 uColorBack; // Background = #04030c: The gaps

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

/** Where the nucleus of a cell is now. */
vec2 nucleus(vec2 cell) {
    vec2 phase = vec2(hash(cell), hash(cell + 57.0));
    return cell + 0.5 + 0.38 * sin(TAU * phase + uTime * (0.3 + 0.4 * phase.yx));
}

void main() {
    // Centred, one unit high, with square pixels.
    vec2 p = (vUV.st - 0.5) * vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    p *= uScale;
    vec2 owner = floor(p);
    vec2 centre = nucleus(owner);
    for (int i = 0; i < 9; i++) {
        vec2 cell = floor(p) + vec2(i % 3 - 1, i / 3 - 1);
        vec2 candidate = nucleus(cell);
        if (distance(p, candidate) < distance(p, centre)) {
            owner = cell;
            centre = candidate;
        }
    }

    // A soft minimum of the distances to the walls shared with each neighbour rounds the corners.
    float nearness = 0.0;
    for (int i = 0; i < 25; i++) {
        if (i == 12) continue;
        vec2 other = nucleus(owner + vec2(i % 5 - 2, i / 5 - 2));
        nearness += exp(-2.0 * dot(0.5 * (centre + other) - p, normalize(other - centre)) / uRound);
    }
    float inside = -0.5 * uRound * log(nearness) - 0.025;

    vec3 tint = mix(uColorB, uColorA, smoothstep(0.2, 0.8, hash(owner + 91.0)));
    float pulse = 0.55 + 0.45 * sin(uTime + TAU * hash(owner + 13.0));
    float body = 0.25 + 1.6 * exp(-max(inside, 0.0) * 9.0) + 4.0 * pulse * exp(-distance(p, centre) * 8.0);
    float pixel = uScale * uTDOutputInfo.res.y;
    vec3 light = tint * uFill * body * smoothstep(-pixel, pixel, inside);
    light += (tint + 0.15) * 2.5 * exp(-abs(inside) * 70.0);
    // Light adds up; this rolls it off towards white instead of clipping.
    vec3 color = 1.0 - exp(-light);
    color += uColorBack * (1.0 - color);
    fragColor = TDOutputSwizzle(vec4(color, 1.0));
}
