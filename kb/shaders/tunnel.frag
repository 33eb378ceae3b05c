// Tunnel: Twisting neon frames that rush towards the viewer out of a glowing distance.
// Asks: tunnel, wormhole, corridor, portal, neon, infinite zoom, vortex, techno, club, vj loop

uniform float uTime;
uniform float uSides; // Sides = 6 (3..12): Corners of each frame, rounded to a whole number
uniform float uTwist; // Twist = 0.09 (-0.5..0.5): Turn from one frame to the next, in radians
uniform float uSway; // Sway = 0.5 (0..1): How much the tunnel bends
uniform float uGlow; // Glow = 1 (0.2..3): Brightness of the tubes
uniform vec3 uColorA; // Color A = #ff2d95: One end of the colour cycle
uniform vec3 uColorB; // Color B = #19c8ff: The other end
uniform vec3 uColorBack; // Background = #03020a: Between the frames

layout(location = 0) out vec4 fragColor;

const float TAU = 6.28318531;
const int FRAMES = 22;

mat2 rotation(float angle) {
    return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

/** The size of the regular polygon that passes through a point. */
float polygon(vec2 p) {
    float sector = TAU / round(uSides);
    return length(p) * cos(mod(atan(p.y, p.x), sector) - 0.5 * sector);
}

void main() {
    // Centred, one unit high, with square pixels.
    vec2 p = (vUV.st - 0.5) * vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    float travelled = uTime * 1.5;
    vec3 light = vec3(0.0);
    for (int i = 1; i <= FRAMES; i++) {
        float number = floor(travelled) + float(i);
        float depth = number - travelled;
        vec2 bend = uSway * 0.006 * depth * depth * vec2(sin(uTime * 0.4), cos(uTime * 0.3));
        vec2 onFrame = rotation(number * uTwist) * (p * (0.4 + depth * 0.55) - bend);
        float gap = abs(polygon(onFrame) - 0.7);
        float tube = 3.0 * exp(-gap / (0.008 + 0.0008 * depth)) + 0.3 * exp(-gap * 10.0);
        float fade = smoothstep(0.0, 1.0, depth) * pow(1.0 - depth / float(FRAMES), 2.0);
        vec3 tint = mix(uColorA, uColorB, smoothstep(-0.5, 0.5, sin(number * 0.8)));
        light += tint * tube * fade * uGlow;
    }
    // Light adds up; this rolls it off towards white instead of clipping.
    vec3 color = 1.0 - exp(-light);
    color += uColorBack * (1.0 - color);
    fragColor = TDOutputSwizzle(vec4(color, 1.0));
}
