// Tells light from darkness in the readings of a robot's centre sensor, whatever the room's light
// and however dim the LED: the threshold lies midway between the darkest and the brightest of late.
#pragma once

#include <algorithm>

namespace rally {

class LightSlicer {
 public:
  bool is_light(int reading) {
    const int level = reading * scale;
    darkest_ = std::min(darkest_ + 1, level);
    brightest_ = std::max(brightest_ - 1, level);
    return level - darkest_ > std::max((brightest_ - darkest_) / 2, least_counts * scale);
  }

  // The next LED may be dimmer.
  void forget_led() { brightest_ = 0; }

 private:
  static constexpr int scale = 8;  // both fade by a count in this many readings
  static constexpr int least_counts = 64;

  int darkest_ = 1024 * scale;
  int brightest_ = 0;
};

}  // namespace rally
