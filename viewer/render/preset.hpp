// What a quality means on the driver at hand.
#pragma once

#include <string>

#include "viewer/render/texture.hpp"
#include "viewer/scene/quality.hpp"

namespace rally {

struct Preset {
  int samples = 0;  // to a pixel; without them, edges get fringes
  bool pixel_light = false;
  bool shadow_map = false;  // and images in the covers
  Filtering filtering;
  int steep_taps = 1;  // reads of the floor for a pixel, in place of anisotropic filtering
  int flat_taps = 2;
  float most_field_px = 512;
  float fineness = 1;  // how many times as far off models keep their detail

  // For the shaders.
  [[nodiscard]] std::string defines() const;
};

// It needs a current context.
Preset preset_of(Quality quality);

}  // namespace rally
