#include "firmware/traffic/routes.hpp"

#include <algorithm>
#include <utility>

namespace rally {
namespace {

// A breadth-first search from the goals, with one word for each row of fields, so that it needs no
// queue and fits a tile's stack. A field's distance is kept only modulo 3, which is enough to tell
// the neighbour that is nearer from the one that is further: two bits a field, 0 for not reached.
class Wave {
 public:
  Wave(const Outline& outline, Point start, Fields blocked)
      : bounds_(outline.bounds), start_(start), blocked_(blocked) {
    const TilePoint first = tile_of(bounds_.south_west);
    const TilePoint last = tile_of(bounds_.north_east);
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = last.x; x >= first.x; --x) {
        Row& fields = table_[y - first.y];
        fields = fields << fields_per_tile_side | (outline.tiles.has({x, y}) ? 7U : 0U);
      }
    }
  }

  void aim_at(Point goal) {
    if (bounds_.contains(goal.x, goal.y)) {
      reach(row_of(goal), bit(goal), 0);
    }
  }

  void aim_at_all_but(Fields unwanted) {
    for (int y = 0; y < height(); ++y) {
      reach(y, ~bits_in_row(unwanted, y), 0);
    }
  }

  std::optional<Route> route(std::optional<Direction> heading) {
    int distance = 0;
    for (; !lies_at(start_, distance); ++distance) {
      if (!spread(distance)) {
        return std::nullopt;
      }
    }
    Route route;
    route.add(start_);
    for (; distance > 0; --distance) {
      heading = way_on(route.back(), distance, heading);
      if (!route.add(route.back().towards(*heading))) {
        break;
      }
    }
    return route;
  }

 private:
  using Row = std::uint64_t;

  // The rows in which the last step reached a field.
  struct Front {
    int south = max_table_side;
    int north = -1;
  };

  [[nodiscard]] int height() const { return row_of(bounds_.north_east) + 1; }
  [[nodiscard]] int row_of(Point field) const { return field.y - bounds_.south_west.y; }
  [[nodiscard]] Row bit(Point field) const { return Row{1} << (field.x - bounds_.south_west.x); }

  [[nodiscard]] Row bits_in_row(Fields fields, int y) const {
    Row bits = 0;
    for (const Point field : fields) {
      bits |= row_of(field) == y && bounds_.contains(field.x, field.y) ? bit(field) : 0;
    }
    return bits;
  }

  [[nodiscard]] Row layer(int y, int distance) const {
    if (y < 0 || y >= height()) {
      return 0;
    }
    const int mark = distance % 3 + 1;
    return ((mark & 1) != 0 ? low_[y] : ~low_[y]) & ((mark & 2) != 0 ? high_[y] : ~high_[y]);
  }

  [[nodiscard]] bool lies_at(Point field, int distance) const {
    return bounds_.contains(field.x, field.y) && (layer(row_of(field), distance) & bit(field)) != 0;
  }

  // Marks those of `fields` that are on the table, free and not reached yet.
  void reach(int y, Row fields, int distance) {
    fields &= table_[y / fields_per_tile_side] & ~(low_[y] | high_[y]);
    if (fields != 0) {
      fields &= ~bits_in_row(blocked_, y) | bits_in_row({&start_, 1}, y);
    }
    if (fields != 0) {
      const int mark = distance % 3 + 1;
      low_[y] |= (mark & 1) != 0 ? fields : 0;
      high_[y] |= (mark & 2) != 0 ? fields : 0;
      front_ = {std::min(front_.south, y), std::max(front_.north, y)};
    }
  }

  bool spread(int distance) {
    const Front front = std::exchange(front_, {});
    for (int y = std::max(front.south - 1, 0); y <= front.north + 1 && y < height(); ++y) {
      const Row here = layer(y, distance);
      reach(y, here << 1 | here >> 1 | layer(y - 1, distance) | layer(y + 1, distance),
            distance + 1);
    }
    return front_.north >= 0;
  }

  // Straight on while that leads nearer, and otherwise the way that leads nearer for longest.
  [[nodiscard]] Direction way_on(Point from, int distance, std::optional<Direction> heading) const {
    Direction best = Direction::north;
    int longest = 0;
    for (const Direction direction : all_directions) {
      int run = 0;
      while (run < distance && lies_at(from.towards(direction, run + 1), distance - run - 1)) {
        ++run;
      }
      if (run > 0 && direction == heading) {
        return direction;
      }
      if (run > longest) {
        longest = run;
        best = direction;
      }
    }
    return best;
  }

  Bounds bounds_;
  Point start_;
  Fields blocked_;
  Front front_;
  std::array<Row, max_table_side / fields_per_tile_side> table_{};  // by row of tiles
  std::array<Row, max_table_side> low_{};
  std::array<Row, max_table_side> high_{};
};

}  // namespace

std::optional<Route> route_to(const Outline& outline, Point start, Point goal, Fields blocked,
                              std::optional<Direction> heading) {
  Wave wave(outline, start, blocked);
  wave.aim_at(goal);
  return wave.route(heading);
}

std::optional<Route> route_out(const Outline& outline, Point start, Fields unwanted,
                               Fields blocked) {
  Wave wave(outline, start, blocked);
  wave.aim_at_all_but(unwanted);
  return wave.route(std::nullopt);
}

Direction direction_between(Point from, Point to) {
  if (from.x == to.x) {
    return to.y > from.y ? Direction::north : Direction::south;
  }
  return to.x > from.x ? Direction::east : Direction::west;
}

}  // namespace rally
