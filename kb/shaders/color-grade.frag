// Color Grade: A film look, with exposure, contrast, split toning and a soft vignette.
// Asks: colour grade, color grading, color correction, cinematic, teal and orange, film look, vignette

uniform float uExposure; // Exposure = 0.1 (-3..3): In stops
uniform float uContrast; // Contrast = 1.25 (0.5..2.5): Steepness of the S-curve; 1 is neutral
uniform float uSaturation; // Saturation = 0.8 (0..2): 0 is black and white; 1 is neutral
uniform float uToning; // Toning = 0.6 (0..1): How strongly the two tints apply
uniform float uVignette; // Vignette = 0.5 (0..1): How dark the corners get
uniform vec3 uShadows; // Shadows = #0a8ca0: Tint of the dark parts
uniform vec3 uHighlights; // Highlights = #ffb066: Tint of the bright parts

layout(location = 0) out vec4 fragColor;

const vec3 LUMA = vec3(0.2126, 0.7152, 0.0722);

/** Steepens the middle while black and white stay where they are. */
vec3 curve(vec3 color) {
    color = clamp(color, 1e-5, 1.0 - 1e-5);
    vec3 rising = pow(color, vec3(uContrast));
    return rising / (rising + pow(1.0 - color, vec3(uContrast)));
}

void main() {
    vec4 source = texture(sTD2DInputs[0], vUV.st);
    // Images are premultiplied: grade the colour itself, or soft edges would change shade.
    vec3 color = source.rgb / max(source.a, 1e-5);
    color = curve(color * exp2(uExposure / 2.2));

    float luma = dot(color, LUMA);
    color = mix(vec3(luma), color, uSaturation);
    vec3 tint = mix(uShadows, uHighlights, smoothstep(0.15, 0.6, luma));
    color += (tint - dot(tint, LUMA)) * uToning * 1.6 * sqrt(luma) * (1.0 - luma);

    color *= 1.0 - uVignette * smoothstep(0.3, 0.8, distance(vUV.st, vec2(0.5)));
    fragColor = TDOutputSwizzle(vec4(max(color, 0.0) * source.a, source.a));
}
