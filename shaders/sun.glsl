// The share of the lamp that reaches a point, with soft edges.
#ifdef SHADOW_MAP
uniform sampler2DShadow shadow_map;
uniform mat4 table_to_shadow;

const float penumbra_mm = 3.0;

float sun_at(vec3 point) {
  vec3 centre = 0.5 + 0.5 * (table_to_shadow * vec4(point, 1.0)).xyz;
  vec2 reach = 0.5 * penumbra_mm * vec2(table_to_shadow[0].x, table_to_shadow[1].y);
  float sum = 0.0;
  for (int tap = 0; tap < 24; ++tap) {
    float angle = 2.39996 * float(tap);  // a sunflower's spiral
    vec2 offset = sqrt((float(tap) + 0.5) / 24.0) * vec2(cos(angle), sin(angle));
    sum += texture(shadow_map, vec3(centre.xy + offset * reach, centre.z));
  }
  return sum / 24.0;
}
#else
const float penumbra_mm = 0.0;

float sun_at(vec3 point) {
  return 1.0;
}
#endif
