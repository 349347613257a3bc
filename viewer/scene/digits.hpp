// Our own numerals, drawn with a round pen.
#pragma once

#include "viewer/scene/shape.hpp"

namespace rally {

// `number` is not negative. The height includes the pen.
Shape numeral(int number, glm::vec2 centre, float height);

}  // namespace rally
