#version 330 core
// Textured faces that need no lighting: the baked floor, the tiles' sides, and sprites.
uniform mat4 table_to_clip;

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 corner_texture_point;
layout(location = 2) in vec4 corner_color;

out vec2 texture_point;
out vec4 color;

void main() {
  texture_point = corner_texture_point;
  color = corner_color;
  gl_Position = table_to_clip * vec4(position, 1.0);
}
