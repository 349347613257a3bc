#version 330 core
// The moving belt, seen through the clear lane in the floor's picture. Lengths are in fields.
uniform sampler2D picture;
uniform float travel;  // of a normal belt, in arrows

in vec2 texture_point;
in vec2 in_field;
flat in float express;
flat in vec3 fed_from;  // behind, one side, both sides
out vec4 pixel;

const float lane_reach = 0.36;  // as in viewer/scene/belt_art.cpp

void main() {
  // A bend runs round the corner between its side and the exit.
  float aside = fed_from.z > 0.5 ? abs(in_field.x) : in_field.x;
  vec2 from_corner = 0.501 - vec2(aside, in_field.y);
  float radius = length(from_corner);
  float turned = from_corner.x / (from_corner.x + from_corner.y);  // near enough to the angle
  bool bends = fed_from.x + fed_from.z < 0.5;

  // Across and along the lane. In a junction, the side lanes end at the straight one.
  bool joins = fed_from.y > 0.5 && aside > lane_reach;
  vec2 lane = bends ? vec2(radius - 0.5, turned - 0.5)
                    : joins ? vec2(in_field.y, -aside) : in_field;

  // The inside of a bend is short and the outside long; this keeps the arrows in shape.
  float stretch = bends ? mix(1.0, 1.57 * radius, 3.0 * turned * (1.0 - turned)) : 1.0;
  float across = abs(lane.x);
  float along = 2.0 * lane.y - travel * (1.0 + express);
  float from_arrow = abs(fract(along + 1.5 * across / stretch) - 0.5) * stretch;
  float outside = express > 0.5 ? abs(from_arrow - 0.14) - 0.08 : from_arrow - 0.13;
  float per_pixel = 0.7 / (fwidth(in_field.x) + fwidth(in_field.y));
  float arrow = clamp(0.5 - max(outside, 2.0 * (across - 0.25)) * per_pixel, 0.0, 1.0);
  float slat = abs(fract(4.0 * along) - 0.5);

  vec3 rubber = mix(vec3(0.15, 0.14, 0.14), vec3(0.06, 0.13, 0.25), express) * (0.85 + 0.7 * slat);
  vec3 paint = mix(vec3(0.77, 0.50, 0.21), vec3(0.27, 0.58, 0.84), express);
  vec4 housing = texture(picture, texture_point);
  pixel = vec4(housing.rgb + (1.0 - housing.a) * mix(rubber, paint, arrow), 1.0);
}
