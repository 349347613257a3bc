// A tournament's standings on a terminal.
#pragma once

#include "twin/lab/tournament/tournament_results.hpp"

namespace rally {

void print_leaderboard(const TournamentResults& results, bool json);

// Who is ahead while matches are being added, and any errors, for the line of progress.
class LeaderRemark {
 public:
  explicit LeaderRemark(const TournamentResults& results)
      : results_(results), counts_(results.plan.entrants.size()) {}

  std::string operator()();

 private:
  const TournamentResults& results_;
  std::vector<WinCount> counts_;
  std::size_t counted_ = 0;
  std::int64_t errors_ = 0;
};

}  // namespace rally
