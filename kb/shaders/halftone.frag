// Halftone: Reprints the picture in overlapping dots of cyan, magenta, yellow and black ink.
// Asks: halftone, dots, cmyk, print, comic, pop art, newspaper, risograph, screen print

uniform float uDots; // Dots = 56 (10..200): Dots in the height of the picture
uniform float uAngle; // Angle = 0 (0..90): Turns all four screens, in degrees
uniform float uInk; // Ink = 0.9 (0.3..1.5): Size of the dots
uniform float uLift; // Lift = 1.4 (1..3): Opens up the shadows, which ink would otherwise fill
uniform vec3 uPaper; // Paper = #fff6e3: Colour of the paper

layout(location = 0) out vec4 fragColor;

mat2 rotation(float angle) {
    return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

vec4 toCmyk(vec3 color) {
    vec3 ink = 1.0 - clamp(color, 0.0, 1.0);
    float black = pow(min(ink.r, min(ink.g, ink.b)), 2.0);
    return vec4((ink - black) / max(1.0 - black, 1e-4), black);
}

/** How much of this pixel one ink covers, on a screen of dots at its own angle. */
float coverage(int ink, float screenAngle) {
    vec2 aspect = vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    mat2 turn = rotation(radians(screenAngle + uAngle));
    vec2 place = turn * ((vUV.st - 0.5) * aspect) * uDots;
    vec2 centre = floor(place) + 0.5;
    vec2 uv = transpose(turn) * centre / uDots / aspect + 0.5;
    vec4 source = textureLod(sTD2DInputs[0], clamp(uv, 0.001, 0.999), 0.0);
    float radius = uInk * 0.68 * sqrt(max(toCmyk(pow(max(source.rgb, 0.0), vec3(1.0 / uLift)))[ink], 0.0));
    float pixel = uDots * uTDOutputInfo.res.y;
    return clamp((radius - distance(place, centre)) / pixel + min(radius / pixel, 0.5), 0.0, 1.0);
}

void main() {
    // The printer's usual angles keep the screens from forming moire.
    vec3 inks = vec3(coverage(0, 15.0), coverage(1, 75.0), coverage(2, 0.0));
    vec3 color = uPaper * (1.0 - 0.92 * inks) * (1.0 - 0.92 * coverage(3, 45.0));
    float alpha = texture(sTD2DInputs[0], vUV.st).a;
    fragColor = TDOutputSwizzle(vec4(color * alpha, alpha));
}
