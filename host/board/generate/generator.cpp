#include "host/board/generate/generator.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <limits>

#include "firmware/rules/robot.hpp"
#include "host/board/generate/motifs.hpp"
#include "host/board/generate/pit_picture.hpp"
#include "host/board/parking.hpp"
#include "host/board/reach.hpp"
#include "host/files/input.hpp"

namespace rally {
namespace {

// The share of the densities in each attempt. The last leaves the floor bare, so it cannot fail.
constexpr std::array attempt_percents{100, 100, 100, 100, 75, 50, 25, 0};

void check_recipe(const BoardRecipe& recipe) {
  const auto [shorter, longer] = std::minmax(recipe.width, recipe.height);
  if ((shorter != 0 || longer != 0) && (shorter < min_generated_side || longer > max_board_side)) {
    refuse("a board of {0}x{1} fields cannot be made; the limits are {2}x{2} and {3}x{3}",
           recipe.width, recipe.height, min_generated_side, max_board_side);
  }
  if (recipe.docks < 0 || recipe.docks > max_robots) {
    refuse("a board has 0 to {} docks, not {}", max_robots, recipe.docks);
  }
  if (recipe.checkpoints < (recipe.docks == 0 ? 2 : 1) || recipe.checkpoints > max_checkpoints) {
    refuse("a race needs 1 to {} checkpoints, and at least 2 if there are no docks",
           max_checkpoints);
  }
  for (std::size_t kind = 0; kind < ingredients.size(); ++kind) {
    // Also false for what is not a number.
    const bool in_range =
        recipe.percent[kind] >= 0 && recipe.percent[kind] <= ingredients[kind].most_percent;
    if (!in_range) {
      refuse("the density of {} is 0 to {}, not {}", ingredients[kind].word,
             ingredients[kind].most_percent, recipe.percent[kind]);
    }
  }
}

Board bare_board(const BoardRecipe& recipe) {
  if (!recipe.picture.empty()) {
    Board board = board_from_picture(recipe.picture, recipe.width, recipe.height);
    board.name = trimmed(std::filesystem::path(recipe.picture).stem().string());
    return board;
  }
  Board board = recipe.width == 0 ? Board::plain(usual_board_side, usual_board_side)
                                  : Board::plain(recipe.width, recipe.height);
  board.name = fmt::format("Factory {}", recipe.seed);
  return board;
}

// The largest stretch of floor that hangs together.
std::vector<Point> mainland(const Board& bare) {
  Board rest = bare;
  std::vector<Point> largest;
  for (const Point start : bare.field_points()) {
    std::vector<Point> island;
    const auto sink = [&](Point at) {
      if (Field* field = rest.field(at); field != nullptr && field->floor != Floor::pit) {
        field->floor = Floor::pit;
        island.push_back(at);
      }
    };
    sink(start);
    for (std::size_t next = 0; next < island.size();) {
      const Point at = island[next++];
      std::ranges::for_each(all_directions, [&](Direction side) { sink(at.towards(side)); });
    }
    if (island.size() > largest.size()) {
      largest = std::move(island);
    }
  }
  return largest;
}

// Side by side in the south, from the middle outwards.
std::vector<Point> dock_places(std::vector<Point> land, int count) {
  const Point south = *std::ranges::min_element(land, {}, &Point::y);
  int doubled_middle = 0;
  int on_shore = 0;
  for (const Point at : land) {
    doubled_middle += at.y == south.y ? 2 * at.x : 0;
    on_shore += at.y == south.y ? 1 : 0;
  }
  doubled_middle /= on_shore;
  const auto remoteness = [&](Point at) {
    return std::tuple(std::abs(2 * at.x - doubled_middle) + 2 * max_robots * (at.y - south.y), at.x,
                      at.y);
  };
  std::ranges::partial_sort(land, land.begin() + count, {}, remoteness);
  land.resize(count);
  return land;
}

void add_ingredient(BuildingSite& site, Ingredient kind, int wanted, Random& random) {
  const int tries = wanted == 0 ? 0 : 400 + 40 * wanted;
  int placed = 0;
  if (kind == Ingredient::express && site.copies() > 1 && random.below(3) > 0) {
    const Motif loop = propose_centrepiece(Floor::express, site, random);
    placed += 2 * loop.elements <= 3 * wanted ? site.stamp(loop) : 0;
  }
  for (int tried = 0; tried < tries && placed < wanted; ++tried) {
    const bool pressed = 2 * tried > tries;
    site.set_crowded(pressed && 4 * placed < 3 * wanted);
    const Motif motif = propose_motif(kind, placed, site, random);
    const int gain = motif.elements * (motif.single ? 1 : site.copies());
    // It comes nearer to the density, or else there would be none of a kind that was asked for.
    if (gain > 0 && (gain < 2 * (wanted - placed) || (placed == 0 && pressed))) {
      placed += site.stamp(motif);
    }
  }
}

// Lower is better: out of harm's way, and with floor all round to overshoot on to.
int risk_at(const BuildingSite& site, Point at) {
  int risk = site.is_dangerous(at) ? 8 : 0;
  for (const Direction side : all_directions) {
    const Point beside = at.towards(side);
    risk += !site.is_floor(beside) ? 3 : 0;
  }
  return risk;
}

// Each lies far from the start and from those before it. False if there is no room.
bool add_checkpoints(Board& board, const BuildingSite& site, Point start, int count,
                     Random& random) {
  std::vector<WalkingDistances> from_earlier{{board, start}};
  const std::vector<Point> land = from_earlier.front().reached();
  const int jitter = 2 + (board.width + board.height) / 6;
  for (int number = 1; number <= count; ++number) {
    std::optional<Point> best;
    int best_score = std::numeric_limits<int>::min();
    for (const Point at : land) {
      const Field& field = *board.field(at);
      if (field.floor != Floor::plain || field.dock != 0 || field.checkpoint != 0 ||
          sockets_on(board, tile_of(at)) == max_sockets_per_tile) {
        continue;
      }
      int nearest = std::numeric_limits<int>::max();
      for (const WalkingDistances& distances : from_earlier) {
        nearest = std::min(nearest, distances.to(at));
      }
      const int score = nearest + random.below(jitter) - 2 * risk_at(site, at);
      if (score > best_score) {
        best = at;
        best_score = score;
      }
    }
    if (!best) {
      return false;
    }
    board.field(*best)->checkpoint = static_cast<std::uint8_t>(number);
    from_earlier.emplace_back(board, *best);
  }
  return true;
}

// `starts` are the docks, or without any the field from which checkpoints are measured.
std::optional<Board> attempt(const BoardRecipe& recipe, const Board& bare, int floor_fields,
                             const std::vector<Point>& starts, int number) {
  Random random(recipe.seed, Concern::floor, ~std::uint64_t{0} - number);
  const int most_copies = bare.width == bare.height && random.below(2) == 0 ? 4 : 2;
  BuildingSite site(bare, recipe.picture.empty() ? most_copies : 1);
  for (const Point at : starts) {
    site.reserve(at);
    site.stamp({.fittings = {{at, Direction::north, {}}},
                .landings = {at.towards(Direction::north)},
                .single = true});
  }
  for (std::size_t place = 0; place < ingredients.size(); ++place) {
    const auto kind = static_cast<Ingredient>(place);
    // Whole numbers from here on, which every machine works out alike.
    const std::int64_t per_million =
        std::llround(recipe.percent[place] * 100) * attempt_percents[number];
    const auto wanted = static_cast<int>((per_million * floor_fields + 999'999) / 1'000'000);
    add_ingredient(site, kind, kind == Ingredient::pits && !recipe.picture.empty() ? 0 : wanted,
                   random);
  }
  Board board = site.board();
  for (int dock = 0; dock < recipe.docks; ++dock) {
    board.field(starts[dock])->dock = static_cast<std::uint8_t>(dock + 1);
  }
  if (!add_checkpoints(board, site, starts.front(), recipe.checkpoints, random)) {
    return std::nullopt;
  }
  board.parking = default_parking(board);
  return findings_of(board).empty() ? std::optional(board) : std::nullopt;
}

}  // namespace

Board generate_board(const BoardRecipe& recipe) {
  check_recipe(recipe);
  const Board bare = bare_board(recipe);
  const std::vector<Point> land = mainland(bare);
  if (std::ssize(land) >= recipe.docks + recipe.checkpoints) {
    const std::vector<Point> starts = dock_places(land, std::max(recipe.docks, 1));
    const auto floor_fields = static_cast<int>(std::ranges::count_if(
        bare.field_points(), [&](Point at) { return bare.field(at)->floor != Floor::pit; }));
    for (int number = 0; number < std::ssize(attempt_percents); ++number) {
      if (std::optional<Board> board = attempt(recipe, bare, floor_fields, starts, number)) {
        return *board;
      }
    }
  }
  refuse(
      "{} fields of floor hang together, too few for {} docks and {} checkpoints; ask for fewer, "
      "or for a larger board{}",
      land.size(), recipe.docks, recipe.checkpoints,
      recipe.picture.empty() ? "" : ", or use a lighter picture (dark is pit)");
}

}  // namespace rally
