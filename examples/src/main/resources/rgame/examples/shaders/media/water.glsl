// Mirrors the image, with ripples that widen towards the viewer.
uniform float time;

vec4 fragment(vec2 uv) {
    float distance = 26.0 / (uv.y + 0.22);
    float wave = sin(distance + time * 2.0 + 1.5 * sin(uv.x * 11.0 + time)) + 0.5 * sin(distance * 2.3 - time * 3.0);
    vec3 mirrored = source(vec2(uv.x + wave * (0.001 + 0.006 * uv.y), 1.0 - uv.y * 0.9 + wave * 0.004)).rgb;
    return vec4(mirrored * vec3(0.45, 0.6, 0.72) + vec3(0.0, 0.02, 0.05) + max(wave - 1.1, 0.0) * 0.06, 1.0);
}
