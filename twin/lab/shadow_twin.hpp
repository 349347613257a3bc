// The shadow twin. For each episode a fresh twin is laid out as the board has described itself,
// with the robots as the board had them, and takes the same orders. So one fault is one difference,
// and any part of a timeline can be checked without the rest.
#pragma once

#include <memory>

#include "twin/world/condition.hpp"

namespace rally {

class Yardstick;

struct ShadowChoice {
  bool shown = false;
  Condition condition = typical_condition;
};

std::unique_ptr<Yardstick> shadow_twin(const Condition& condition);

}  // namespace rally
