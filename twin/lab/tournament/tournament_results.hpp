// The matches of a tournament, as far as they have been played, and their files.
#pragma once

#include "twin/lab/jobs/job_files.hpp"
#include "twin/lab/tournament/standings.hpp"

namespace rally {

inline constexpr JobKind tournament_job{"tournament", "match", "matches"};

struct TournamentResults {
  JobHeader header;
  TournamentPlan plan;
  std::vector<MatchResult> matches;  // by rising number, once sorted

  // As a `LineTaker`.
  int take(std::string_view line);
  void sort();

  // Null if it has not been played.
  [[nodiscard]] const MatchResult* find(int number) const;

  // As the file of a tournament that was never split.
  [[nodiscard]] std::string merged_lines() const;

  // A row for each seat of each match.
  [[nodiscard]] std::string csv() const;
};

// Merges shards. It throws as `JobFiles` does.
class TournamentFiles {
 public:
  explicit TournamentFiles(const std::vector<std::string>& files);

  // True if the files have grown since the last call.
  bool read_on();

  [[nodiscard]] const TournamentResults& results() const { return results_; }
  [[nodiscard]] std::string gaps() const { return files_.gaps(); }

 private:
  JobFiles files_;
  TournamentResults results_;
};

}  // namespace rally
