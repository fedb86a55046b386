// Lights the clear texels that touch the sprite.
uniform float time;
uniform vec4 glow;

vec4 fragment(vec2 uv) {
    vec2 across = vec2(1.0 / SIZE.x, 0.0);
    vec2 down = vec2(0.0, 1.0 / SIZE.y);
    float beside = source(uv + across).a + source(uv - across).a + source(uv + down).a + source(uv - down).a;
    vec4 color = source(uv);
    return color + glow * min(beside, 1.0) * (1.0 - color.a) * (0.8 + 0.2 * sin(time * 5.0 - uv.y * 8.0));
}
