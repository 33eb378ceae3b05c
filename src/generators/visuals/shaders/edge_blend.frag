// Cuts a picture into overlapping slices, side by side, one for each projector. Where two overlap,
// one fades out as the other fades in, so that their light adds up to that of one.

uniform float uProjectors;
uniform float uOverlap; // Overlap = 0.15 (0.01..0.5): The part of a projector's width that it shares with a neighbour
uniform float uCurve; // Curve = 2 (1..4): Shape of the fade; 1 is a straight line
uniform float uGamma; // Gamma = 2.2 (1..3): The projectors' gamma; raise it if the seam is dark

layout(location = 0) out vec4 fragColor;

/** The share of the light at a way into the overlap. fade(x) + fade(1 - x) is always 1. */
float fade(float way) {
    way = clamp(way, 0.0, 1.0);
    float nearer = 0.5 * pow(2.0 * min(way, 1.0 - way), uCurve);
    return way < 0.5 ? nearer : 1.0 - nearer;
}

void main() {
    float projector = floor(vUV.s * uProjectors);
    float across = fract(vUV.s * uProjectors);
    float span = uProjectors - (uProjectors - 1.0) * uOverlap;
    vec2 uv = vec2((projector * (1.0 - uOverlap) + across) / span, vUV.t);

    float light = 1.0;
    if (projector > 0.0) light *= fade(across / uOverlap);
    if (projector < uProjectors - 1.0) light *= fade((1.0 - across) / uOverlap);
    vec3 color = texture(sTD2DInputs[0], uv).rgb * pow(light, 1.0 / uGamma);
    fragColor = TDOutputSwizzle(vec4(color, 1.0));
}
