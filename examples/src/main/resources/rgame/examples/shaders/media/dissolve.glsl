// Burns the sprite away from the top, texel by texel, and brings it back.
uniform float time;
uniform vec3 embers;

vec4 fragment(vec2 uv) {
    vec2 texel = floor(uv * SIZE);
    float ragged = mod(texel.x * texel.x * 7.0 + texel.y * 13.0 + texel.x * texel.y * 5.0, 17.0) / 17.0;
    float left = 0.7 * texel.y / SIZE.y + 0.3 * ragged - (0.4 - 0.5 * cos(time * 1.4));
    vec4 color = source(uv);
    vec3 burning = mix(vec3(1.0, 1.0, 0.7), embers, smoothstep(0.0, 0.09, left)) * color.a;
    return step(0.0, left) * vec4(mix(burning, color.rgb, smoothstep(0.08, 0.16, left)), color.a);
}
