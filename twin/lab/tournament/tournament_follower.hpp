// Reads a tournament's files in the background of a window, and again whenever they have grown.
#pragma once

#include "twin/lab/parallel.hpp"
#include "twin/lab/tournament/tournament_results.hpp"

namespace rally {

struct TournamentPicture {
  TournamentResults results;
  Standings standings;
  std::string gaps;     // as `JobFiles` words them
  std::string problem;  // why the files cannot be read any further; without results, at all

  [[nodiscard]] bool has_results() const { return !standings.entrants.empty(); }
};

class TournamentFollower {
 public:
  // Throws std::invalid_argument unless their headers are those of one tournament.
  explicit TournamentFollower(const std::vector<std::string>& files);

  // Null until they have been read once. It never waits.
  [[nodiscard]] std::shared_ptr<const TournamentPicture> latest() const { return picture_.get(); }

 private:
  void follow(const std::vector<std::string>& files, const std::stop_token& stop);

  Published<TournamentPicture> picture_;
  std::optional<BackgroundJob> job_;
};

}  // namespace rally
