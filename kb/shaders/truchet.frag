// Truchet: A maze of concentric arcs with pulses of light running along its paths.
// Asks: truchet, tiles, maze, pattern, geometric, art deco, circuit, pipes, wallpaper

uniform float uTime;
uniform float uScale; // Scale = 4 (1..16): Tiles in the height of the picture
uniform float uBands; // Bands = 5 (1..9): Parallel lines in each path
uniform float uWidth; // Width = 0.3 (0.05..0.4): Half the width of a path, as a share of a tile
uniform vec3 uColorA; // Color A = #ffb347: The pulses
uniform vec3 uColorB; // Color B = #0f8fa8: The paths
uniform vec3 uColorBack; // Background = #04080f: Between the paths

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

/** Paints the quarter circle around one corner of a tile over what is there. */
vec3 arc(vec3 under, vec2 fromCorner, float direction) {
    float pixel = uScale * uTDOutputInfo.res.y;
    float across = abs(length(fromCorner) - 0.5);
    float spacing = 2.0 * uWidth / round(uBands);
    float fromLine = abs(mod(across + uWidth, spacing) - 0.5 * spacing);
    float line = 1.0 - smoothstep(-pixel, pixel, fromLine - 0.27 * spacing);

    // Neighbouring tiles run opposite ways, like gears, so a pulse carries on across their edge.
    float along = direction * atan(fromCorner.y, fromCorner.x) * 2.0;
    float pulse = pow(0.5 + 0.5 * cos(along * 2.0 - uTime * 1.6 + across * 7.0), 3.0);
    vec3 path = mix(uColorBack, mix(uColorB * (1.0 - 1.8 * across), uColorA, pulse), line);
    under *= mix(0.3, 1.0, smoothstep(0.0, 0.1, across - uWidth));
    return mix(path, under, smoothstep(-pixel, pixel, across - uWidth));
}

void main() {
    // Centred, one unit high, with square pixels.
    vec2 p = (vUV.st - 0.5) * vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    p = p * uScale + uTime * vec2(0.06, 0.03);
    vec2 tile = floor(p);
    vec2 inTile = fract(p);
    if (hash(tile) > 0.5) inTile.x = 1.0 - inTile.x;
    float direction = mod(tile.x + tile.y, 2.0) * 2.0 - 1.0;

    vec3 color = arc(uColorBack, inTile, direction);
    color = arc(color, 1.0 - inTile, direction);
    fragColor = TDOutputSwizzle(vec4(color, 1.0));
}
