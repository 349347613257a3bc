#include "viewer/scene/digits.hpp"

#include <string>

namespace rally {
namespace {

constexpr float pen = 0.46F;
constexpr float advance = 1.7F;

Polyline chained(std::initializer_list<Polyline> parts) {
  Polyline line;
  for (const Polyline& part : parts) {
    line.insert(line.end(), part.begin(), part.end());
  }
  return line;
}

Polyline six() {
  return chained({{{0.22F, 1}}, arc({0, -0.4F}, {0.6F, 0.6F}, 147, 507)});
}

// One stroke, from -1 to 1 high.
Polyline pen_path(int digit) {
  switch (digit) {
    case 0:
      return arc({0, 0}, {0.6F, 1}, 0, 360);
    case 1:
      return {{-0.42F, 0.6F}, {0.14F, 1}, {0.14F, -1}};
    case 2:
      return chained({arc({0, 0.45F}, {0.56F, 0.55F}, 165, -38), {{-0.56F, -1}, {0.6F, -1}}});
    case 3:
      return chained({arc({-0.03F, 0.53F}, {0.53F, 0.47F}, 155, -95),
                      arc({-0.03F, -0.47F}, {0.6F, 0.53F}, 95, -155)});
    case 4:
      return {{0.32F, -1}, {0.32F, 1}, {-0.68F, -0.45F}, {0.68F, -0.45F}};
    case 5:
      return chained({{{0.5F, 1}, {-0.42F, 1}}, arc({-0.04F, -0.36F}, {0.64F, 0.64F}, 135, -145)});
    case 6:
      return six();
    case 7:
      return {{-0.58F, 1}, {0.6F, 1}, {-0.2F, -1}};
    case 8:
      return chained(
          {arc({0, 0.54F}, {0.5F, 0.46F}, -90, 270), arc({0, -0.46F}, {0.6F, 0.54F}, 90, 450)});
    default:
      Polyline nine = six();
      for (glm::vec2& point : nine) {
        point = -point;
      }
      return nine;
  }
}

Shape digit_shape(int digit, glm::vec2 centre, float scale) {
  Polyline line = pen_path(digit);
  for (glm::vec2& point : line) {
    point = centre + point * scale;
  }
  return stroke(line, pen * scale);
}

}  // namespace

Shape numeral(int number, glm::vec2 centre, float height) {
  const std::string digits = std::to_string(number);
  const float scale = height / (2 + pen);
  centre.x -= advance * scale * static_cast<float>(digits.size() - 1) / 2;
  Shape shape = digit_shape(digits.front() - '0', centre, scale);
  for (const char digit : digits.substr(1)) {
    centre.x += advance * scale;
    shape = joined(shape, digit_shape(digit - '0', centre, scale));
  }
  return shape;
}

}  // namespace rally
