// Dither: Reduces the picture to chunky pixels in a few shades, woven in an ordered pattern.
// Asks: dither, bayer, pixel art, 8-bit, 1-bit, game boy, lo-fi, pixelate, duotone, posterize

uniform float uPixel; // Pixel Size = 4 (1..24): Side of one block, in pixels
uniform float uShades; // Shades = 3 (2..8): Number of tones from dark to light
uniform float uGain; // Gain = 1.2 (0.2..4): Brightens the picture first
uniform vec3 uDark; // Dark = #10142e: The darkest tone
uniform vec3 uLight; // Light = #9dffb0: The lightest tone

layout(location = 0) out vec4 fragColor;

const vec3 LUMA = vec3(0.2126, 0.7152, 0.0722);

/** The 8 by 8 Bayer threshold, made by interleaving the bits of the position in reverse. */
float threshold(ivec2 block) {
    int rank = 0;
    for (int bit = 0; bit < 3; bit++) {
        ivec2 digit = (block >> bit) & 1;
        rank = rank * 4 + 2 * (digit.x ^ digit.y) + digit.y;
    }
    return (float(rank) + 0.5) / 64.0;
}

void main() {
    float size = round(uPixel);
    vec2 block = floor(vUV.st * uTDOutputInfo.res.zw / size);
    vec2 uv = min((block + 0.5) * size * uTDOutputInfo.res.xy, 0.9999);
    vec4 source = textureLod(sTD2DInputs[0], uv, 0.0);

    float steps = round(uShades) - 1.0;
    float luma = clamp(dot(source.rgb, LUMA) * uGain, 0.0, 1.0);
    float tone = floor(luma * steps + threshold(ivec2(block))) / steps;
    fragColor = TDOutputSwizzle(vec4(mix(uDark, uLight, tone) * source.a, source.a));
}
