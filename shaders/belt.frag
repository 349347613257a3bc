#version 330 core
// The moving belt, seen through the clear lane in the floor's picture. Lengths are in fields.
uniform sampler2D picture;
uniform float travel;  // of a normal belt, in arrows

in vec2 texture_point;
in vec2 in_field;
flat in float express;
flat in vec3 fed_from;  // behind, one side, both sides
out vec4 pixel;

const float lane_reach = 0.36;

void main() {
  // Across and along the lane. A bend runs round the corner between its side and the exit.
  float aside = fed_from.z > 0.5 ? abs(in_field.x) : in_field.x;
  vec2 from_corner = 0.501 - vec2(aside, in_field.y);
  vec2 in_bend = vec2(length(from_corner) - 0.5,
                      from_corner.x / (from_corner.x + from_corner.y) - 0.5);
  bool bends = fed_from.y > 0.5 && (fed_from.x < 0.5 || aside > lane_reach);
  vec2 lane = bends ? in_bend : in_field;

  float across = abs(lane.x);
  float along = 2.0 * lane.y - travel * (1.0 + express);
  float from_arrow = abs(fract(along + 1.5 * across) - 0.5);
  float outside = express > 0.5 ? abs(from_arrow - 0.14) - 0.08 : from_arrow - 0.13;
  float per_pixel = 0.7 / (fwidth(in_field.x) + fwidth(in_field.y));
  float arrow = clamp(0.5 - max(outside, 2.0 * (across - 0.25)) * per_pixel, 0.0, 1.0);
  float slat = abs(fract(4.0 * along) - 0.5);

  vec3 rubber = mix(vec3(0.15, 0.14, 0.14), vec3(0.07, 0.15, 0.29), express) * (0.85 + 0.7 * slat);
  vec3 paint = mix(vec3(0.93, 0.62, 0.24), vec3(0.42, 0.78, 1.0), express);
  vec4 housing = texture(picture, texture_point);
  pixel = vec4(housing.rgb + (1.0 - housing.a) * mix(rubber, paint, arrow), 1.0);
}
