// The cost-to-go of every place on the way to one checkpoint. A shortest way would count on rare
// cards, so this is the expected number of registers for the cards that a hand is likely to hold.
#pragma once

#include <vector>

#include "host/bots/course.hpp"

namespace rally {

// By place. `course` must know the costs of the later legs, which these include.
std::vector<float> leg_costs(Course& course, std::uint8_t checkpoints_taken);

}  // namespace rally
