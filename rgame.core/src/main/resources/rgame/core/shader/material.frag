
// What a game's shader may use. Its text follows this.

#define SIZE (rg_span.zw)
#define PIXEL (rg_place.zw)
#define TINT rg_color
// An OpenGL window counts its rows from the bottom, and every other surface from the top.
#define dFdy(value) (dFdy(value) * sign(dFdy(PIXEL.y)))

vec4 source(vec2 uv) {
    return rg_point.z < RG_PLAIN + 0.5 ? vec4(1.0) : rg_sample(rg_point.xy + (uv - rg_place.xy) * rg_span.xy);
}

// A game's image is a part of an atlas page. area: its corner and span. detail: half a texel, and its layer.
struct RgImage {
    int unit;
    vec4 area;
    vec4 detail;
};

vec4 rg_lookup(RgImage image, vec2 uv) {
    vec2 inside = image.area.xy + clamp(uv * image.area.zw, image.detail.xy, image.area.zw - image.detail.xy);
    vec3 at = vec3(inside, image.detail.z);
    if (image.unit == 1) return textureLod(rg_texture1, at, 0.0);
    if (image.unit == 2) return textureLod(rg_texture2, at, 0.0);
    return textureLod(rg_texture3, at, 0.0);
}

#define sampler2D RgImage
#define texture rg_lookup

