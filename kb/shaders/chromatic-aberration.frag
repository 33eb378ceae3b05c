// Chromatic Aberration: Smears the picture into rainbow fringes towards its edges, like a cheap lens.
// Asks: chromatic aberration, rgb split, colour fringe, prism, lens distortion, dispersion

uniform float uAmount; // Amount = 0.12 (0..0.5): Width of the fringes
uniform float uFalloff; // Falloff = 0.7 (0..3): Higher keeps more of the centre sharp
uniform float uBarrel; // Barrel = 0.12 (0..0.6): How much the lens bulges

layout(location = 0) out vec4 fragColor;

const int SAMPLES = 16;

void main() {
    vec2 aspect = vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    vec2 fromCentre = vUV.st - 0.5;
    float radius = length(fromCentre * aspect) / length(0.5 * aspect);
    fromCentre *= 1.0 - uBarrel * (1.0 - radius * radius);
    float spread = uAmount * pow(max(radius, 1e-5), uFalloff);

    // Each sample stands for one wavelength, from red to blue, magnified a little differently.
    vec4 sum = vec4(0.0);
    vec4 total = vec4(0.0);
    for (int i = 0; i < SAMPLES; i++) {
        float wavelength = (float(i) + 0.5) / float(SAMPLES);
        vec4 weight = vec4(max(1.0 - 3.0 * abs(wavelength - vec3(0.15, 0.5, 0.85)), 0.0), 1.0);
        sum += weight * texture(sTD2DInputs[0], 0.5 + fromCentre * (1.0 - spread * wavelength));
        total += weight;
    }
    fragColor = TDOutputSwizzle(sum / total);
}
