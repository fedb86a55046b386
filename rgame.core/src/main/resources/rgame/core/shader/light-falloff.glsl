// A light's triangles carry its colour, and in alpha how near it is: 1 at the light and 0 at its radius.
vec4 fragment(vec2 uv) {
    // The result is multiplied by the premultiplied tint, so by that alpha once more.
    return vec4(TINT.a * (1.6 - 0.6 * TINT.a));
}
