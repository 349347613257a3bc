#include "host/telemetry/mesh_state.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/telemetry/listing.hpp"
#include "host/telemetry/names.hpp"

namespace rally {

std::string upset_text(const Upset& upset) {
  const std::string wire =
      "the wire between " + tiles_text({upset.tile, upset.tile.towards(upset.side)});
  switch (upset.kind) {
    case Upset::Kind::wire_cut:
      return wire + " is cut";
    case Upset::Kind::wire_mended:
      return wire + " works again";
    case Upset::Kind::restart:
      return tiles_text({upset.tile}) + " has restarted";
    default:
      return {};
  }
}

std::string tiles_text(const std::vector<TilePoint>& tiles) {
  constexpr std::size_t most_named = 6;
  std::vector<std::string> places;
  for (const TilePoint tile : std::span(tiles).first(std::min(tiles.size(), most_named))) {
    places.push_back(place_text({tile.x, tile.y}));
  }
  if (tiles.size() > most_named) {
    places.push_back(fmt::format("{} more", tiles.size() - most_named));
  }
  return (tiles.size() == 1 ? "tile " : "tiles ") + listed_with_and(places, "; ");
}

std::string pause_text(const MeshState& mesh) {
  constexpr const char* advice = "Press the tiles together; the match then goes on by itself.";
  if (mesh.cut_off) {
    return fmt::format(
        "This PC's tile cannot reach the parking tile: a wire between them is cut, or that has no "
        "power. {} New tiles need 'board upload' first.",
        advice);
  }
  if (!mesh.paused() || mesh.missing.size() < mesh.status.missing) {
    return {};
  }
  const bool cut = mesh.status.upset.kind == Upset::Kind::wire_cut;
  return fmt::format(
      "The parking tile cannot reach {}: {}. {}", tiles_text(mesh.missing),
      cut ? upset_text(mesh.status.upset) + ", and there is no way round" : "no wire leads there",
      advice);
}

}  // namespace rally
