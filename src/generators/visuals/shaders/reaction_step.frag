// One step of the Gray-Scott model. Red is the food that has been used up and green is the growth
// that lives on it, so black is a dish at rest. Input 0 is the last state; input 1 plants growth.

uniform float uFeed; // Feed = 0.037 (0.01..0.1): How fast food is put back
uniform float uKill; // Kill = 0.06 (0.04..0.07): How fast growth dies; with Feed it picks spots, worms or coral
uniform float uPlanting; // Planting = 0.5 (0..1): How strongly the bright parts of the input plant growth

layout(location = 0) out vec4 fragColor;

/** The state some cells away. The dish wraps around, so its edges leave no mark. */
vec4 cell(int x, int y) {
    ivec2 size = textureSize(sTD2DInputs[0], 0);
    return texelFetch(sTD2DInputs[0], (ivec2(gl_FragCoord.xy) + ivec2(x, y) + size) % size, 0);
}

float spore() {
    vec2 plot = floor(gl_FragCoord.xy / 8.0);
    return step(0.96, fract(sin(dot(plot, vec2(41.37, 17.91))) * 9137.13));
}

void main() {
    vec4 here = cell(0, 0);
    vec4 sides = cell(1, 0) + cell(-1, 0) + cell(0, 1) + cell(0, -1);
    vec4 corners = cell(1, 1) + cell(-1, 1) + cell(1, -1) + cell(-1, -1);
    vec2 spread = (0.2 * sides + 0.05 * corners - here).rg;

    float eaten = (1.0 - here.r) * here.g * here.g;
    float used = here.r + spread.r + eaten - uFeed * here.r;
    float growth = here.g + 0.5 * spread.g + eaten - (uFeed + uKill) * here.g;

    float light = dot(texture(sTD2DInputs[1], vUV.st).rgb, vec3(0.2126, 0.7152, 0.0722));
    growth = max(growth, uPlanting * smoothstep(0.5, 0.9, light));
    // Only a dish that has just been reset has no alpha.
    if (here.a == 0.0) growth = spore();
    fragColor = TDOutputSwizzle(vec4(clamp(vec2(used, growth), 0.0, 1.0), 0.0, 1.0));
}
