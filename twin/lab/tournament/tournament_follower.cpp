#include "twin/lab/tournament/tournament_follower.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>

namespace rally {

TournamentFollower::TournamentFollower(const std::vector<std::string>& files) {
  const JobFiles headers(files, tournament_job);
  job_.emplace([this, files](const std::stop_token& stop) {
    try {
      follow(files, stop);
    } catch (const std::exception& error) {
      TournamentPicture last = latest() ? *latest() : TournamentPicture{};
      last.problem = error.what();
      picture_.set(std::move(last));
    }
  });
}

void TournamentFollower::follow(const std::vector<std::string>& files,
                                const std::stop_token& stop) {
  using Clock = std::chrono::steady_clock;
  TournamentFiles reader(files);
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any never_told;
  for (bool first = true; !stop.stop_requested(); first = false) {
    const Clock::time_point begun = Clock::now();
    if (reader.read_on() || first) {
      const TournamentResults& results = reader.results();
      picture_.set({results, standings_of(results.plan, results.matches), reader.gaps()});
      if (std::ssize(results.matches) == results.plan.matches) {
        return;
      }
    }
    // However long the files are, the tournament keeps nine tenths of the time.
    const auto rest =
        std::max<Clock::duration>(std::chrono::milliseconds(500), 9 * (Clock::now() - begun));
    never_told.wait_for(lock, stop, rest, [] { return false; });
  }
}

}  // namespace rally
