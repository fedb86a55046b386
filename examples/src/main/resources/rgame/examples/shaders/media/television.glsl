// An old tube: a bulging picture, colours that part at the edges, scan lines and dark corners.
vec4 fragment(vec2 uv) {
    vec2 fromCentre = uv - 0.5;
    vec2 bent = 0.5 + fromCentre * (0.98 + 0.22 * dot(fromCentre, fromCentre));
    vec2 fringe = fromCentre * 0.005;
    vec3 color = vec3(source(bent + fringe).r, source(bent).g, source(bent - fringe).b);
    float lines = 1.1 + 0.2 * sin(PIXEL.y * 2.0944);
    vec2 margin = min(bent, 1.0 - bent);
    float corners = smoothstep(0.0, 0.004, min(margin.x, margin.y)) * (1.0 - 1.1 * dot(fromCentre, fromCentre));
    return vec4(color * lines * corners, 1.0);
}
