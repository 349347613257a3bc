#version 330 core
// Halves a picture: each read falls between four of its pixels, and so averages them.
uniform sampler2D picture;

in vec2 texture_point;
out vec4 pixel;

void main() {
  pixel = texture(picture, texture_point);
}
