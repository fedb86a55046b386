// A see-through projection with scan lines and a passing glitch.
uniform float time;

vec4 fragment(vec2 uv) {
    float glitch = smoothstep(0.96, 1.0, sin(uv.y * 5.0 - time * 2.5));
    vec4 color = source(uv + vec2(glitch * 0.04, 0.0));
    float lines = 0.75 + 0.25 * sin(PIXEL.y * 1.6 - time * 9.0);
    float light = (0.25 * color.a + dot(color.rgb, vec3(0.3, 0.55, 0.15))) * lines;
    // Less alpha than colour makes it add light to what is behind it.
    return vec4(vec3(0.3, 0.85, 1.0) * light * (1.0 + glitch), 0.6 * color.a);
}
