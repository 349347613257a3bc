#version 330 core
in vec3 color;
out vec4 pixel;

#if defined(PIXEL_LIGHT)
#include "light.glsl"
#include "sun.glsl"
in vec3 point;
in vec3 outwards;
in vec2 glowing_gloss;

void main() {
  vec3 normal = normalize(outwards);
  float sun = sun_at(point + normal * (penumbra_mm + 0.6));
  pixel = vec4(lit(color, point, normal, glowing_gloss.x, glowing_gloss.y, sun), 1.0);
#ifdef MIRRORED
  pixel *= clamp(1.0 - point.z / 45.0, 0.0, 1.0);
#endif
}
#else
void main() {
  pixel = vec4(color, 1.0);
}
#endif
