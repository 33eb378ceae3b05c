// A ring of spectrum bars that swells with the bass and throws off a wave on each kick.
// Input 0 is the spectrum, from low to high, in its red channel.
// uSound is bass, mid, high and kick, each from 0 to 1.

uniform float uTime;
uniform vec4 uSound;
uniform vec3 uLowColor; // Low Color = #ff2d95: Colour of the low notes and the core
uniform vec3 uHighColor; // High Color = #22d3ee: Colour of the high notes

layout(location = 0) out vec4 fragColor;

const float PI = 3.14159265;
const float BARS = 48.0;

float glow(float away, float width) {
    return width / (abs(away) + width);
}

void main() {
    float bass = uSound.x, mid = uSound.y, high = uSound.z, kick = uSound.w;
    vec2 p = (vUV.st - 0.5) * vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    float radius = length(p);
    // From 0 at the bottom to 1 at the top, the same on both sides.
    float around = abs(atan(p.x, -p.y)) / PI;
    vec3 tint = mix(uLowColor, uHighColor, around);

    float loudness = textureLod(sTD2DInputs[0], vec2((floor(around * BARS) + 0.5) / BARS, 0.5), 0.0).r;
    float ring = 0.17 + 0.05 * bass;
    float reach = 0.012 + 0.22 * (1.0 - exp(-2.0 * sqrt(max(loudness, 0.0))));
    float along = (radius - ring - 0.015) / reach;
    float bar = 1.0 - smoothstep(0.25, 0.4, abs(fract(around * BARS) - 0.5));
    bar *= smoothstep(0.0, 0.02, along) * (1.0 - smoothstep(0.9, 1.0, along));

    vec3 color = tint * bar * (0.6 + 0.5 * along + 0.4 * high);
    color += tint * glow(radius - ring, 0.004 + 0.006 * bass);
    float wobble = (0.006 + 0.02 * mid) * sin(6.0 * atan(p.y, p.x) + 2.0 * uTime);
    color += uHighColor * 0.8 * glow(radius - 0.65 * ring - wobble, 0.003);
    color += uLowColor * (0.15 + bass) * exp(-radius * 14.0);
    color += tint * kick * glow(radius - ring - 0.6 * (1.0 - kick), 0.006);
    fragColor = TDOutputSwizzle(vec4(color, 1.0));
}
