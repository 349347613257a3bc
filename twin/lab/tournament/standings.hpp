// What the matches of a tournament add up to. It does not depend on their order.
#pragma once

#include <span>

#include "twin/lab/drive_statistics.hpp"
#include "twin/lab/tournament/match_result.hpp"
#include "twin/lab/tournament/tournament_plan.hpp"

namespace rally {

struct WinCount {
  int matches = 0;
  int wins = 0;

  void add(bool won) {
    ++matches;
    wins += won ? 1 : 0;
  }

  [[nodiscard]] double share() const { return matches > 0 ? 1.0 * wins / matches : 0; }
};

// Matches of one deal share their cards and so are not independent. Each interval follows from how
// much the deals differ, and is never narrower than that of independent matches.
struct EntrantStanding {
  int entrant = 0;
  WinCount all;
  Measured win_rate{0, 0, 1};
  double mean_place = 0;
  std::int64_t errors = 0;
  std::string first_error;
  int first_error_match = 0;
  std::array<WinCount, max_robots> by_seat{};
  std::vector<WinCount> by_board;  // empty if there are more boards than `max_tallied_boards`
  std::vector<WinCount> so_far;    // at each of `Standings::milestones`
};

inline constexpr std::size_t max_tallied_boards = 40;

// How one entrant fared against another at the same table.
struct HeadToHead {
  int ahead = 0;
  int level = 0;
  int behind = 0;
  Measured score{0, 0, 1};  // the share of ahead, with level as a half

  [[nodiscard]] int matches() const { return ahead + level + behind; }
};

struct Standings {
  int matches = 0;
  int deals = 0;
  std::int64_t rounds = 0;
  int ties = 0;        // matches without a winner
  int unfinished = 0;  // in which nobody completed the course
  std::uint64_t digest = 0;
  std::optional<TwinFaults> faults;
  std::vector<EntrantStanding> entrants;  // in the roster's order
  std::vector<int> ranking;               // of those, the highest win rate first
  std::vector<HeadToHead> meetings;
  std::vector<int> milestones;  // numbers of matches, at the ends of up to about 200 deals

  [[nodiscard]] const HeadToHead& between(int entrant, int rival) const {
    return meetings[entrant * entrants.size() + rival];
  }
};

// `matches` are by rising number.
Standings standings_of(const TournamentPlan& plan, std::span<const MatchResult> matches);

}  // namespace rally
