// What the tiles have told of their wires. They are asked only while someone looks.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "firmware/protocol/link_messages.hpp"
#include "serial_bridge/link.hpp"

namespace rally {

struct TileLinks {
  TilePoint tile;
  int hops = 0;                     // from the parking tile
  std::optional<Direction> parent;  // the side by which its packets go there
  std::array<SideInfo, 4> sides{};  // by `Direction`, as they point on the table
  BoardTime told_at{};

  friend bool operator==(const TileLinks&, const TileLinks&) = default;
};

inline void note_links(std::vector<TileLinks>& tiles, TilePoint tile, const LinkInfo& info,
                       BoardTime time) {
  auto links = std::ranges::find(tiles, tile, &TileLinks::tile);
  if (links == tiles.end()) {
    links = tiles.insert(links, {tile});
  }
  links->hops = info.hops;
  links->parent = info.parent;
  links->told_at = time;
  std::ranges::copy(info.sides, links->sides.begin() + (info.second_half ? 2 : 0));
}

}  // namespace rally
