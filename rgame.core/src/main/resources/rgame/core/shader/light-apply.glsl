// Multiplies the scene by the light map, which holds half of each light so that light can also brighten.
vec4 fragment(vec2 uv) {
    // Four smooth taps soften the edges of shadows.
    vec2 tap = vec2(0.5, 1.0) / SIZE;
    vec2 turned = vec2(1.0, -0.5) / SIZE;
    vec3 light = 0.5 * (source(uv + tap) + source(uv - tap) + source(uv + turned) + source(uv - turned)).rgb;
    // Multiplying scales by rgb + 1 - a, and rgb stops at 1, so what is brighter than that goes in alpha.
    float excess = max(max(light.r, max(light.g, light.b)) - 1.0, 0.0);
    return vec4(max(light - excess, 0.0), 1.0 - excess);
}
