// What our own models are made of.
#pragma once

#include "viewer/scene/mesh.hpp"

namespace rally::made_of {

inline const Material ochre{rgb(0xe0a422)};
inline const Material yellow{rgb(0xf3cd4f)};
inline const Material orange{rgb(0xf2762e)};
inline const Material red{rgb(0xd23a30)};
inline const Material dark{rgb(0x2a2f38)};
inline const Material slate{rgb(0x566273)};
inline const Material rubber{.color = rgb(0x1c1e23), .gloss = 0.1F};
inline const Material metal{.color = rgb(0xc3cad3), .gloss = 1};
inline const Material enamel{.color = rgb(0xf0f3f7), .gloss = 0.7F};
inline const Material seat_paint{.tinted = 1, .gloss = 0.7F};

inline Material light(std::uint32_t hex) {
  return {.color = rgb(hex), .glowing = 1};
}

}  // namespace rally::made_of
