// A card for lining up projectors: square cells, a circle, diagonals and a border, on a ground
// that gets redder to the right and greener to the top, so a flipped picture shows.

layout(location = 0) out vec4 fragColor;

/** A line about two pixels wide, from the distance to it in pixels. */
float line(float pixels) {
    return 1.0 - smoothstep(0.5, 1.5, abs(pixels));
}

void main() {
    vec2 size = uTDOutputInfo.res.zw;
    vec2 p = (vUV.st - 0.5) * size;
    float cell = size.y / 10.0;

    vec2 toGrid = (fract(p / cell + 0.5) - 0.5) * cell;
    float grid = max(line(toGrid.x), line(toGrid.y));
    float circle = line(length(p) - 4.0 * cell);
    float diagonals = line(dot(abs(p), normalize(vec2(size.y, -size.x))));
    vec2 toEdge = 0.5 * size - abs(p);
    float border = step(min(toEdge.x, toEdge.y), 4.0);

    vec3 ground = vec3(0.08 + 0.4 * vUV.st, 0.3);
    float ink = max(max(0.6 * grid, diagonals), max(circle, border));
    fragColor = TDOutputSwizzle(vec4(mix(ground, vec3(1.0), ink), 1.0));
}
