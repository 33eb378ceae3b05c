// CRT: Shows the picture on a curved tube, with scanlines, phosphor stripes and a rolling hum bar.
// Asks: crt, old tv, television, scanlines, vhs, retro monitor, arcade, analog video

uniform float uTime;
uniform float uLines; // Lines = 90 (40..480): Scanlines; keep it under a third of the height in pixels
uniform float uCurve; // Curve = 0.14 (0..0.5): Bulge of the glass
uniform float uMask; // Mask = 0.3 (0..1): Strength of the red, green and blue stripes
uniform float uWobble; // Wobble = 0.3 (0..2): How unsteady the signal is

layout(location = 0) out vec4 fragColor;

const float TAU = 6.28318531;

vec3 signal(vec2 uv) {
    return textureLod(sTD2DInputs[0], uv, 0.0).rgb;
}

void main() {
    vec2 aspect = vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    vec2 glass = vUV.st * 2.0 - 1.0;
    glass *= 1.02 + uCurve * glass.yx * glass.yx * vec2(0.6, 1.0);
    vec2 uv = glass * 0.5 + 0.5;

    float line = uv.y * uLines;
    vec2 beam = vec2(uv.x, (floor(line) + 0.5) / uLines);
    beam.x += uWobble * 0.004 * sin(beam.y * 23.0 + uTime * 5.0) * sin(uTime * 1.3);
    vec2 bleed = vec2(0.003, 0.0);
    vec3 color = vec3(signal(beam + bleed).r, signal(beam).g, signal(beam - bleed).b);

    color *= 0.85 - 0.5 * cos(TAU * line);
    vec3 stripes = cos(TAU * (floor(vUV.s * uTDOutputInfo.res.z) - vec3(0, 1, 2)) / 3.0);
    color *= 1.0 + uMask * stripes;
    color += 0.15 * (signal(uv + 3.0 * bleed) + signal(uv - 3.0 * bleed)) + 0.02;
    color *= 1.0 + 0.1 * sin(uv.y * 5.0 + uTime * 1.5);

    // The tube is a rounded rectangle that darkens towards its rim.
    float outside = length(max((abs(glass) - 1.0) * aspect + 0.12, 0.0)) - 0.12;
    color *= (1.0 - smoothstep(-0.02, 0.0, outside)) * (1.0 - 0.22 * dot(glass, glass));
    fragColor = TDOutputSwizzle(vec4(color, 1.0));
}
