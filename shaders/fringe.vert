#version 330 core
// The fringes that smooth a solid's edges; see viewer/scene/soft_edges.hpp.
#include "light.glsl"
uniform mat4 table_to_clip;
uniform vec4 viewport;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 base;
layout(location = 3) in vec3 tinted_glowing_gloss;
layout(location = 4) in vec2 end_fade;

out vec3 color;
noperspective out vec2 middle_px;
flat out vec2 fade;

void main() {
  color = lit(base, position, normal, tinted_glowing_gloss.y, tinted_glowing_gloss.z, 1.0);
  fade = end_fade;
  gl_Position = table_to_clip * vec4(position, 1.0);
  middle_px = viewport.xy + viewport.zw * (0.5 + 0.5 * gl_Position.xy / gl_Position.w);
}
