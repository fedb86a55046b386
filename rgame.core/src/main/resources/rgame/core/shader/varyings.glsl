// What the vertex shader passes to the fragment shader. Texture positions run from 0 to 1 across the whole texture.

// Premultiplied. Only a triangle's varies.
#ifdef RG_SHAPES
RG_VARYING(0) noperspective RG_PASSED vec4 rg_color;
#else
RG_VARYING(0) flat RG_PASSED vec4 rg_color;
#endif

// A quad's texture position, or pixels from a shape's centre.
RG_VARYING(1) noperspective RG_PASSED vec2 rg_point;

// A quad's first and last texel centres. For a shape: half its size, its corner radius and its stroke, in pixels.
RG_VARYING(2) flat RG_PASSED vec4 rg_box;

// The texture layer, or one of the values below.
RG_VARYING(3) flat RG_PASSED float rg_layer;
const float RG_PLAIN = -1.0, RG_ROUNDED = -2.0, RG_ELLIPSE = -3.0;

#ifdef RG_MATERIAL
// xy: from 0 to 1 across the record. zw: the target's pixel, from its top left.
RG_VARYING(4) noperspective RG_PASSED vec4 rg_place;
// xy: the span of texture that a quad covers. zw: that in texels or, with no texture, the record's size in pixels.
RG_VARYING(5) flat RG_PASSED vec4 rg_span;
#endif
