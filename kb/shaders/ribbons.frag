// Ribbons: Fine threads of light that weave into a slowly twisting band of silk.
// Asks: ribbons, silk, waves, sine, threads, strings, flowing lines, waveform, elegant

uniform float uTime;
uniform float uThreads; // Threads = 36 (4..80): Number of threads
uniform float uAmplitude; // Amplitude = 0.2 (0..0.5): Height of the waves
uniform float uFrequency; // Frequency = 2.6 (0.5..10): How closely the waves follow each other
uniform float uSpread; // Spread = 2.6 (0..6): How far the threads fan out
uniform vec3 uColorA; // Color A = #ff4d6d: The first thread
uniform vec3 uColorB; // Color B = #2f8bff: The last thread
uniform vec3 uColorBack; // Background = #04030d: Behind them

layout(location = 0) out vec4 fragColor;

float thread(float x, float place) {
    float t = uTime * 0.4;
    float swell = sin(x * uFrequency + t + place * uSpread);
    float ripple = sin(x * uFrequency * 1.9 - t * 1.3 + place * uSpread * 1.6);
    return uAmplitude * (swell + 0.5 * ripple + (place - 0.5) * sin(x * 1.3 - t * 0.6));
}

void main() {
    // Centred, one unit high, with square pixels.
    vec2 p = (vUV.st - 0.5) * vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    float width = max(0.0014, uTDOutputInfo.res.y * 0.8);
    vec3 light = vec3(0.0);
    for (int i = 0; i < int(uThreads); i++) {
        float place = float(i) / max(floor(uThreads) - 1.0, 1.0);
        float y = thread(p.x, place);
        float slope = (thread(p.x + 0.01, place) - y) / 0.01;
        float gap = abs(p.y - y) / sqrt(1.0 + slope * slope);
        float shine = 1.3 * exp(-gap * gap / (width * width)) + 2.0 * exp(-gap * 24.0) / uThreads;
        light += mix(uColorA, uColorB, place) * shine;
    }
    // Light adds up; this rolls it off towards white instead of clipping.
    vec3 color = 1.0 - exp(-light);
    color += uColorBack * (1.0 - color);
    fragColor = TDOutputSwizzle(vec4(color, 1.0));
}
