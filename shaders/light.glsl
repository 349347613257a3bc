// How solids are lit: by the sky, a warm lamp, and a weak one at the camera.
uniform vec3 eye;
uniform vec3 towards_light;

// `sun` is the share of the lamp that reaches the point.
vec3 lit(vec3 base, vec3 point, vec3 outwards, float glowing, float gloss, float sun) {
  vec3 towards_eye = normalize(eye - point);
  float facing = max(dot(outwards, towards_eye), 0.0);
  vec3 light = vec3(0.38, 0.40, 0.46) + 0.06 * outwards.z + 0.33 * facing +
               vec3(0.46, 0.43, 0.38) * max(dot(outwards, towards_light), 0.0) * sun;
  light *= mix(0.68, 1.0, clamp(abs(point.z) / 14.0, 0.0, 1.0));  // little sky is seen low down

  float glint = max(dot(outwards, normalize(towards_light + towards_eye)), 0.0);
  glint = glint / (48.0 - 47.0 * glint);  // Schlick's stand-in for a high power
  float rim = (1.0 - facing) * (1.0 - facing) * (1.0 - facing);
  vec3 shine = gloss * (0.42 * glint * sun + vec3(0.12, 0.16, 0.22) * rim);
  return mix(base * light + shine, base, glowing);
}
