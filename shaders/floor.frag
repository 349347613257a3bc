#version 330 core
uniform sampler2D picture;

in vec2 texture_point;
in vec2 point;
in float sheen;
out vec4 pixel;

#ifdef BELT
#include "belt.glsl"
#endif
#ifdef SHADOW_MAP
#include "sun.glsl"
uniform sampler2D mirrored;
uniform vec2 viewport_size;
#endif

// At a flat angle a pixel covers a long strip of the picture. Some sharp reads along it do what
// anisotropic filtering does, which costs a software rasteriser four times as much.
vec4 printed() {
#ifdef TAPS
  vec2 step = dFdy(texture_point) / float(TAPS);
  vec4 sum = vec4(0.0);
  for (int tap = 0; tap < TAPS; ++tap) {
    sum += texture(picture, texture_point + step * (float(tap) - 0.5 * float(TAPS - 1)),
                   -log2(float(TAPS)));
  }
  return sum / float(TAPS);
#else
  return texture(picture, texture_point);
#endif
}

void main() {
  vec4 print = printed();
  vec3 color = print.rgb;
#ifdef BELT
  color += (1.0 - print.a) * belt();
#endif
#ifdef SHADOW_MAP
  color *= mix(vec3(0.52, 0.55, 0.63), vec3(1.0), sun_at(vec3(point, 0.4)));
  vec4 image = texture(mirrored, gl_FragCoord.xy / viewport_size) * (0.13 + 1.6 * sheen);
  color = color * (1.0 - image.a) + image.rgb;
#endif
#ifdef BAKING
  pixel = print;
#else
  pixel = vec4(mix(color, vec3(0.66, 0.74, 0.86), sheen), 1.0);
#endif
}
