#include "host/board/generate/motifs.hpp"

#include <algorithm>

namespace rally {
namespace {

constexpr Edge wall{.wall = true};
constexpr Registers odd_registers{0b10101};
constexpr Registers even_registers{0b01010};

// C++ leaves the order of a call's arguments open, so no statement here draws twice.
class Designer {
 public:
  Designer(const BuildingSite& site, Random& random)
      : site_(site), board_(site.board()), random_(random) {}

  Motif belts(Floor floor) {
    if (!one_in(floor == Floor::express ? 2 : 5)) {
      return belt_run(floor);
    }
    const int width = between(3, longest_stretch() + 1);
    const int height = between(3, longest_stretch() + 1);
    return belt_loop(floor, any_field(), width, height);
  }

  Motif centrepiece(Floor floor) {
    const int most_margin = (std::min(board_.width, board_.height) - 3) / 2;
    const int margin = std::max(2, most_margin - between(0, 1 + most_margin / 4));
    if (margin > most_margin) {
      return {};
    }
    Motif motif =
        belt_loop(floor, {margin, margin}, board_.width - 2 * margin, board_.height - 2 * margin);
    motif.single = true;
    return motif;
  }

  // A rectangle, away from the rim.
  Motif patch(Floor floor, int longest) {
    const Point corner = any_field();
    const int width = between(floor == Floor::oil ? 2 : 1, longest);
    const int height = between(1, longest);
    Motif motif{.bulky = floor == Floor::pit, .elements = width * height};
    for (int number = 0; number < width * height; ++number) {
      const Point at{corner.x + number % width, corner.y + number / width};
      motif.prints.push_back({at, {.floor = floor}});
      if (outwards(at)) {
        return {};
      }
    }
    return motif;
  }

  Motif pits() { return patch(Floor::pit, std::max(2, longest_stretch() / 2)); }

  // At the end of a belt, or two that mesh.
  Motif gears() {
    const int way = random_.below(2);
    const auto gear = [&](int number) {
      return Field{.floor = (way + number) % 2 == 0 ? Floor::gear_left : Floor::gear_right};
    };
    const Point at = rather([this](Point field) { return site_.is_landing(field); });
    if (site_.is_landing(at)) {
      return {.prints = {{at, gear(0)}}, .elements = 1};
    }
    return {.prints = {{at, gear(0)}, {at.towards(any_direction()), gear(1)}}, .elements = 2};
  }

  Motif repair(bool first) {
    const Point corner{one_in(2) ? 0 : board_.width - 1, board_.height - 1};
    const Point at = first && !one_in(4) ? corner : any_field();
    return {.prints = {{at, {.floor = !first && one_in(2) ? Floor::repair2 : Floor::repair}}},
            .bulky = !first && !one_in(8),
            .elements = 1};
  }

  Motif crusher() {
    const Point at = rather([this](Point field) { return site_.is_landing(field); });
    return {.prints = {{at, {.floor = Floor::crusher, .active = any_registers()}}}, .elements = 1};
  }

  // Two that take turns.
  Motif flamers() {
    const Point at = any_field();
    return {.prints = {{at, {.floor = Floor::flamer, .active = odd_registers}},
                       {at.towards(any_direction()),
                        {.floor = Floor::flamer, .active = even_registers}}},
            .elements = 2};
  }

  Motif portals(int pairs_before) {
    if (pairs_before >= portal_colors) {
      return {};
    }
    const Field portal{.floor = Floor::portal,
                       .portal_color = static_cast<std::uint8_t>(pairs_before)};
    const Point at = any_field();
    const Point across{board_.width - 1 - at.x, board_.height - 1 - at.y};
    return {.prints = {{at, portal}, {across, portal}},
            .bulky = !one_in(8),
            .single = true,
            .elements = 2};
  }

  Motif laser() {
    const Point mount = any_field();
    const Direction way = any_direction();
    const int length = between(2, 4);
    const auto beams = static_cast<std::uint8_t>(length == 2 && one_in(2) ? between(2, 3) : 1);
    Motif motif{.fittings = {{mount, opposite(way), {.beams = beams}}}, .elements = 1};
    for (int step = 0; step < length; ++step) {
      motif.dangers.push_back(mount.towards(way, step));
      motif.fittings.push_back({motif.dangers.back(), way, step + 1 < length ? Edge{} : wall});
    }
    return motif;
  }

  // It pushes on to a belt if one is found, and never into a pit.
  Motif pusher() {
    const Direction way = any_direction();
    const Point at = rather([&](Point field) { return is_belt(field.towards(way)); });
    if (is_belt(at)) {
      return {};
    }
    return {.fittings = {{at, opposite(way), {.pusher = any_registers()}}, {at, way, {}}},
            .landings = {at.towards(way)},
            .dangers = {at},
            .elements = 1};
  }

  // In the middle of a wall, with floor on both sides.
  Motif door() {
    const Point at = any_field();
    const Direction side = any_direction();
    return {.fittings = {{at, side, {.door = any_registers()}},
                         {at.towards(turned(side, 1)), side, wall},
                         {at.towards(turned(side, -1)), side, wall}},
            .landings = {at.towards(side)},
            .elements = 1};
  }

