#version 330 core
uniform sampler2D picture;

in vec2 texture_point;
in vec4 color;
out vec4 pixel;

void main() {
  pixel = texture(picture, texture_point) * color;
}
