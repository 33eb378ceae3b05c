// Kaleidoscope: Mirrors one turning wedge of the picture into a mandala.
// Asks: kaleidoscope, mandala, mirror, radial symmetry, prism, psychedelic, snowflake

uniform float uTime;
uniform float uSegments; // Segments = 8 (2..24): Pairs of mirrors, rounded to a whole number
uniform float uZoom; // Zoom = 0.7 (0.2..4): Magnification of the picture
uniform float uDrift; // Drift = 0.15 (0..0.5): How far the wedge wanders from the centre

layout(location = 0) out vec4 fragColor;

const float TAU = 6.28318531;

void main() {
    vec2 aspect = vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    vec2 p = (vUV.st - 0.5) * aspect;

    float sector = TAU / round(uSegments);
    float angle = abs(mod(atan(p.y, p.x), sector) - 0.5 * sector) - uTime * 0.15;
    vec2 place = length(p) / uZoom * vec2(cos(angle), sin(angle));
    place += uDrift * sin(uTime * vec2(0.13, 0.19));

    // Past its edges the picture is mirrored too, so no seam shows.
    vec2 uv = 1.0 - abs(mod(place / aspect + 0.5, 2.0) - 1.0);
    fragColor = TDOutputSwizzle(textureLod(sTD2DInputs[0], uv, 0.0));
}
