// The mesh as the Network view draws it: tiles, wires and host interfaces, from what the tiles have
// told and what a twin knows.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "host/session/snapshot.hpp"

namespace rally {

// Tiles tell only their totals. This remembers earlier ones, to say what has happened lately.
class WireTrends {
 public:
  static constexpr std::chrono::seconds span{10};

  void observe(const BoardState& state);

  // Over `span`, or between the last two reports if they lie further apart. Until a tile has
  // reported twice, these are its totals.
  [[nodiscard]] WireCounts recent(const TileLinks& links, Direction side) const;

 private:
  std::map<std::pair<int, int>, std::deque<TileLinks>> reports_;
};

struct MapTile {
  TilePoint at;
  std::optional<Direction> top;  // none for the parking tile
  bool parking = false;
  bool missing = false;  // the parking tile cannot reach it
  std::optional<TileLinks> links;
};

struct MapWire {
  WireEdge edge;  // of a route: from the end that is further from the parking tile
  bool route = false;
  bool to_host = false;
  bool cut = false;
  std::optional<WireCounts> recent;  // of both ends; none if neither has reported

  // Of the frames sent, from 0 to 1. A bad frame is repeated too, so the larger count is taken.
  [[nodiscard]] double error_share() const;
};

struct NetworkMap {
  std::vector<MapTile> tiles;
  std::vector<MapWire> wires;

  // Null if there is none.
  [[nodiscard]] const MapTile* tile(TilePoint at) const;
  [[nodiscard]] const MapWire* wire(const WireEdge& either_end) const;
};

constexpr WireEdge other_end(const WireEdge& edge) {
  return {edge.tile.towards(edge.side), opposite(edge.side)};
}

// A running twin, with the cursor so near its present that its wires and faults can be shown.
bool shows_twin_now(const Snapshot& snapshot);

// Empty without a board.
NetworkMap network_map(const Snapshot& snapshot, const WireTrends& trends);

// What one direction of a wire shows of the frames up to the cursor.
struct WireTraffic {
  WireEdge from;
  float way = 0;        // of the latest frame, from 0 to 1; a spoilt one gets half way
  float glow = 0;       // 1 while that travels, and then fading
  bool packet = false;  // and otherwise an acknowledgement
  float mishap = 0;     // 1 when a frame is lost or spoilt, and then fading more slowly
};

// Frames take milliseconds, so they fade by the viewer's clock, whatever the speed.
std::vector<WireTraffic> wire_traffic(const Snapshot& snapshot);

}  // namespace rally
