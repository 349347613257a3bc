// The moving belt, seen through the clear lane in a field's picture. Lengths are in fields.
uniform float travel;   // in arrows
uniform vec3 fed_from;  // behind, one side, both sides
uniform vec3 rubber;
uniform vec3 paint;
uniform vec2 arrow_shape;  // from the middle of an arrow to that of its stroke; half the stroke

in vec2 in_field;

const float lane_reach = 0.36;  // as in viewer/scene/belt_art.cpp

vec3 belt() {
#ifdef STRAIGHT
  vec2 lane = in_field;
  float stretch = 1.0;
#else
  // A bend runs round the corner between its side and the exit.
  float aside = fed_from.z > 0.5 ? abs(in_field.x) : in_field.x;
  vec2 from_corner = 0.501 - vec2(aside, in_field.y);
  float radius = length(from_corner);
  float turned = from_corner.x / (from_corner.x + from_corner.y);  // near enough to the angle

  // In a junction, the side lanes dive under the straight one.
  bool bends = fed_from.x < 0.5 || aside > lane_reach;
  vec2 lane = bends ? vec2(radius - 0.5, turned - 0.5) : in_field;

  // The inside of a bend is short and the outside long; this keeps the arrows in shape.
  float stretch = bends ? mix(1.0, 1.57 * radius, 3.0 * turned * (1.0 - turned)) : 1.0;
#endif
  float across = abs(lane.x);
  float along = 2.0 * lane.y - travel;
  float from_arrow = abs(fract(along + 1.5 * across / stretch) - 0.5) * stretch;
  float outside = abs(from_arrow - arrow_shape.x) - arrow_shape.y;
  float per_pixel = 0.7 / (fwidth(in_field.x) + fwidth(in_field.y));
  float arrow = clamp(0.5 - max(outside, 2.0 * (across - 0.25)) * per_pixel, 0.0, 1.0);

  // The gaps between slats fade before they are too fine for the pixels.
  float from_gap = abs(fract(4.0 * along) - 0.5);
  float gap = clamp(0.5 + (0.07 - from_gap) * per_pixel * 0.25, 0.0, 1.0);
  float groove = gap * clamp(per_pixel * 0.02 - 0.3, 0.0, 0.5);
  return mix(rubber * (1.0 - groove), paint, arrow);
}
