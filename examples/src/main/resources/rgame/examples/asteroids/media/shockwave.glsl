// A ring that bends the picture and splits its colours, under a vignette. Lengths are logical pixels.
uniform vec2 center;
uniform float radius;
uniform float push;

vec4 fragment(vec2 uv) {
    vec2 away = uv * SIZE - center;
    float far = length(away) + 0.001;
    float across = (far - radius) / 28.0;
    float ring = exp(-across * across) * push;
    vec2 bend = away / far * ring / SIZE;
    vec3 color = vec3(source(uv - bend * 1.25).r, source(uv - bend).g, source(uv - bend * 0.75).b);
    color += vec3(0.004, 0.007, 0.011) * ring;
    vec2 corner = uv - 0.5;
    return vec4(color * (1.0 - 0.7 * dot(corner, corner)), 1.0);
}
