#version 330 core
// Fields, under their clear covers.
uniform mat4 table_to_clip;
uniform vec3 eye;
uniform vec3 towards_light;

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 corner_texture_point;

#ifdef BAKED
uniform vec4 baked_area;  // its south-west corner and its size
#endif

out vec2 texture_point;
out vec2 point;
out float sheen;
#ifdef BELT
uniform vec4 lane_axes;  // in the picture: towards the side that feeds it, and towards the exit
out vec2 in_field;
#endif

// How much of the room and the lamp the clear cover mirrors at a point of the floor.
float sheen_at(vec2 point) {
  vec3 towards_eye = normalize(eye - vec3(point, 0.0));
  vec3 halfway = towards_light + towards_eye;
  float off_lamp = 1.0 + 15.0 * dot(halfway.xy, halfway.xy) / (halfway.z * halfway.z + 1e-6);
  float low = (1.0 - abs(towards_eye.z)) * (1.0 - abs(towards_eye.z));
  return 0.30 * low * low + 0.12 / (off_lamp * off_lamp * off_lamp);
}

void main() {
#ifdef BAKED
  texture_point = (position - baked_area.xy) / baked_area.zw;
#else
  texture_point = corner_texture_point;
#endif
  point = position;
  sheen = sheen_at(position);
#ifdef BELT
  in_field = (corner_texture_point - 0.5) * mat2(lane_axes);
#endif
  gl_Position = table_to_clip * vec4(position, 0.0, 1.0);
}
