#include "firmware/traffic/routes.hpp"

namespace rally {
namespace {

// One word for each row of fields, so that a search needs no queue and fits a tile's stack.
class FieldSet {
 public:
  explicit FieldSet(const Bounds& bounds) : bounds_(bounds) {}

  static FieldSet all_but(const Outline& outline, Fields left_out) {
    FieldSet set(outline.bounds);
    const TilePoint first = tile_of(outline.bounds.south_west);
    const int tiles_wide = tile_of(outline.bounds.north_east).x - first.x + 1;
    for (int y = 0; y < set.height(); ++y) {
      for (int x = 0; x < tiles_wide; ++x) {
        const bool present = outline.tiles.has({first.x + x, first.y + y / fields_per_tile_side});
        set.row(y) |= std::uint64_t{present ? 7U : 0U} << (x * fields_per_tile_side);
      }
    }
    for (const Point field : left_out) {
      set.put(field, false);
    }
    return set;
  }

  [[nodiscard]] bool has(Point field) const {
    return bounds_.contains(field.x, field.y) && (rows_[slot(field)] & bit(field)) != 0;
  }

  void put(Point field, bool member) {
    if (bounds_.contains(field.x, field.y)) {
      std::uint64_t& word = rows_[slot(field)];
      word = member ? word | bit(field) : word & ~bit(field);
    }
  }

  [[nodiscard]] int height() const { return bounds_.north_east.y - bounds_.south_west.y + 1; }

  // Rows -1 and `height()` exist, and are empty.
  std::uint64_t& row(int y) { return rows_[y + 1]; }

 private:
  [[nodiscard]] int slot(Point field) const { return field.y - bounds_.south_west.y + 1; }
  [[nodiscard]] std::uint64_t bit(Point field) const {
    return std::uint64_t{1} << (field.x - bounds_.south_west.x);
  }

  Bounds bounds_;
  std::array<std::uint64_t, max_table_side + 2> rows_{};
};

// A breadth-first search from the goals. A field's distance is kept only modulo 3, which is
// enough to tell the neighbour that is nearer from the one that is further.
class Wave {
 public:
  Wave(const Outline& outline, const FieldSet& goals, Fields blocked)
      : open_(FieldSet::all_but(outline, blocked)),
        layers_{goals, FieldSet(outline.bounds), FieldSet(outline.bounds)} {
    for (int y = 0; y < open_.height(); ++y) {
      layers_[0].row(y) &= open_.row(y);
      open_.row(y) &= ~layers_[0].row(y);
    }
  }

  std::optional<Route> route_from(Point start) {
    open_.put(start, !layers_[0].has(start));
    int distance = 0;
    for (; !layer(distance).has(start); ++distance) {
      if (!spread(layer(distance), layer(distance + 1))) {
        return std::nullopt;
      }
    }
    Route route;
    route.add(start);
    for (std::optional<Direction> heading; distance > 0; --distance) {
      heading = way_on(route.back(), distance, heading);
      if (!route.add(route.back().towards(*heading))) {
        break;
      }
    }
    return route;
  }

 private:
  FieldSet& layer(int distance) { return layers_[distance % 3]; }

  bool spread(FieldSet& from, FieldSet& to) {
    std::uint64_t any = 0;
    for (int y = 0; y < open_.height(); ++y) {
      const std::uint64_t near =
          from.row(y) << 1 | from.row(y) >> 1 | from.row(y - 1) | from.row(y + 1);
      const std::uint64_t reached = near & open_.row(y);
      open_.row(y) &= ~reached;
      to.row(y) |= reached;
      any |= reached;
    }
    return any != 0;
  }

  // Straight on while that leads nearer, and otherwise the way that leads nearer for longest.
  Direction way_on(Point from, int distance, std::optional<Direction> heading) {
    Direction best = Direction::north;
    int longest = 0;
    for (const Direction direction : all_directions) {
      int run = 0;
      while (run < distance && layer(distance - run - 1).has(from.towards(direction, run + 1))) {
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

  FieldSet open_;
  std::array<FieldSet, 3> layers_;
};

}  // namespace

std::optional<Route> route_to(const Outline& outline, Point start, Point goal, Fields blocked) {
  FieldSet goals(outline.bounds);
  goals.put(goal, true);
  return Wave(outline, goals, blocked).route_from(start);
}

std::optional<Route> route_out(const Outline& outline, Point start, Fields unwanted,
                               Fields blocked) {
  return Wave(outline, FieldSet::all_but(outline, unwanted), blocked).route_from(start);
}

Direction direction_between(Point from, Point to) {
  if (from.x == to.x) {
    return to.y > from.y ? Direction::north : Direction::south;
  }
  return to.x > from.x ? Direction::east : Direction::west;
}

}  // namespace rally
