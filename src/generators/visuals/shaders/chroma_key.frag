// Removes a coloured screen. Colours are compared with their brightness divided out, so shadows
// and creases in the screen go with it.

uniform vec3 uKey; // Key = #00b140: Colour of the screen
uniform float uTolerance; // Tolerance = 0.25 (0..1): How different a colour can be and still be removed
uniform float uSoftness; // Softness = 0.15 (0.01..1): Width of the half-transparent edge
uniform float uDespill; // Despill = 0.7 (0..1): How much of the screen's tint is taken off the subject

layout(location = 0) out vec4 fragColor;

/** A colour's share of red, green and blue. Near black it tends to grey, which keeps dark hair. */
vec3 shares(vec3 color) {
    return (color + 0.02) / (color.r + color.g + color.b + 0.06);
}

void main() {
    vec4 source = texture(sTD2DInputs[0], vUV.st);
    vec3 color = source.rgb / max(source.a, 1e-5);
    float away = distance(shares(color), shares(uKey));
    float alpha = source.a * smoothstep(uTolerance, uTolerance + uSoftness, away);

    vec3 tint = uKey - dot(uKey, vec3(1.0 / 3.0));
    color -= uDespill * tint * max(dot(color, tint), 0.0) / max(dot(tint, tint), 1e-5);
    fragColor = TDOutputSwizzle(vec4(max(color, 0.0) * alpha, alpha));
}
