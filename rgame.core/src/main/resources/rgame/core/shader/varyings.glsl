// What the vertex shader passes to the fragment shader. Texture positions run from 0 to 1 across the whole texture.

// Premultiplied. Only a triangle's varies.
#ifdef RG_SHAPES
RG_VARYING(0) noperspective RG_PASSED vec4 rg_color;
#else
RG_VARYING(0) flat RG_PASSED vec4 rg_color;
#endif

// xy: a quad's texture position, or pixels from a shape's centre. z: the texture layer, or one of the values below.
// They share a varying because each costs a software driver a few percent. So z is interpolated, and may be a hair off.
RG_VARYING(1) noperspective RG_PASSED vec3 rg_point;
const float RG_PLAIN = -1.0, RG_ROUNDED = -2.0, RG_ELLIPSE = -3.0;

// A quad's first and last texel centres. For a shape: half its size, its corner radius and its stroke, in pixels.
RG_VARYING(2) flat RG_PASSED vec4 rg_box;

#ifdef RG_MATERIAL
// xy: from 0 to 1 across the record. zw: the target's pixel, from its top left.
RG_VARYING(3) noperspective RG_PASSED vec4 rg_place;
// xy: the span of texture that a quad covers. zw: that in texels or, with no texture, the record's size in pixels.
RG_VARYING(4) flat RG_PASSED vec4 rg_span;
#endif
