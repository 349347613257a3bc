#version 330 core
// Copies of a mesh. Where pixels are dear they are lit per vertex.
#include "light.glsl"
uniform mat4 table_to_clip;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 material_color;
layout(location = 3) in vec3 tinted_glowing_gloss;
layout(location = 4) in vec4 place_heading;
layout(location = 5) in vec3 tint;
layout(location = 6) in vec4 wash;
layout(location = 7) in vec4 stretch_roll;

out vec3 color;
#ifdef PIXEL_LIGHT
out vec3 point;
out vec3 outwards;
out vec2 glowing_gloss;
#endif

void main() {
  vec2 ahead = vec2(cos(place_heading.w), sin(place_heading.w));
  vec2 roll = vec2(cos(stretch_roll.w), sin(stretch_roll.w));
  mat3 turn = mat3(ahead * roll.x, -roll.y, -ahead.y, ahead.x, 0.0, ahead * roll.y, roll.x);
  vec3 placed = turn * (position * stretch_roll.xyz) + place_heading.xyz;
  vec3 base = material_color * mix(vec3(1.0), tint, tinted_glowing_gloss.x);
  color = base * (1.0 - wash.a) + wash.rgb;
#ifdef PIXEL_LIGHT
  point = placed;
  outwards = turn * normal;
  glowing_gloss = tinted_glowing_gloss.yz;
#else
  color = lit(color, placed, turn * normal, tinted_glowing_gloss.y, tinted_glowing_gloss.z, 1.0);
#endif
  gl_Position = table_to_clip * vec4(placed, 1.0);
}
