// Expands one corner of one record. Records and DrawUniforms describe the inputs.

// Premultiplied.
RG_VARYING(0) noperspective out vec4 rg_color;
// xy: a quad's texel, or pixels from a shape's centre. z: the texture layer, or below 0 for no texture.
RG_VARYING(1) noperspective out vec3 rg_point;
// A quad's first and last texel centres. For a shape: half its size, its corner radius and its stroke, in pixels.
RG_VARYING(2) flat out vec4 rg_box;

const uint QUAD = 0u, TRIANGLE = 1u, SHAPE = 2u;

// Cameras round with the same bias, which keeps positions such as x.5 clear of the point where rounding turns.
const float SNAP = 0.5137;

vec4 unpackColor(uint color) {
    return vec4(ivec4(uvec4(color >> 24, color >> 16, color >> 8, color) & 255u)) * (1.0 / 255.0);
}

vec2 unpackTexel(uint texel) {
    return vec2(int(texel & 0xFFFFu), int(texel >> 16));
}

void main() {
    int at = (int(rg_draw[2].z) + (RG_VERTEX >> 2)) * 5;
    int cornerIndex = RG_VERTEX & 3;
    vec2 corner = vec2(cornerIndex & 1, cornerIndex >> 1);
    mat2 turn = mat2(uintBitsToFloat(rg_draw[0].xy), uintBitsToFloat(rg_draw[0].zw));
    vec2 origin = uintBitsToFloat(texelFetch(rg_records, at).xy);
    vec2 top = uintBitsToFloat(texelFetch(rg_records, at + 1).xy);
    vec2 left = uintBitsToFloat(texelFetch(rg_records, at + 2).xy);
    uvec2 detail = texelFetch(rg_records, at + 3).xy;
    uvec2 style = texelFetch(rg_records, at + 4).xy;
    uint kind = style.y >> 12 & 15u;
    uint color = style.x;
    vec2 across = turn * top;
    vec2 down = turn * left;
    vec2 size = vec2(length(across), length(down));

    vec2 firstTexel = unpackTexel(detail.x);
    vec2 lastTexel = unpackTexel(detail.y);
    vec2 texels = lastTexel - firstTexel;
    rg_point = vec3(firstTexel + corner * texels, kind == QUAD ? float(int(style.y & 0xFFFu)) : -1.0);
    rg_box = vec4(min(firstTexel, lastTexel) + 0.5, max(firstTexel, lastTexel) - 0.5);

    if (kind == TRIANGLE) {
        // The fourth corner repeats the third, so the second triangle has no area.
        corner.x = cornerIndex == 1 ? 1.0 : 0.0;
        color = cornerIndex == 0 ? color : cornerIndex == 1 ? detail.x : detail.y;
    }
#ifdef RG_SHAPES
    if (kind == SHAPE) {
        // A margin of one pixel holds the outer half of the soft edge.
        corner += (corner * 2.0 - 1.0) / max(size, 1e-4);
        vec2 radiusAndStroke = uintBitsToFloat(detail);
        bool ellipse = radiusAndStroke.x >= 0.5;
        rg_point = vec3((corner - 0.5) * size, ellipse ? -3.0 : -2.0);
        rg_box = vec4(0.5 * size, radiusAndStroke * size.x);
    }
#endif

    // Summed before the transform, so that neighbouring tiles compute the very same shared corner.
    vec2 local = origin + corner.x * top + corner.y * left;
    vec2 pixel = turn * local + uintBitsToFloat(rg_draw[1].xy);
#ifdef RG_NEAREST
    float slant = min(abs(across.y) + abs(down.x), abs(across.x) + abs(down.y));
    if (slant < 0.004 && kind != TRIANGLE && kind != SHAPE) {
        pixel = floor(pixel + SNAP);
    }
    // At scales such as a half, pixel centres fall on texel edges. This settles the tie alike on every driver.
    if (kind == QUAD) {
        rg_point.xy += min(0.02 * abs(texels) / max(size, 1e-4), 0.02);
    }
#endif

    rg_color = unpackColor(color) * unpackColor(rg_draw[2].x);
    rg_color.rgb *= rg_color.a;

    vec2 toClip = uintBitsToFloat(rg_draw[1].zw);
    bool hidden = (style.y & rg_draw[2].y) != 0u;
    gl_Position = vec4(hidden ? vec2(0.0) : pixel * toClip - sign(toClip), 0.0, 1.0);
}
