// Expands one corner of one record. Records and DrawUniforms describe the inputs.

const uint QUAD = 0u, TRIANGLE = 1u, SHAPE = 2u;

// Cameras round with the same bias, which keeps positions such as x.5 clear of the point where rounding turns.
const float SNAP = 0.5137;

vec4 unpackColor(uint color) {
    return vec4(ivec4(uvec4(color >> 24, color >> 16, color >> 8, color) & 255u)) * (1.0 / 255.0);
}

vec2 unpackTexel(uint texel) {
    return vec2(int(texel & 0xFFFFu), int(texel >> 16));
}

#ifdef RG_BLOCKS
// A word of one of the block's columns, given that column's entry in the header. Blocks describes the layout.
uint columnWord(uint column, int index) {
    uvec2 pair = texelFetch(rg_records, int(rg_draw[2].z) * 5 + int(column) + (index >> 1)).xy;
    return (index & 1) == 0 ? pair.x : pair.y;
}
#endif

void main() {
#ifdef RG_BLOCKS
    int sprite = RG_VERTEX >> 2;
    int header = int(rg_draw[2].z) * 5;
    uvec2 placeColumns = texelFetch(rg_records, header).xy;
    uvec2 angleAndScaleColumns = texelFetch(rg_records, header + 1).xy;
    uvec2 tintAndImageColumns = texelFetch(rg_records, header + 2).xy;
    int at = header + 5;
    if (tintAndImageColumns.y != 0u) {
        at += 5 * int(columnWord(tintAndImageColumns.y, sprite >> 1) >> (16 * (sprite & 1)) & 0xFFFFu);
    }
#else
    int at = (int(rg_draw[2].z) + (RG_VERTEX >> 2)) * 5;
#endif
    int cornerIndex = RG_VERTEX & 3;
    vec2 corner = vec2(cornerIndex & 1, cornerIndex >> 1);
    mat2 turn = mat2(uintBitsToFloat(rg_draw[0].xy), uintBitsToFloat(rg_draw[0].zw));
    vec2 origin = uintBitsToFloat(texelFetch(rg_records, at).xy);
    vec2 top = uintBitsToFloat(texelFetch(rg_records, at + 1).xy);
    vec2 left = uintBitsToFloat(texelFetch(rg_records, at + 2).xy);
    uvec2 detail = texelFetch(rg_records, at + 3).xy;
    uvec2 style = texelFetch(rg_records, at + 4).xy;
#ifdef RG_BLOCKS
    vec2 axis = vec2(1.0, 0.0);
    if (angleAndScaleColumns.x != 0u) {
        float angle = uintBitsToFloat(columnWord(angleAndScaleColumns.x, sprite));
        // Vulkan bounds the error of sin and cos only between -pi and pi.
        angle -= 6.2831853 * floor(angle / 6.2831853 + 0.5);
        axis = vec2(cos(angle), sin(angle));
    }
    if (angleAndScaleColumns.y != 0u) {
        axis *= uintBitsToFloat(columnWord(angleAndScaleColumns.y, sprite));
    }
    if (tintAndImageColumns.x != 0u) {
        style.x = columnWord(tintAndImageColumns.x, sprite);
    }
    mat2 own = mat2(axis, -axis.y, axis.x);
    origin = own * origin + uintBitsToFloat(uvec2(columnWord(placeColumns.x, sprite), columnWord(placeColumns.y, sprite)));
    top = own * top;
    left = own * left;
#endif
    uint kind = style.y >> 12 & 15u;
    uint color = style.x;
    vec2 across = turn * top;
    vec2 down = turn * left;
    vec2 size = vec2(length(across), length(down));

    bool nearest = (rg_draw[2].y & 1u) != 0u;
    vec2 texel = 1.0 / unpackTexel(rg_draw[2].w);
    vec2 firstTexel = unpackTexel(detail.x);
    vec2 lastTexel = unpackTexel(detail.y);
    vec2 texels = lastTexel - firstTexel;
    // At scales such as a half, pixel centres fall on texel edges. The nudge settles that tie alike on every driver.
    vec2 nudge = nearest ? min(0.02 * abs(texels) / max(size, 1e-4), 0.02) : vec2(0.0);
    rg_point.xy = (firstTexel + corner * texels + nudge) * texel;
    rg_box = vec4(min(firstTexel, lastTexel) + 0.5, max(firstTexel, lastTexel) - 0.5) * texel.xyxy;
    rg_point.z = kind == QUAD ? float(int(style.y & 0xFFFu)) : RG_PLAIN;

#ifdef RG_SHAPES
    if (kind == TRIANGLE) {
        // The fourth corner repeats the third, so the second triangle has no area.
        corner.x = cornerIndex == 1 ? 1.0 : 0.0;
        color = cornerIndex == 0 ? color : cornerIndex == 1 ? detail.x : detail.y;
    }
    if (kind == SHAPE) {
        // A margin of one pixel holds the outer half of the soft edge.
        corner += (corner * 2.0 - 1.0) / max(size, 1e-4);
        vec2 radiusAndStroke = uintBitsToFloat(detail);
        rg_point.xy = (corner - 0.5) * size;
        rg_box = vec4(0.5 * size, radiusAndStroke * size.x);
        rg_point.z = radiusAndStroke.x >= 0.5 ? RG_ELLIPSE : RG_ROUNDED;
    }
#endif

    // Summed before the transform, so that neighbouring tiles compute the very same shared corner.
    vec2 local = origin + corner.x * top + corner.y * left;
    vec2 pixel = turn * local + uintBitsToFloat(rg_draw[1].xy);
    float slant = min(abs(across.y) + abs(down.x), abs(across.x) + abs(down.y));
    if (nearest && slant < 0.004 && kind != TRIANGLE && kind != SHAPE) {
        pixel = floor(pixel + SNAP);
    }

#ifdef RG_MATERIAL
    rg_place = vec4(corner, pixel);
    rg_span = vec4(texels * texel, kind == QUAD ? abs(texels) : size);
#endif

    vec4 straight = unpackColor(color) * unpackColor(rg_draw[2].x);
    rg_color = vec4(straight.rgb * straight.a, straight.a);

    vec2 toClip = uintBitsToFloat(rg_draw[1].zw);
    bool hidden = ((style.y & rg_draw[2].y) >> 16) != 0u;
    gl_Position = vec4(hidden ? vec2(0.0) : pixel * toClip - sign(toClip), 0.0, 1.0);
}
