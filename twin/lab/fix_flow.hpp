// "Fix this robot": measure it, fit the twin to it, tune on that twin, write the result, verify it
// and roll back if it got worse. It knows a board only by snapshots and commands, so it serves a
// real one and the twin alike.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "host/session/snapshot.hpp"

namespace rally {

// Fewer moves say too little about a robot.
inline constexpr int least_fix_moves = 40;

struct FixRequest {
  Seat seat = 0;
  int moves = 200;  // of each test drive
  std::uint64_t seed = 1;
  double budget = 1e-4;  // these three are the search's, as in `TuneRequest`
  double effort = 1;
  int threads = 0;
};

enum class FixStep : std::uint8_t { measure, fit, tune, write, verify, roll_back, done };

// In the order of `FixStep`.
inline constexpr std::array fix_step_names{"Measure", "Fit",       "Tune", "Write",
                                           "Verify",  "Roll back", "Done"};

// With any but `improved` the robot has its old values, unless the headline says that they could
// not be written back.
enum class FixOutcome : std::uint8_t { improved, unchanged, rolled_back, cancelled, failed };

struct FixStatus {
  FixStep step = FixStep::measure;
  double progress = 0;                // of this step, from 0 to 1
  std::string headline;               // what is going on, or how it ended, in a sentence or two
  std::vector<std::string> findings;  // sentences, in the order in which they were found
  std::optional<FixOutcome> outcome;  // once the step is `done`
  Parameters before;                  // what the robot had
  std::optional<Parameters> proposed;
  bool can_store = false;  // the offer to keep the new values when the robot is switched off
  bool stored = false;
};

class FixFlow {
 public:
  // Throws std::invalid_argument if the request is out of range.
  explicit FixFlow(const FixRequest& request);

  // Only `cancel` and further updates give a robot its old values back: keep the flow until done.
  ~FixFlow();
  FixFlow(const FixFlow&) = delete;
  FixFlow& operator=(const FixFlow&) = delete;

  // Call it often, with the latest snapshot, also after the end if `store` was called. It never
  // waits.
  void update(const Snapshot& snapshot, const CommandSink& send);

  // The updates that follow stop the test drive, write the old values back, and end the flow.
  void cancel();

  // Takes up the offer of `FixStatus::can_store`.
  void store();

  [[nodiscard]] const FixStatus& status() const;

 private:
  class Steps;
  std::unique_ptr<Steps> steps_;
};

}  // namespace rally
