#include "host/telemetry/board_sketch.hpp"

namespace rally {
namespace {

int tiles_from(int first, int last) {
  return last - first + 1;
}

}  // namespace

bool BoardSketch::plausible(const StateBegins& extent) {
  const auto fits = [](int tiles) {
    return tiles > 0 && tiles <= max_board_side / fields_per_tile_side + 1;
  };
  return fits(tiles_from(extent.south_west.x, extent.north_east.x)) &&
         fits(tiles_from(extent.south_west.y, extent.north_east.y));
}

BoardSketch::BoardSketch(const StateBegins& extent)
    : board_(extent.south_west, tiles_from(extent.south_west.x, extent.north_east.x),
             tiles_from(extent.south_west.y, extent.north_east.y)) {
  board_.parking = extent.parking;
}

void BoardSketch::add(const OutlineRow& row) {
  const TilePoint corner = board_.south_west();
  if (row.y < corner.y || row.y >= corner.y + board_.tiles_high()) {
    return;
  }
  for (int column = 0; column < board_.tiles_wide(); ++column) {
    const TilePoint at{corner.x + column, row.y};
    if ((row.tiles >> column & 1U) != 0 && board_.tile(at) == nullptr) {
      board_.set_tile(at, BoardTile{});
      unknown_tiles_.push_back(at);
    }
  }
}

void BoardSketch::add(TilePoint tile, const TileInfo& info) {
  if (std::erase(unknown_tiles_, tile) == 0) {
    return;
  }
  board_.tile(tile)->top = info.top;
  for (int number = 0; number < fields_per_tile; ++number) {
    if ((info.printed >> number & 1U) != 0) {
      unknown_fields_.push_back(field_of(tile, number));
    }
  }
}

void BoardSketch::add(const FieldInfo& info) {
  if (std::erase(unknown_fields_, info.at) > 0) {
    *board_.field(info.at) = info.field;
  }
}

bool BoardSketch::has_outline_of(const Board& board) const {
  return board.parking == board_.parking && board.tile_points() == board_.tile_points();
}

std::vector<Packet> BoardSketch::questions(std::size_t most) const {
  std::vector<Packet> packets;
  for (auto at = unknown_fields_.begin(); at != unknown_fields_.end() && packets.size() < most;
       ++at) {
    packets.push_back(encode(Address::of(*at), DescribeField{*at}));
  }
  for (auto at = unknown_tiles_.begin(); at != unknown_tiles_.end() && packets.size() < most;
       ++at) {
    packets.push_back(encode(Address::of(*at), DescribeTile{}));
  }
  return packets;
}

}  // namespace rally
