// How the mesh fares, and the words for it.
#pragma once

#include <string>
#include <vector>

#include "firmware/protocol/recovery_messages.hpp"

namespace rally {

struct MeshState {
  MeshStatus status;               // of the latest roll call
  std::vector<TilePoint> missing;  // as far as they have been told
  bool cut_off = false;            // this host's own tile cannot reach the parking tile

  // Nothing is played until the board is whole again.
  [[nodiscard]] bool paused() const { return cut_off || status.missing > 0; }
};

// "the wire between tiles 1,2 and 1,3 is cut"; empty for none.
std::string upset_text(const Upset& upset);

// "tile 1,2", "tiles 1,2 and 1,3", and of many only the first few.
std::string tiles_text(const std::vector<TilePoint>& tiles);

// Which tiles are missing, why, and what to do. Empty unless it is paused.
std::string pause_text(const MeshState& mesh);

}  // namespace rally
