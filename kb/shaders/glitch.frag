// Glitch: Tears the picture into shifted strips and corrupt blocks with split colours.
// Asks: glitch, datamosh, corrupt, digital error, broken signal, tearing, stutter, cyberpunk

uniform float uTime;
uniform float uAmount; // Amount = 0.5 (0..1): How much of the picture breaks; 0 leaves it alone
uniform float uBlocks; // Blocks = 14 (2..60): Strips in the height of the picture
uniform float uSplit; // Split = 0.02 (0..0.1): How far red and blue part
uniform float uRate; // Rate = 8 (1..30): New glitches each second

layout(location = 0) out vec4 fragColor;

/** A repeatable number from 0 to 1 for a whole-numbered cell. Integer maths is the same on any GPU. */
float hash(vec2 cell) {
    uvec2 bits = uvec2(ivec2(floor(cell)));
    uint mixed = bits.x * 0x9e3779b1u + bits.y * 0x85ebca77u + 0x68e31da4u;
    mixed = (mixed ^ (mixed >> 15)) * 0x2c1b3c6du;
    mixed = (mixed ^ (mixed >> 13)) * 0x297a2d39u;
    return float(mixed >> 8) / 16777216.0;
}

vec4 wrapped(vec2 uv) {
    return textureLod(sTD2DInputs[0], fract(uv), 0.0);
}

void main() {
    float moment = mod(floor(uTime * uRate), 4096.0);
    vec2 uv = vUV.st;

    // Broad strips and thin ones slip sideways, each by its own chance.
    float torn = 0.0;
    for (int i = 0; i < 2; i++) {
        vec2 strip = vec2(uv.y * uBlocks * (i == 0 ? 1.0 : 7.0) + float(i) * 500.0, moment);
        float slips = step(hash(strip), uAmount * (i == 0 ? 0.6 : 0.25));
        uv.x += slips * (hash(strip + 101.0) - 0.5) * 0.35 * uAmount;
        torn += slips;
    }

    // A few blocks smear a single column, with their channels in the wrong order.
    vec2 block = vUV.st * uBlocks * vec2(0.6, 1.5) + vec2(moment * 37.0, 0.0);
    bool corrupt = hash(block) < uAmount * 0.12;
    if (corrupt) uv.x = hash(block + 7.0);

    vec2 split = vec2(uSplit * uAmount * (0.4 + 2.0 * torn), 0.0);
    vec4 color = wrapped(uv);
    color.r = wrapped(uv + split).r;
    color.b = wrapped(uv - split).b;
    if (corrupt) color.rgb = color.gbr;
    fragColor = TDOutputSwizzle(color);
}
