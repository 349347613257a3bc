// The parts of the picture that a user can switch off.
#pragma once

namespace rally {

struct Layers {
  bool trails = true;
  bool paths_ahead = true;
};

}  // namespace rally
