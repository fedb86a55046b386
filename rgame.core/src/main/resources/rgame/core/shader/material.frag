
// What a game's shader may use. Its text follows this.

#define SIZE (rg_span.zw)
#define PIXEL (rg_place.zw)
#define TINT rg_color
// An OpenGL window counts its rows from the bottom, and every other surface from the top.
#define dFdy(value) (dFdy(value) * sign(dFdy(PIXEL.y)))

vec4 source(vec2 uv) {
    return rg_point.z < RG_PLAIN + 0.5 ? vec4(1.0) : rg_sample(rg_point.xy + (uv - rg_place.xy) * rg_span.xy);
}

// A game's image is a part of an atlas page. area: its corner and size in texels. detail.x: its layer.
struct RgImage {
    int unit;
    vec4 area;
    vec4 detail;
};

vec4 rg_texel(sampler2DArray pages, vec2 texel, float layer) {
    return textureLod(pages, vec3(texel / vec2(textureSize(pages, 0).xy), layer), 0.0);
}

vec4 rg_lookup(RgImage image, vec2 uv) {
    vec2 at = image.area.xy + clamp(uv * image.area.zw, vec2(0.5), image.area.zw - 0.5);
    if (image.unit == 1) return rg_texel(rg_texture1, at, image.detail.x);
    if (image.unit == 2) return rg_texel(rg_texture2, at, image.detail.x);
    return rg_texel(rg_texture3, at, image.detail.x);
}

#define sampler2D RgImage
#define texture rg_lookup

