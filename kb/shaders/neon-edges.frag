// Neon Edges: Traces the outlines in the picture as glowing tubes on a dark ground.
// Asks: edges, outline, neon, sobel, edge detection, glowing lines, wireframe, tron, silhouette

uniform float uGain; // Gain = 2 (0.5..12): How faint an edge still lights up
uniform float uGlow; // Glow = 0.012 (0..0.04): Reach of the halo, as a share of the height
uniform float uPicture; // Picture = 0.08 (0..1): How much of the input shows through
uniform vec3 uColorA; // Color A = #ff2d95: Level edges
uniform vec3 uColorB; // Color B = #19d3ff: Upright edges

layout(location = 0) out vec4 fragColor;

/** The edge at one place, coloured by the way it runs. */
vec3 edge(vec2 uv, vec2 reach) {
    vec2 right = vec2(reach.x, 0.0);
    vec2 up = vec2(0.0, reach.y);
    uv = clamp(uv, 1.5 * reach, 1.0 - 1.5 * reach);
    vec2 change = vec2(
        distance(texture(sTD2DInputs[0], uv + right), texture(sTD2DInputs[0], uv - right)),
        distance(texture(sTD2DInputs[0], uv + up), texture(sTD2DInputs[0], uv - up))
    );
    float strength = smoothstep(0.1, 1.0, length(change) * uGain);
    return strength * mix(uColorA, uColorB, change.x / (change.x + change.y + 1e-5));
}

void main() {
    vec2 aspect = vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    vec2 reach = max(0.002 / aspect, uTDOutputInfo.res.xy);
    vec3 core = edge(vUV.st, reach);
    vec3 light = 1.8 * core + 0.08 * length(core);

    // The halo gathers edges along a sunflower spiral, which covers a disc evenly.
    for (float i = 0.5; i < 24.0; i++) {
        vec2 offset = i / 12.0 * uGlow * vec2(cos(i * 2.4), sin(i * 2.4)) / aspect;
        light += 0.04 * edge(vUV.st + offset, 2.0 * reach);
    }
    // Light adds up; this rolls it off towards white instead of clipping.
    vec3 color = 1.0 - exp(-light);
    color += uPicture * texture(sTD2DInputs[0], vUV.st).rgb * (1.0 - color);
    fragColor = TDOutputSwizzle(vec4(color, 1.0));
}
