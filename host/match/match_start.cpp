#include "host/match/match_start.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <stdexcept>

#include "host/bots/bot.hpp"
#include "host/match/deck.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

std::uint8_t lives_for(const Board& board, int seats) {
  constexpr int crowd = 5;
  constexpr std::size_t large_board_fields = 720;
  return 3 + (seats >= crowd ? 1 : 0) + (board.field_points().size() >= large_board_fields ? 1 : 0);
}

void check_course(const Board& board, int seats, int course) {
  const auto docks = static_cast<int>(board.docks().size());
  if (std::ssize(board.checkpoints()) < board.fewest_checkpoints()) {
    throw std::invalid_argument(
        "the board has too few checkpoints: a race needs one, or two if there are no docks to "
        "start from; add them to the board file, or give each as --checkpoint X,Y");
  }
  if (course > std::ssize(board.checkpoints())) {
    throw std::invalid_argument(
        fmt::format("a course of {} checkpoints needs more than the {} that the board has", course,
                    board.checkpoints().size()));
  }
  if (course == 1 && docks == 0) {
    throw std::invalid_argument(
        "this board has no docks, so checkpoint 1 is the start; a course needs at least 2");
  }
  if (docks > 0 && docks < seats) {
    throw std::invalid_argument(fmt::format(
        "the board has {} docks, too few for {} seats; play with fewer seats or add docks", docks,
        seats));
  }
  const std::vector<Point> fields = board.field_points();
  const auto floor = std::count_if(fields.begin(), fields.end(),
                                   [&](Point at) { return board.field(at)->floor != Floor::pit; });
  if (floor < seats) {
    throw std::invalid_argument(
        fmt::format("the board has {} fields to stand on, too few for {} seats", floor, seats));
  }
}

}  // namespace

bool MatchSettings::has_people() const {
  return std::ranges::count(seats, human_seat) > 0;
}

bool MatchSettings::has_clients() const {
  return std::ranges::count(seats, client_seat) > 0;
}

bool MatchSettings::has_remotes() const {
  return std::ranges::count(seats, remote_seat) > 0;
}

bool MatchSettings::has_agents() const {
  return std::ranges::count(seats, agent_seat) > 0;
}

std::uint64_t secret_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

void check_settings(const MatchSettings& settings) {
  if (settings.seats.empty() || settings.seats.size() > max_robots) {
    throw std::invalid_argument(
        fmt::format("a match has 1 to {} seats, not {}", max_robots, settings.seats.size()));
  }
  for (const std::string& seat : settings.seats) {
    constexpr std::array others{human_seat, client_seat, agent_seat, remote_seat};
    if (std::ranges::count(others, seat) == 0 && std::ranges::count(bot_names, seat) == 0) {
      throw std::invalid_argument(fmt::format("a seat can be played by '{}', '{}', not by '{}'",
                                              fmt::join(bot_names, "', '"),
                                              fmt::join(others, "', '"), seat));
    }
  }
  if (settings.names.size() > settings.seats.size()) {
    throw std::invalid_argument(fmt::format("there are {} names for {} seats",
                                            settings.names.size(), settings.seats.size()));
  }
  std::ranges::for_each(settings.names, checked_name);
}

GameState starting_state(const Board& board, const MatchSettings& settings) {
  const auto seats = static_cast<int>(settings.seats.size());
  check_course(board, seats, settings.variants.course);
  const std::vector<Point> docks = board.docks();
  GameState state{{}, settings.variants};
  for (int seat = 0; seat < seats; ++seat) {
    const Point start = docks.empty() ? board.checkpoints().front() : docks[seat];
    state.robots[seat] = {.presence = Presence::waiting,
                          .at = start,
                          .lives = lives_for(board, seats),
                          .checkpoints = static_cast<std::uint8_t>(docks.empty() ? 1 : 0),
                          .archive = start};
  }
  Random random(settings.seed, Concern::option);
  for (int card = 0; card < seats * settings.starting_options; ++card) {
    if (const auto option = draw_option(random, state.robots)) {
      state.robots[card % seats].options.add(fresh_option(*option));
    }
  }
  return state;
}

}  // namespace rally
