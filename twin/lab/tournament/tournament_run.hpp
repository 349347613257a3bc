// Plays the matches of a tournament, and any one of them again.
#pragma once

#include "twin/lab/jobs/job_run.hpp"
#include "twin/lab/tournament/tournament_results.hpp"

namespace rally {

struct SessionSpec;

class TournamentRun {
 public:
  // Throws std::invalid_argument if the plan cannot be played.
  explicit TournamentRun(const TournamentPlan& plan, Shard shard = {});

  // Once. It throws as `run_job` does.
  JobProgress play(const JobControl& control);

  // Within `JobControl::progress` too, but then in the order of their ends.
  [[nodiscard]] const TournamentResults& results() const { return results_; }

 private:
  TournamentResults results_;
};

// The match on the twin, with an agent's answers in place of the agent. Throws std::runtime_error
// if this program does not play it as it was played.
SessionSpec replay_of(const TournamentPlan& plan, const MatchResult& match);

}  // namespace rally
