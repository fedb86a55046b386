// A night sky, made from nothing but the position.
uniform float time;

float scatter(vec2 cell) {
    uvec2 bits = uvec2(ivec2(cell)) * uvec2(2654435761u, 2246822519u);
    uint mixed = (bits.x ^ (bits.y >> 7) ^ bits.y) * 3266489917u;
    return float((mixed ^ (mixed >> 15)) & 0xFFFFu) / 65535.0;
}

// A glowing hem that winds across the sky, with folds that fade upwards from it.
vec3 curtain(vec2 uv, float height, float phase) {
    float hem = height + 0.09 * sin(uv.x * 5.0 + phase + time * 0.35) + 0.04 * sin(uv.x * 13.0 - phase - time * 0.6);
    float above = hem - uv.y;
    float folds = 0.72 + 0.28 * sin(uv.x * 90.0 + 7.0 * sin(uv.x * 17.0 + phase + time) + above * 5.0);
    float glow = above > 0.0 ? exp(-above * 6.5) : exp(above * 38.0);
    return mix(vec3(0.15, 1.0, 0.6), vec3(0.65, 0.25, 1.0), smoothstep(0.0, 0.3, above)) * glow * folds;
}

vec4 fragment(vec2 uv) {
    vec3 sky = mix(vec3(0.01, 0.02, 0.08), vec3(0.07, 0.17, 0.3), uv.y * uv.y);
    vec2 grid = uv * vec2(160.0, 60.0);
    float luck = scatter(floor(grid));
    float star = step(0.975, luck) * (1.0 - smoothstep(0.05, 0.24, length(fract(grid) - 0.5)));
    sky += star * (0.65 + 0.35 * sin(time * 2.0 + luck * 900.0));
    return vec4(sky + 0.6 * curtain(uv, 0.38, 0.0) + 0.3 * curtain(uv, 0.24, 2.4), 1.0);
}
