// Gyroid: A raymarched flight through an endless curved lattice with glowing seams.
// Asks: raymarch, raymarching, sdf, 3d, gyroid, lattice, cave, alien, flythrough, sci-fi

uniform float uTime;
uniform float uThickness; // Thickness = 0.05 (0.02..0.4): Thickness of the walls
uniform float uSeams; // Seams = 5 (0.5..10): How closely the glowing lines follow each other
uniform float uFog; // Fog = 0.09 (0.03..0.5): How quickly the distance fades
uniform vec3 uColorA; // Color A = #ff7a29: The seams
uniform vec3 uColorB; // Color B = #2a8cff: The walls
uniform vec3 uColorBack; // Background = #050a1e: The fog

layout(location = 0) out vec4 fragColor;

const float TAU = 6.28318531;

mat2 rotation(float angle) {
    return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

/** Distance to a gyroid pierced by a finer one. A bore along z keeps the camera's way clear. */
float scene(vec3 p) {
    float wall = 0.55 * (abs(dot(sin(p), cos(p.yzx))) - uThickness);
    wall = max(wall, 0.13 * (abs(dot(sin(p * 3.0), cos(p.zxy * 3.0))) - 0.45));
    float bore = 1.5 - length(p.xy);
    return max(wall, bore) - 0.02;
}

vec3 normalAt(vec3 p) {
    vec2 e = vec2(0.002, 0.0);
    return normalize(vec3(scene(p + e.xyy), scene(p + e.yxy), scene(p + e.yyx)) - scene(p));
}

void main() {
    // Centred, one unit high, with square pixels.
    vec2 p = (vUV.st - 0.5) * vec2(uTDOutputInfo.res.z / uTDOutputInfo.res.w, 1.0);
    // The lattice repeats, so the camera can wrap around and stay precise all night.
    vec3 eye = vec3(0.0, 0.0, mod(uTime * 0.7, TAU));
    vec3 ray = normalize(vec3(rotation(uTime * 0.07) * p, 0.55));

    float travelled = 0.0;
    for (int i = 0; i < 120 && travelled < 30.0; i++) {
        float gap = scene(eye + ray * travelled);
        if (gap < 0.001 * travelled) break;
        travelled += gap;
    }

    vec3 hit = eye + ray * travelled;
    vec3 normal = normalAt(hit);
    float facing = max(dot(normal, -ray), 0.0);
    vec3 light = uColorB * (0.05 + 1.8 * facing * facing) + 1.2 * pow(facing, 40.0);
    float seam = abs(sin(0.5 * uSeams * length(hit.xy) - uTime));
    light += uColorA * (7.0 * exp(-seam * 12.0) + 0.8 * exp(-seam * 3.0));
    // Light adds up; this rolls it off towards white instead of clipping.
    vec3 color = 1.0 - exp(-light);
    vec3 fog = uColorBack + uColorA * 0.9 * exp(-length(p) * 7.0);
    color = mix(fog, color, exp(-uFog * uFog * travelled * travelled * 2.0));
    fragColor = TDOutputSwizzle(vec4(color, 1.0));
}
