#version 330 core
// Fields with a belt; see BeltVertex.
uniform mat4 table_to_clip;

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 corner_texture_point;
layout(location = 2) in vec2 corner_in_field;
layout(location = 3) in vec4 kind;

out vec2 texture_point;
out vec2 in_field;
flat out float express;
flat out vec3 fed_from;  // behind, one side, both sides

void main() {
  texture_point = corner_texture_point;
  in_field = corner_in_field;
  express = kind.x;
  fed_from = kind.yzw;
  gl_Position = table_to_clip * vec4(position, 1.0);
}
