// Colours one pixel of a record.

layout(location = 0) out vec4 rg_result;

// The parts of a sheet touch, so sampling stays between the centres of the quad's own outermost texels.
vec4 rg_sample(vec2 at) {
    vec3 inside = vec3(min(max(at, rg_box.xy), rg_box.zw), rg_point.z);
#ifdef RG_MATERIAL
    // A game may sample inside a branch, where only an explicit level is defined. It is the slower form in software.
    return textureLod(rg_texture0, inside, 0.0);
#else
    return texture(rg_texture0, inside);
#endif
}

#ifdef RG_SHAPES
// How much of this pixel a shape covers, from the distance to its edge in pixels.
float rg_coverage() {
    vec2 halfSize = rg_box.xy;
    float thinnest = min(halfSize.x, halfSize.y);
    vec2 radius = max(rg_point.z < RG_ELLIPSE + 0.5 ? halfSize : vec2(min(rg_box.z, thinnest)), 1e-3);
    vec2 past = abs(rg_point.xy) - halfSize + radius;
    vec2 unit = max(past, 1e-4) / radius;
    float reach = length(unit);
    float outside = min(past.x, past.y) > 0.0
        ? (reach - 1.0) * reach / length(unit / radius)
        : max(past.x - radius.x, past.y - radius.y);
    // The estimate for an ellipse runs too deep along its longer axis.
    outside = max(outside, -thinnest);
    // Taking away what lies past the far side keeps what is thinner than a pixel from looking too heavy.
    float depth = rg_box.w > 0.0 && rg_box.w < thinnest ? rg_box.w : 2.0 * thinnest;
    return clamp(0.5 - outside, 0.0, 1.0) - clamp(0.5 - outside - depth, 0.0, 1.0);
}
#endif

#ifdef RG_MATERIAL
void rg_load();
vec4 fragment(vec2 uv);
#endif

void main() {
#ifdef RG_MATERIAL
    rg_load();
    vec4 color = rg_color * fragment(rg_place.xy);
#else
    vec4 color = rg_point.z < RG_PLAIN + 0.5 ? rg_color : rg_color * rg_sample(rg_point.xy);
#endif
#ifdef RG_SHAPES
    if (rg_point.z < RG_ROUNDED + 0.5) {
        color *= rg_coverage();
    }
#endif
    rg_result = color;
}
