// Julia: A glowing fractal whose spirals keep curling into new shapes.
// Asks: fractal, julia set, mandelbrot, psychedelic, trippy, spirals, mathematical, filigree

uniform float uTime;
uniform float uZoom; // Zoom = 1 (0.5..8): Magnification
uniform float uDetail; // Detail = 160 (30..400): Iterations; more is finer and costs more
uniform float uGlow; // Glow = 1 (0.2..3): Brightness
uniform vec3 uColorA; // Color A = #ff9a2e: The finest filaments
uniform vec3 uColorB; // Color B = #3d5bff: The halo
uniform vec3 uColorBack; // Background = #03020c: Far from the fractal

layout(location = 0) out vec4 fragColor;

vec2 squared(vec2 z) {
    return vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y);
}

/** The light at one point: the longer its orbit takes to escape, the hotter it is. */
vec3 shine(vec2 z, vec2 seed) {
    float steps = 0.0;
    for (; steps < uDetail && dot(z, z) < 256.0; steps++) z = squared(z) + seed;
    if (dot(z, z) < 256.0) return uColorA * 0.2;
    float heat = max(steps - log2(log2(dot(z, z))) + 2.0, 0.0) / 70.0;
    vec3 tint = mix(uColorB, uColorA, smoothstep(0.35, 1.1, heat));
    return tint * 2.4 * pow(heat, 1.5) + 0.12 * heat * heat;
}

void main() {
    // Centred, one unit high, with square pixels.
    vec2 p = (vUV.st - 0.5) * vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    // The seed wanders just outside the Mandelbrot set's main bulb, where Julia sets are laciest.
    float angle = 2.25 + 0.42 * sin(uTime * 0.05);
    vec2 turn = 0.522 * vec2(cos(angle), sin(angle));
    vec2 seed = turn - squared(turn);

    // Four samples to a pixel calm the sparkle of the finest parts.
    vec3 light = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 within = (vec2(i % 2, i / 2) - 0.5) * 0.5 * uTDOutputInfo.res.y;
        light += 0.25 * uGlow * shine((p + within) * 1.6 / uZoom, seed);
    }
    // Light adds up; this rolls it off towards white instead of clipping.
    vec3 color = 1.0 - exp(-light);
    color += uColorBack * (1.0 - color);
    fragColor = TDOutputSwizzle(vec4(color, 1.0));
}
