// How much of the room and the lamp the clear cover mirrors at a point of the floor.
uniform vec3 eye;
uniform vec3 towards_light;

float sheen_at(vec2 point) {
  vec3 towards_eye = normalize(eye - vec3(point, 0.0));
  vec3 halfway = towards_light + towards_eye;
  float off_lamp = 1.0 + 15.0 * dot(halfway.xy, halfway.xy) / (halfway.z * halfway.z + 1e-6);
  float low = (1.0 - abs(towards_eye.z)) * (1.0 - abs(towards_eye.z));
  return 0.30 * low * low + 0.12 / (off_lamp * off_lamp * off_lamp);
}