  // A guard in the middle of a tile's outer side, a straight piece, or a corner.
  Motif walls() {
    const Point at = any_field();
    if (const auto side = outwards(at)) {
      const int along = step_x(*side) == 0 ? at.x : at.y;
      return along % fields_per_tile_side == 1
                 ? Motif{.fittings = {{at, *side, wall}}, .elements = 1}
                 : Motif{};
    }
    if (!one_in(6)) {
      return {};
    }
    const Direction side = any_direction();
    Motif motif{.fittings = {{at, side, wall}}, .elements = 2};
    if (one_in(2)) {
      motif.fittings.push_back({at, turned(side, 1), wall});
    } else {
      motif.fittings.push_back({at.towards(turned(side, 1)), side, wall});
    }
    return motif;
  }

 private:
  int between(int low, int high) { return low + random_.below(high - low + 1); }
  bool one_in(int cases) { return random_.below(cases) == 0; }
  Direction any_direction() { return all_directions[random_.below(4)]; }
  Registers any_registers() { return one_in(2) ? odd_registers : even_registers; }

  Point any_field() {
    const int x = random_.below(board_.width);
    return {x, random_.below(board_.height)};
  }

  // A field that suits, or after a few tries any.
  template <class Suits>
  Point rather(const Suits& suits) {
    Point at = any_field();
    for (int tries = 0; tries < 12 && !suits(at); ++tries) {
      at = any_field();
    }
    return at;
  }

  [[nodiscard]] int longest_stretch() const {
    return std::min(3 + std::max(board_.width, board_.height) / 6, 9);
  }

  [[nodiscard]] bool is_belt(Point at) const {
    return site_.is_floor(at) && board_.field(at)->is_belt();
  }

  // A side on which the board ends.
  [[nodiscard]] std::optional<Direction> outwards(Point at) const {
    for (const Direction side : all_directions) {
      if (!site_.is_floor(at.towards(side))) {
        return side;
      }
    }
    return std::nullopt;
  }

  static void add_belt(Motif& motif, Floor floor, Point at, Direction exit) {
    motif.prints.push_back({at, {.floor = floor, .exit = exit}});
    motif.fittings.push_back({at, exit, {}});
    ++motif.elements;
  }

  Motif belt_loop(Floor floor, Point south_west, int width, int height) {
    const bool clockwise = one_in(2);
    Motif motif{.bulky = true};
    Point at = south_west;
    Direction way = clockwise ? Direction::north : Direction::east;
    for (int side = 0; side < 4; ++side) {
      for (int left = (step_x(way) == 0 ? height : width) - 1; left > 0; --left) {
        add_belt(motif, floor, at, way);
        at = at.towards(way);
      }
      way = turned(way, clockwise ? 1 : -1);
    }
    return motif;
  }

  // It is laid against its flow, from where it ends: on open floor, or in the side of another belt.
  Motif belt_run(Floor floor) {
    const Point end =
        one_in(2) ? rather([this](Point field) { return is_belt(field); }) : any_field();
    Motif motif{.landings = {end}, .bulky = true, .joins = is_belt(end)};
    Direction way = any_direction();
    if (motif.joins && quarters_between(way, board_.field(end)->exit) % 2 == 0) {
      way = turned(way, 1);
    }
    Point at = end;
    for (int stretches = between(2, 3); stretches > 0; --stretches) {
      const int wanted = between(2, longest_stretch());
      int length = 0;
      while (length < wanted && (motif.prints.empty() || has_room(at, opposite(way)))) {
        at = at.towards(opposite(way));
        add_belt(motif, floor, at, way);
        ++length;
      }
      if (length < 2) {
        break;
      }
      way = turned(way, one_in(2) ? 1 : -1);
    }
    return motif.elements >= 4 || (motif.elements == 3 && one_in(4)) ? motif : Motif{};
  }

  [[nodiscard]] bool has_room(Point from, Direction side) const {
    return site_.has_room_for_bulk(from.towards(side));
  }

  const BuildingSite& site_;
  const Board& board_;
  Random& random_;
};

}  // namespace

Motif propose_motif(Ingredient kind, int placed, const BuildingSite& site, Random& random) {
  Designer designer(site, random);
  switch (kind) {
    case Ingredient::express:
      return designer.belts(Floor::express);
    case Ingredient::belts:
      return designer.belts(Floor::belt);
    case Ingredient::pits:
      return designer.pits();
    case Ingredient::oil:
      return designer.patch(Floor::oil, 3);
    case Ingredient::gears:
      return designer.gears();
    case Ingredient::repairs:
      return designer.repair(placed == 0);
    case Ingredient::crushers:
      return designer.crusher();
    case Ingredient::flamers:
      return designer.flamers();
    case Ingredient::portals:
      return designer.portals(placed / 2);
    case Ingredient::lasers:
      return designer.laser();
    case Ingredient::pushers:
      return designer.pusher();
    case Ingredient::doors:
      return designer.door();
    case Ingredient::walls:
      return designer.walls();
  }
  return {};
}

Motif propose_centrepiece(Floor floor, const BuildingSite& site, Random& random) {
  return Designer(site, random).centrepiece(floor);
}

}  // namespace rally
