#version 330 core
// Copies of a mesh. They are lit per vertex, since pixels are dear on a software rasteriser.
uniform mat4 table_to_clip;
uniform vec3 eye;
uniform vec3 towards_light;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 material_color;
layout(location = 3) in vec2 tinted_glowing;
layout(location = 4) in vec4 place_heading;
layout(location = 5) in vec3 tint;
layout(location = 6) in vec4 wash;

out vec3 color;

void main() {
  float c = cos(place_heading.w);
  float s = sin(place_heading.w);
  mat3 turn = mat3(c, s, 0.0, -s, c, 0.0, 0.0, 0.0, 1.0);
  vec3 point = turn * position + place_heading.xyz;
  vec3 outwards = turn * normal;
  vec3 towards_eye = normalize(eye - point);

  vec3 base = material_color * mix(vec3(1.0), tint, tinted_glowing.x);
  base = base * (1.0 - wash.a) + wash.rgb;
  vec3 light = vec3(0.36, 0.38, 0.44) +
               vec3(0.50, 0.47, 0.42) * max(dot(outwards, towards_light), 0.0) +
               0.36 * max(dot(outwards, towards_eye), 0.0);
  light *= mix(0.62, 1.0, clamp(point.z / 16.0, 0.0, 1.0));  // less of the sky is seen low down
  float gloss = pow(max(dot(outwards, normalize(towards_light + towards_eye)), 0.0), 40.0);

  color = mix(base * light + 0.16 * gloss, base, tinted_glowing.y);
  gl_Position = table_to_clip * vec4(point, 1.0);
}
