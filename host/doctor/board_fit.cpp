#include "host/doctor/board_fit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <tuple>

#include "host/board/board_places.hpp"
#include "host/telemetry/mesh_state.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

// Those that put the most tiles of the table on tiles of the board.
std::vector<BoardFit> best_overlaps(const Board& board, const std::vector<TilePoint>& table) {
  std::map<std::tuple<int, int, int>, int> overlaps;
  int most = 0;
  for (int quarters = 0; quarters < 4; ++quarters) {
    for (const TilePoint wanted : board.tile_points()) {
      for (const TilePoint tile : table) {
        const TilePoint at = BoardFit{quarters}.on_board(tile);
        most = std::max(most, ++overlaps[{quarters, wanted.x - at.x, wanted.y - at.y}]);
      }
    }
  }
  std::vector<BoardFit> fits;
  for (const auto& [way, overlap] : overlaps) {
    if (overlap == most) {
      const auto [quarters, x, y] = way;
      fits.push_back({quarters, {x, y}});
    }
  }
  return fits;
}

std::vector<TilePoint> spare_tiles(const Board& board, const std::vector<TilePoint>& table,
                                   const BoardFit& fit) {
  std::vector<TilePoint> spare = table;
  std::erase_if(spare, [&](TilePoint tile) { return board.tile(fit.on_board(tile)) != nullptr; });
  return spare;
}

[[noreturn]] void refuse_shape(const Board& board, const std::vector<TilePoint>& table,
                               const BoardFit& fit) {
  std::vector<TilePoint> missing = board.tile_points();
  const auto needed = static_cast<int>(missing.size());
  for (const TilePoint tile : table) {
    std::erase(missing, fit.on_board(tile));
  }
  std::vector<TilePoint> spare = spare_tiles(board, table, fit);
  std::ranges::transform(spare, spare.begin(), [&](TilePoint tile) { return fit.on_board(tile); });
  std::string how = missing.empty() ? "" : "it lacks " + tiles_text(missing);
  if (spare.size() != 1) {
    how += how.empty() ? "" : ", and ";
    how += spare.empty() ? "it needs one more tile on any free edge, as the parking tile"
                         : "only one of " + tiles_text(spare) + " may stay, as the parking tile";
  }
  throw std::runtime_error(fmt::format(
      "the table does not fit: it has {}, and the board takes {} and a parking tile. Counted in "
      "tiles from the board's south-west corner, {}. A tile that is not pressed on is not seen",
      counted(static_cast<int>(table.size()), "tile"), needed, how));
}

}  // namespace

TilePoint BoardFit::on_board(TilePoint tile) const {
  for (int turn = 0; turn < quarters; ++turn) {
    tile = {tile.y, -tile.x};
  }
  return {tile.x + shift.x, tile.y + shift.y};
}

BoardFit fit_board(const Board& board, const std::vector<TilePoint>& table, bool has_parking_tile,
                   std::optional<TilePoint> parking) {
  std::vector<BoardFit> fits = best_overlaps(board, table);
  for (BoardFit& fit : fits) {
    const std::vector<TilePoint> spare = spare_tiles(board, table, fit);
    fit.parking = spare.empty() || std::ranges::count(spare, table.front()) > 0 ? table.front()
                                                                                : spare.front();
  }
  const auto rank = [&](const BoardFit& fit) {
    const TilePoint at = fit.on_board(fit.parking);
    const bool moves_root = fit.parking != table.front();
    return std::tuple(parking && at != parking, has_parking_tile && moves_root, at != board.parking,
                      has_parking_tile && fit.quarters != 0, steps_apart(at, board.parking),
                      moves_root);
  };
  const BoardFit best = std::ranges::min(fits, {}, rank);
  if (table.size() != board.tile_points().size() + 1 ||
      spare_tiles(board, table, best).size() != 1) {
    refuse_shape(board, table, best);
  }
  if (parking && best.on_board(best.parking) != parking) {
    std::vector<TilePoint> places(fits.size());
    std::ranges::transform(fits, places.begin(),
                           [](const BoardFit& fit) { return fit.on_board(fit.parking); });
    throw std::runtime_error(fmt::format(
        "on this table the parking tile cannot be {}; the places that fit are those of {}",
        tiles_text({*parking}), tiles_text(places)));
  }
  return best;
}

}  // namespace rally
