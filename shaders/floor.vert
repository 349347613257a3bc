#version 330 core
// Fields, under their clear covers.
#include "sheen.glsl"
uniform mat4 table_to_clip;

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 corner_texture_point;

#ifdef BAKED
uniform vec4 baked_area;  // its south-west corner and its size
#endif

out vec2 texture_point;
out vec2 point;
out float corner_sheen;
#ifdef BELT
uniform vec4 lane_axes;  // in the picture: towards the side that feeds it, and towards the exit
out vec2 in_field;
#endif

void main() {
#ifdef BAKED
  texture_point = (position - baked_area.xy) / baked_area.zw;
#else
  texture_point = corner_texture_point;
#endif
  point = position;
  corner_sheen = sheen_at(position);
#ifdef BELT
  in_field = (corner_texture_point - 0.5) * mat2(lane_axes);
#endif
  gl_Position = table_to_clip * vec4(position, 0.0, 1.0);
}
