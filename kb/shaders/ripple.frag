// Ripple: Bends the picture as if raindrops were falling on water above it.
// Asks: ripple, rain, raindrops, water distortion, puddle, pond, refraction, wobble, shockwave

uniform float uTime;
uniform float uDrops; // Drops = 10 (1..32): Rings alive at one time
uniform float uStrength; // Strength = 0.03 (0..0.1): How far the picture bends
uniform float uFrequency; // Frequency = 80 (20..200): How closely the rings follow each other
uniform float uShine; // Shine = 0.35 (0..1): Light on the crests

layout(location = 0) out vec4 fragColor;

/** A repeatable number from 0 to 1 for a whole-numbered cell. Integer maths is the same on any GPU. */
float hash(vec2 cell) {
    uvec2 bits = uvec2(ivec2(floor(cell)));
    uint mixed = bits.x * 0x9e3779b1u + bits.y * 0x85ebca77u + 0x68e31da4u;
    mixed = (mixed ^ (mixed >> 15)) * 0x2c1b3c6du;
    mixed = (mixed ^ (mixed >> 13)) * 0x297a2d39u;
    return float(mixed >> 8) / 16777216.0;
}

void main() {
    vec2 aspect = vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    vec2 slope = vec2(0.0);
    float drops = floor(uDrops);
    for (float i = 0.0; i < drops; i++) {
        float life = uTime * 0.3 + i / drops;
        float age = fract(life);
        vec2 drop = vec2(i, floor(life));
        vec2 offset = (vUV.st - vec2(hash(drop), hash(drop + 64.0))) * aspect;
        float behindFront = length(offset) - age * 0.5;
        float envelope = exp(-behindFront * behindFront * 220.0) * (1.0 - age);
        envelope *= smoothstep(0.0, 0.08, age);
        slope += offset / (length(offset) + 0.01) * sin(behindFront * uFrequency) * envelope;
    }

    vec2 uv = clamp(vUV.st + slope * uStrength / aspect, 0.001, 0.999);
    vec4 color = texture(sTD2DInputs[0], uv);
    float lit = dot(slope, vec2(-0.6, 0.8));
    color.rgb = color.rgb * (1.0 + uShine * lit) + uShine * color.a * pow(max(lit, 0.0), 2.0);
    fragColor = TDOutputSwizzle(color);
}
