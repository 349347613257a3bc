// Gives the tiles their fields, and reads them back.
#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "firmware/protocol/setup_messages.hpp"
#include "firmware/rules/turned_fields.hpp"
#include "host/board/board_places.hpp"
#include "host/board/edit/board_document.hpp"
#include "host/doctor/board_fit.hpp"
#include "host/doctor/doctor.hpp"
#include "host/doctor/visit.hpp"
#include "host/telemetry/mesh_state.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

void store(Visit& visit, TilePoint at, const StoreTile& order) {
  visit.order(at, order, [at](const TileChecked& checked) {
    if (checked.refused) {
      throw std::runtime_error(tiles_text({at}) + " cannot write its flash; replace it");
    }
  });
}

Board outline_of(const std::vector<CheckedTile>& tiles) {
  Bounds bounds;
  for (auto tile = tiles.begin() + 1; tile != tiles.end(); ++tile) {
    bounds.include(tile->at);
  }
  const TilePoint south_west = tile_of(bounds.south_west);
  const TilePoint north_east = tile_of(bounds.north_east);
  Board board(south_west, north_east.x - south_west.x + 1, north_east.y - south_west.y + 1);
  board.parking = tiles.front().at;
  for (auto tile = tiles.begin() + 1; tile != tiles.end(); ++tile) {
    board.set_tile(tile->at, BoardTile{tile->top});
  }
  return board;
}

}  // namespace

void fit_table(Visit& visit) {
  need_all_tiles(visit);
  const Board& board = *visit.request.board;
  std::vector<TilePoint> table(visit.page.tiles.size());
  std::ranges::transform(visit.page.tiles, table.begin(), &CheckedTile::at);
  visit.fit = fit_board(board, table, visit.page.has_parking_tile, visit.request.tile);
  const TilePoint parking = visit.fit.on_board(visit.fit.parking);
  if (parking != board.parking && !visit.request.tile) {
    visit.page.notes.push_back(fmt::format(
        "The parking tile is {}, where the file has it as {}. If the printed faces lie another way "
        "round, name its place with --parking.",
        tiles_text({parking}), tiles_text({board.parking})));
  }
}

// A tile takes its fields as they lie now, and turns them to its own top side itself.
void write_fields(Visit& visit) {
  const BoardFit& fit = visit.fit;
  for (const CheckedTile& tile : visit.page.tiles) {
    const BoardTile* print = visit.request.board->tile(fit.on_board(tile.at));
    const TileFields fields =
        print != nullptr ? turned(print->fields, -fit.quarters) : TileFields{};
    for (int number = 0; number < fields_per_tile; ++number) {
      if (fields[number] != Field{} || has_field(tile.printed, number)) {
        visit.order(tile.at, SetField{field_of(tile.at, number), fields[number]});
      }
    }
  }
}

// The new parking tile comes last, so that a loss of power cannot leave two.
void store_tiles(Visit& visit) {
  for (const CheckedTile& tile : visit.page.tiles) {
    if (tile.at != visit.fit.parking) {
      store(visit, tile.at, {});
    }
  }
}

void store_parking_tile(Visit& visit) {
  const BoardFit& fit = visit.fit;
  store(visit, fit.parking,
        {true, fit.on_board(fit.parking), turned(visit.tile(fit.parking)->top, fit.quarters)});
}

void read_fields(Visit& visit) {
  need_all_tiles(visit);
  const std::vector<CheckedTile>& tiles = visit.page.tiles;
  if (!visit.page.has_parking_tile || tiles.size() == 1) {
    throw std::runtime_error(tiles.size() == 1
                                 ? "only one tile answers; press the tiles together"
                                 : "the table has no parking tile, and so no board; give it one "
                                   "with 'board upload'");
  }
  const auto board = std::make_shared<Board>(outline_of(tiles));
  visit.read = board;
  for (const Point at : board->field_points()) {
    if (has_field(visit.tile(tile_of(at))->printed, number_in_tile(at))) {
      visit.ask(tile_of(at), encode(Address{}, DescribeField{at}),
                [board, at](const Packet& packet) {
                  const auto info = decode<FieldInfo>(packet);
                  if (info && info->at == at) {
                    *board->field(at) = info->field;
                  }
                  return info && info->at == at;
                });
    }
  }
}

void save_download(const CheckupPage& page, const std::string& file) {
  Board board = *page.board;
  board.name = std::filesystem::path(file).stem();
  save_board_file(board, file);
}

// The tiles have restarted, so what they have told is from their flash.
void verify_upload(Visit& visit) {
  const Board& wanted = *visit.request.board;
  const Board& read = *visit.read;
  if (read.tile_points() != wanted.tile_points() ||
      read.parking != visit.fit.on_board(visit.fit.parking)) {
    throw std::runtime_error(
        "after their restart the tiles do not lie as they did; press them together, and upload "
        "again");
  }
  if (const auto at = first_different_field(wanted, read)) {
    throw std::runtime_error(fmt::format("{} has not kept field {}; upload again",
                                         tiles_text({tile_of(*at)}), place_text(*at)));
  }
}

}  // namespace rally
