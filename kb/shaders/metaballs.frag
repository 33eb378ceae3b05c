// Metaballs: Glossy blobs that melt into each other and pull apart, as in a lava lamp.
// Asks: metaballs, blobs, lava lamp, goo, liquid, bubbles, slime, droplets, playful

uniform float uTime;
uniform float uCount; // Count = 11 (2..24): Number of blobs
uniform float uSize; // Size = 0.11 (0.03..0.25): Radius of a blob, as a share of the height
uniform float uMelt; // Melt = 0.045 (0.01..0.1): How far blobs reach for each other
uniform vec3 uColorA; // Color A = #ff8a1f: Half of the blobs
uniform vec3 uColorB; // Color B = #e8208f: The other half
uniform vec3 uColorBack; // Background = #0d0420: Behind them

layout(location = 0) out vec4 fragColor;

void main() {
    vec2 aspect = vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    vec2 p = (vUV.st - 0.5) * aspect;

    // Each blob has a say in the outline, colour and slope here, weighted by how near it is.
    float total = 1e-30;
    vec3 tint = vec3(0.0);
    vec2 slope = vec2(0.0);
    for (int i = 0; i < int(uCount); i++) {
        float n = float(i);
        vec2 pace = 0.2 + 0.25 * fract(n * vec2(0.618, 0.414));
        vec2 offset = p - 0.36 * aspect * sin(uTime * pace + n * vec2(2.4, 4.1));
        float radius = uSize * (0.6 + 0.8 * fract(n * 0.755));
        float weight = exp((radius * radius - dot(offset, offset)) / (2.0 * radius * uMelt) * 0.6);
        total += weight;
        tint += weight * (i % 2 == 0 ? uColorA : uColorB);
        slope += weight * offset / radius;
    }
    tint /= total;
    slope /= total;
    float depth = log(total);

    vec3 normal = normalize(vec3(slope, sqrt(max(depth, 0.0) * 2.0 * uMelt / uSize) + 0.01));
    float facing = max(dot(normal, normalize(vec3(-0.35, 0.45, 0.8))), 0.0);
    vec3 blob = tint * (0.25 + 0.8 * facing) + 0.8 * pow(facing, 70.0);
    blob += (uColorA + uColorB) * 0.5 * pow(1.0 - normal.z, 2.5);
    vec3 halo = uColorBack + tint * 0.3 * exp(min(depth, 0.0) * 0.6);
    vec3 color = mix(halo, blob, smoothstep(0.0, 1.5 * fwidth(depth) + 1e-5, depth));
    fragColor = TDOutputSwizzle(vec4(color, 1.0));
}
