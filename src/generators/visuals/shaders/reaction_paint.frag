// Paints the growth in a Gray-Scott dish as a glossy relief.

uniform vec3 uCore; // Core = #ffb347: Colour of the thickest growth
uniform vec3 uRim; // Rim = #c2185b: Colour of its edges
uniform float uRelief; // Relief = 0.6 (0..1): How strongly it is lit from the side

layout(location = 0) out vec4 fragColor;

float growth(vec2 cells) {
    return texture(sTD2DInputs[0], vUV.st + cells * uTD2DInfos[0].res.xy).g;
}

void main() {
    float here = growth(vec2(0.0));
    vec2 slope = vec2(growth(vec2(1, 0)) - growth(vec2(-1, 0)), growth(vec2(0, 1)) - growth(vec2(0, -1)));
    vec3 normal = normalize(vec3(-slope * 8.0 * uRelief, 1.0));
    float light = max(dot(normal, normalize(vec3(-0.5, 0.6, 0.7))), 0.0);

    vec3 color = mix(uRim, uCore, smoothstep(0.18, 0.36, here)) * (0.35 + 0.9 * light);
    color += 0.5 * uRelief * pow(light, 24.0);
    fragColor = TDOutputSwizzle(vec4(mix(uRim * 0.06, color, smoothstep(0.08, 0.2, here)), 1.0));
}
