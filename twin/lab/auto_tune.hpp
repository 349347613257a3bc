// Searches for the fastest parameters within a stray budget, and confirms them on fresh seeds.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "twin/lab/drive_statistics.hpp"
#include "twin/lab/standard_drive.hpp"

namespace rally {

struct TuneRequest {
  Condition condition = typical_condition;
  Parameters start;  // its correction is kept, and only what matters to that one is searched
  // The share of moves that may stray. A move on which the robot is lost counts as one too.
  double budget = 1e-4;
  std::uint64_t seed = 1;
  double effort = 1;  // scales the search; 1 takes about a minute on two cores
  int threads = 0;    // 0 for as many as there are cores; the result does not depend on it
};

struct TuneResult {
  // The start, unless another set did better on fresh seeds. If the start is within the budget,
  // better is within it too, and faster. If not, better is straying less.
  Parameters parameters;
  bool improved = false;
  bool within_budget = false;      // `parameters` are, with 95 % confidence
  bool cancelled = false;          // then the start is kept, and the figures may be of no moves
  DriveStatistics before;          // of the start, on the fresh seeds
  DriveStatistics after;           // of `parameters`, on the same
  std::string verdict;             // a sentence or two for the user
  std::vector<std::string> notes;  // what to bear in mind, in sentences
};

struct TuneProgress {
  double share = 0;      // from 0 to 1
  std::string activity;  // in a few words
};

// Confirming a smaller budget would take hours.
inline constexpr double least_stray_budget = 1e-6;
inline constexpr double most_stray_budget = 0.5;
inline constexpr double least_tune_effort = 0.01;
inline constexpr double most_tune_effort = 100;

// Throws std::invalid_argument if the budget or the effort is out of range.
void check_tune_request(const TuneRequest& request);

// The rule of `TuneResult::parameters`. Any doubt about the proposal counts against it.
bool did_better(const DriveStatistics& proposal, const DriveStatistics& start, double budget);

// Checks the request, blocks, and reports progress on the calling thread.
TuneResult auto_tune(
    const TuneRequest& request, const std::stop_token& stop = {},
    const std::function<void(const TuneProgress&)>& report = [](const TuneProgress&) {});

// The same search in the background, at low priority. No call waits for it.
class BackgroundTune {
 public:
  // Starts at once. Throws as `auto_tune` does.
  explicit BackgroundTune(const TuneRequest& request);

  // Cancels the search. It waits only for the runs under way, which take a few milliseconds.
  ~BackgroundTune();
  BackgroundTune(const BackgroundTune&) = delete;
  BackgroundTune& operator=(const BackgroundTune&) = delete;

  [[nodiscard]] TuneProgress progress() const;

  // Null until the search has ended.
  [[nodiscard]] std::shared_ptr<const TuneResult> result() const;

 private:
  struct Work;
  std::unique_ptr<Work> work_;
};

}  // namespace rally
