// All that decides a tournament's results, and who meets whom in each of its matches.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "firmware/protocol/parameters.hpp"
#include "host/match/match_start.hpp"
#include "twin/world/table_plan.hpp"

namespace rally {

inline constexpr int max_entrants = 200;
inline constexpr int max_tournament_boards = 10'000;

struct Entrant {
  std::string name;
  std::string player;                     // a bot, or `agent_seat`
  std::map<std::string, double> weights;  // of a bot, where they are not its own
  std::vector<std::string> command;       // of an agent, as the roster has it
};

struct TournamentBoard {
  std::string name;
  std::shared_ptr<const Board> given;  // null for a generated one
  std::uint64_t seed = 0;              // of that

  // A generated one takes some milliseconds.
  [[nodiscard]] std::shared_ptr<const Board> board() const;
};

// For matches with firmware and physics.
struct TournamentWorld {
  Condition condition;
  Faults faults;
  Parameters parameters;
};

// A deal is a board and a seed. It is played as often as there are entrants, so that each of them
// has each seat once: its start and its cards.
struct Pairing {
  int deal = 0;
  int board = 0;
  std::uint64_t seed = 0;
  std::vector<int> entrants;  // by seat
};

struct TournamentPlan {
  std::vector<Entrant> entrants;
  std::vector<TournamentBoard> boards;
  int table = 2;  // seats
  int matches = 0;
  std::uint64_t seed = 1;
  int round_limit = 200;
  Variants variants;
  int starting_options = 0;
  std::chrono::milliseconds answer_limit = MatchSettings{}.answer_limit;
  std::optional<TournamentWorld> world;  // none to play by the rules alone
  std::string roster_folder;  // where the files in commands are looked for first; it is not saved

  [[nodiscard]] int matches_a_deal() const { return static_cast<int>(entrants.size()); }

  // Matches are numbered from 0.
  [[nodiscard]] int board_of(int match) const {
    return match / matches_a_deal() % static_cast<int>(boards.size());
  }
  [[nodiscard]] Pairing pairing(int match) const;

  // Without the entrants' weights and commands.
  [[nodiscard]] MatchSettings settings_for(const Pairing& pairing) const;
};

// One for each of `players`. Where `names` has none, it is named after its player.
std::vector<Entrant> entrants_for(const std::vector<std::string>& players,
                                  const std::vector<std::string>& names = {});

// What `board generate` makes of that seed.
TournamentBoard generated_board(std::uint64_t seed);

// Their seeds follow from a tournament's.
std::vector<TournamentBoard> generated_boards(int count, std::uint64_t seed);

// Null if it has none of its own. Throws std::invalid_argument for one that its player lacks.
std::shared_ptr<const BotWeights> weights_of(const Entrant& entrant);

// These throw std::invalid_argument.
void check_entrant_name(std::string_view name);
void check_entrant_player(std::string_view player);
void check_entrants(const std::vector<Entrant>& entrants);
void check_plan(const TournamentPlan& plan);

}  // namespace rally
