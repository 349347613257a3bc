#include "twin/lab/tournament/tournament_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "firmware/protocol/lineup.hpp"
#include "host/board/generate/generator.hpp"
#include "host/bots/bot.hpp"
#include "host/bots/weights.hpp"
#include "host/files/input.hpp"
#include "host/parameters/settings_file.hpp"
#include "twin/lab/jobs/job_header.hpp"
#include "twin/lab/tournament/tournament_wording.hpp"

namespace rally {
namespace {

constexpr std::size_t max_entrant_name_bytes = 60;

// Tells apart the streams that follow from a tournament's seed.
enum class Draw : std::uint64_t { seed, offsets, board };

Random stream(std::uint64_t seed, Draw draw, int number) {
  return {seed, Concern::rematch, static_cast<std::uint64_t>(draw) << 32U | (number + 1U)};
}

// How far down the roster each seat's entrant is from that of the first seat. A cycle of deals uses
// no distance twice, so at tables of two it is a round robin with both orders of the seats.
std::vector<int> seat_offsets(const TournamentPlan& plan, int deal) {
  std::vector<int> distances(plan.entrants.size() - 1);
  std::iota(distances.begin(), distances.end(), 1);
  const int others = plan.table - 1;
  const int deals_a_cycle = static_cast<int>(distances.size()) / others;
  Random random = stream(plan.seed, Draw::offsets, deal / deals_a_cycle);
  for (int left = static_cast<int>(distances.size()); left > 1; --left) {
    std::swap(distances[left - 1], distances[random.below(left)]);
  }
  std::vector<int> offsets{0};
  std::copy_n(distances.begin() + deal % deals_a_cycle * others, others,
              std::back_inserter(offsets));
  return offsets;
}

}  // namespace

std::shared_ptr<const Board> TournamentBoard::board() const {
  return given ? given : std::make_shared<const Board>(generate_board({.seed = seed}));
}

Pairing TournamentPlan::pairing(int match) const {
  const int deal = match / matches_a_deal();
  // Spreadsheets and many readers of JSON keep 15 digits.
  Pairing pairing{deal, board_of(match), stream(seed, Draw::seed, deal).next() >> 16U,
                  seat_offsets(*this, deal)};
  for (int& entrant : pairing.entrants) {
    entrant = (entrant + match) % matches_a_deal();
  }
  return pairing;
}

MatchSettings TournamentPlan::settings_for(const Pairing& pairing) const {
  MatchSettings settings{.seats = {},
                         .seed = pairing.seed,
                         .round_limit = round_limit,
                         .variants = variants,
                         .starting_options = starting_options,
                         .answer_limit = answer_limit};
  for (const int entrant : pairing.entrants) {
    settings.seats.push_back(entrants[entrant].player);
    settings.names.push_back(shortened_name(entrants[entrant].name, max_name_bytes));
  }
  return settings;
}

std::vector<Entrant> entrants_for(const std::vector<std::string>& players,
                                  const std::vector<std::string>& names) {
  if (names.size() > players.size()) {
    refuse("there are {} names for {} seats", names.size(), players.size());
  }
  std::vector<Entrant> entrants;
  std::map<std::string, int> earlier;
  for (const std::string& player : players) {
    const int number = ++earlier[player];
    std::string name = entrants.size() < names.size() ? names[entrants.size()] : "";
    if (name.empty()) {
      name =
          std::ranges::count(players, player) > 1 ? fmt::format("{} {}", player, number) : player;
    }
    entrants.push_back({name, player});
  }
  return entrants;
}

TournamentBoard generated_board(std::uint64_t seed) {
  return {fmt::format("Generated {}", seed), nullptr, seed};
}

std::vector<TournamentBoard> generated_boards(int count, std::uint64_t seed) {
  // They start far from the small seeds that people type, and that bots are tuned on.
  const std::uint64_t first = 1'000'000 + stream(seed, Draw::board, 0).below(900'000'000);
  std::vector<TournamentBoard> boards;
  for (std::uint64_t own = first; own < first + count; ++own) {
    boards.push_back(generated_board(own));
  }
  return boards;
}

std::shared_ptr<const BotWeights> weights_of(const Entrant& entrant) {
  if (entrant.weights.empty()) {
    return nullptr;
  }
  const auto weights = std::make_shared<BotWeights>();
  for (const auto& [name, value] : entrant.weights) {
    apply_setting(*weights, {.name = name, .number = value});
    if (const WeightInfo& weight = *std::ranges::find(weight_table, name, &WeightInfo::name);
        entrant.player == agent_seat || !weight.counts_for(entrant.player)) {
      refuse("'{}' has no weight {}; remove it", entrant.player, excerpt(name));
    }
  }
  return weights;
}

void check_entrant_name(std::string_view name) {
  const auto is_control = [](unsigned char byte) { return byte < ' ' || byte == 0x7f; };
  if (trimmed(name).empty() || name.size() > max_entrant_name_bytes ||
      std::ranges::any_of(name, is_control)) {
    refuse("{} is no name for an entrant; give 1 to {} plain letters on one line", excerpt(name),
           max_entrant_name_bytes);
  }
}

void check_entrant_player(std::string_view player) {
  if (player != agent_seat && std::ranges::count(bot_names, player) == 0) {
    refuse("an entrant is one of the bots '{}' or an '{}' with a command, not {}",
           fmt::join(bot_names, "', '"), agent_seat, excerpt(player));
  }
}

void check_entrants(const std::vector<Entrant>& entrants) {
  if (entrants.size() < 2 || entrants.size() > max_entrants) {
    refuse("a tournament has 2 to {} entrants, not {}", max_entrants, entrants.size());
  }
  std::set<std::string> names;
  for (const Entrant& entrant : entrants) {
    check_entrant_name(entrant.name);
    check_entrant_player(entrant.player);
    within(excerpt(entrant.name), [&] { weights_of(entrant); });
    if (!names.insert(entrant.name).second) {
      refuse("two entrants are called {}; give each a name of its own", excerpt(entrant.name));
    }
  }
}

void check_plan(const TournamentPlan& plan) {
  check_entrants(plan.entrants);
  if (const int most = std::min(max_robots, plan.matches_a_deal());
      plan.table < 2 || plan.table > most) {
    refuse("a table for these {} entrants has 2 to {} seats, not {}; set it with --table",
           plan.entrants.size(), most, plan.table);
  }
  if (plan.boards.empty() || plan.boards.size() > max_tournament_boards) {
    refuse("a tournament has 1 to {} boards, not {}", max_tournament_boards, plan.boards.size());
  }
  if (plan.matches < 1 || plan.matches > max_job_items || plan.round_limit < 1 ||
      plan.round_limit > max_round_limit || plan.starting_options < 0 ||
      plan.starting_options > max_held_options) {
    refuse("its number of matches, rounds or option cards is out of range");
  }
  // Generated boards all have the same number of docks and checkpoints.
  const MatchSettings settings = plan.settings_for(plan.pairing(0));
  bool generated_checked = false;
  for (const TournamentBoard& board : plan.boards) {
    if (board.given || !std::exchange(generated_checked, true)) {
      within(excerpt(board.name), [&] { starting_state(*board.board(), settings); });
    }
  }
}

}  // namespace rally
