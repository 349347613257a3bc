#version 330 core
// The fringes that smooth a solid's edges; see viewer/scene/soft_edges.hpp.
#include "light.glsl"
uniform mat4 table_to_clip;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 base;
layout(location = 3) in vec3 opacity_glowing_gloss;

out vec4 color;

void main() {
  color = vec4(lit(base, position, normal, opacity_glowing_gloss.y, opacity_glowing_gloss.z, 1.0),
               opacity_glowing_gloss.x);
  gl_Position = table_to_clip * vec4(position, 1.0);
}
