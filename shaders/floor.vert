#version 330 core
// Fields, under their clear covers.
uniform mat4 table_to_clip;
uniform vec3 eye;
uniform vec3 towards_light;

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 corner_texture_point;

out vec2 texture_point;
out float sheen;  // how much of the room the cover mirrors
#ifdef SHADOW_MAP
out vec2 point;
#endif
#ifdef BELT
uniform vec4 lane_axes;  // in the picture: towards the side that feeds it, and towards the exit
out vec2 in_field;
#endif

void main() {
  texture_point = corner_texture_point;
  vec3 towards_eye = normalize(eye - vec3(position, 0.0));
  float lamp = normalize(towards_light + towards_eye).z;
  sheen = 0.30 * pow(1.0 - abs(towards_eye.z), 4.0) + 0.13 * pow(max(lamp, 0.0), 60.0);
#ifdef SHADOW_MAP
  point = position;
#endif
#ifdef BELT
  in_field = (texture_point - 0.5) * mat2(lane_axes);
#endif
  gl_Position = table_to_clip * vec4(position, 0.0, 1.0);
}
