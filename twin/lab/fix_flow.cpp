#include "twin/lab/fix_flow.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "host/files/input.hpp"
#include "host/parameters/parameter_file.hpp"
#include "host/telemetry/names.hpp"
#include "twin/lab/auto_tune.hpp"
#include "twin/lab/background_fit.hpp"
#include "twin/lab/test_drive_figures.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

// A robot answers within seconds.
constexpr BoardTime flow_patience = 60s;

// Values that hold only on a full battery would pass the test drive, and fail in the evening.
constexpr double tuning_charge_percent = 30;

TuneRequest tune_request(const FixRequest& request) {
  return {.budget = request.budget,
          .seed = request.seed,
          .effort = request.effort,
          .threads = request.threads};
}

}  // namespace

// Commands take effect some snapshots later, so every one is followed by a wait for its effect.
class FixFlow::Steps {
 public:
  explicit Steps(const FixRequest& request) : request_(request) { status.headline = headline_; }

  void update(const Snapshot& snapshot, const CommandSink& send) {
    snapshot_ = &snapshot;
    send_ = &send;
    if (!status.outcome && !snapshot.tunable) {
      end_unreachable("The board cannot be reached.");
    }
    // A robot on its way is slow to take values, and a lost one has to wait for a hand.
    const TableRobot& on_table = snapshot.state.table[request_.seat];
    if (std::exchange(arrivals_, on_table.arrivals) != on_table.arrivals ||
        (on_table.lost && !cancelled)) {
      since_.reset();
    }
    (this->*await_)();
    const bool needs_robot =
        !status.outcome && status.step != FixStep::fit && status.step != FixStep::tune;
    if (needs_robot && snapshot.source == Source::twin && snapshot.timeline.paused) {
      status.headline = "The twin is paused. Play it to go on.";
    } else if (needs_robot && on_table.lost && on_table.trip) {
      status.headline = fmt::format("The robot is lost: put it on the centre of field {}.",
                                    place_text(on_table.trip->destination()));
    } else {
      status.headline = headline_;
    }
  }

  FixStatus status;
  bool cancelled = false;
  bool store_wanted = false;

 private:
  using Step = void (Steps::*)();

  [[nodiscard]] const RobotTuning& robot() const { return snapshot_->tuning[request_.seat]; }

  [[nodiscard]] bool out_of_patience() {
    since_ = since_.value_or(snapshot_->timeline.end);
    return snapshot_->timeline.end - *since_ > flow_patience;
  }

  void go(FixStep step, std::string headline, Step await) {
    status.step = step;
    status.progress = 0;
    headline_ = std::move(headline);
    await_ = await;
    since_.reset();
  }

  void await_robot() {
    const bool idle_twin = snapshot_->source == Source::twin && !snapshot_->timeline.growing;
    const bool free = snapshot_->can_test_drive && !snapshot_->test_drive.running;
    if (cancelled) {
      end(FixOutcome::cancelled, "Cancelled. Nothing was changed.");
    } else if (robot().found && free && robot().wanted == robot().confirmed) {
      status.before = robot().confirmed;
      held_ = status.before;
      sets_ = sets_to_measure_with(status.before);
      if (sets_.front() != status.before) {
        status.findings.emplace_back(
            "It drives uncorrected and cannot tell its errors, so it is measured with the "
            "defaults.");
      }
      write_measuring_set();
    } else if (out_of_patience() || (idle_twin && !robot().found)) {
      end(FixOutcome::failed,
          robot().found ? "The board is busy. Try again when the match or the test drive is over."
                        : "The board has not found the robot. Switch it on, and put it on the "
                          "centre of a field.");
    } else if (robot().found && !free) {
      headline_ = "Waiting for the match or the test drive to end.";
    }
  }

  void write_measuring_set() {
    write(FixStep::measure, "Writing values to measure with.", sets_.front(), &Steps::measure);
  }

  // What a robot has learned while it lost steps would mislead it with good values too.
  void forget_trims() { (*send_)(command::ResetTrims{request_.seat}); }

  void measure() {
    drive(FixStep::measure, "Measuring: the robot drives test moves.", &Steps::fit);
  }

  void fit() {
    measured_ = figures_of(*snapshot_->test_drive.moves);
    const char* values = held_ == status.before ? "its own values"
                         : sets_.size() > 1     ? "the defaults"
                                                : "slow and cautious values";
    status.findings.push_back(fmt::format("With {}: {}.", values, describe_figures(measured_)));
    if (!stopped_drive_) {
      go(FixStep::fit, "Fitting the twin to the robot.", &Steps::await_fit);
      fit_.emplace(*snapshot_->test_drive.moves, request_.seat);
    } else if (sets_.size() > 1) {
      sets_.pop_front();
      write_measuring_set();
      forget_trims();
    } else {
      give_up(FixOutcome::failed,
              "The robot gets lost even with cautious values. Check its tyres, battery and light "
              "sensors, and the light in the room.");
    }
  }

  void await_fit() {
    const auto fitted = fit_->result();
    if (cancelled) {
      give_up(FixOutcome::cancelled, "Cancelled.");
    } else if (fitted && !fitted->condition) {
      give_up(FixOutcome::failed, fitted->words);
    } else if (fitted) {
      status.findings.push_back(fitted->words);
      TuneRequest request = tune_request(request_);
      request.condition = *fitted->condition;
      request.condition.charge_percent = tuning_charge_percent;
      request.start = held_;
      tune_.emplace(request);
      go(FixStep::tune, "Tuning on the fitted twin.", &Steps::await_tune);
    }
  }

  void await_tune() {
    status.progress = tune_->progress().share;
    const auto result = tune_->result();
    if (cancelled) {
      give_up(FixOutcome::cancelled, "Cancelled.");
    } else if (result) {
      tune_.reset();
      status.findings.push_back(fmt::format("On the fitted twin, with its battery at {} %: {}",
                                            tuning_charge_percent, result->verdict));
      if (result->improved) {
        propose(*result);
      } else {
        keep_measuring_set(FixOutcome::unchanged, "No better values were found.");
      }
    }
  }

  void propose(const TuneResult& result) {
    status.proposed = result.parameters;
    status.findings.push_back("Proposed: " + describe_changes(status.before, result.parameters) +
                              ".");
    status.findings.insert(status.findings.end(), result.notes.begin(), result.notes.end());
    allowed_time_ = std::max(1.0, result.after.time_ratio.value / result.before.time_ratio.value);
    write(FixStep::write, "Writing the new values to the robot.", result.parameters,
          &Steps::verify);
  }

  void verify() {
    drive(FixStep::verify, "Verifying: the robot drives the test moves again.", &Steps::judge);
  }

  void judge() {
    const TestDriveFigures after = figures_of(*snapshot_->test_drive.moves);
    status.findings.push_back(fmt::format("With the new values: {}.", describe_figures(after)));
    auto worse = how_it_got_worse(measured_, after, allowed_time_);
    if (!worse && stopped_drive_) {
      worse = "kept getting lost";
    }
    if (worse) {
      keep_measuring_set(FixOutcome::rolled_back, "With the new values it " + *worse + ".");
      forget_trims();
    } else {
      end(FixOutcome::improved, "The robot has the new values, and they held on the board.");
    }
  }

  // A robot that could not be measured with its own values is better off with those that worked.
  void keep_measuring_set(FixOutcome outcome, const std::string& why) {
    if (sets_.front() == status.before) {
      give_up(outcome, why);
      return;
    }
    status.proposed = sets_.front();
    ending_ = {FixOutcome::improved,
               why + " The robot has the values that it was measured with, which get it round."};
    write(FixStep::roll_back, "Going back to the values that worked.", sets_.front(),
          &Steps::finish);
  }

  void give_up(FixOutcome outcome, const std::string& why) {
    tune_.reset();
    restoring_ = true;
    ending_ = {outcome, why + " The robot has its old values."};
    write(FixStep::roll_back, "Giving the robot its old values back.", status.before,
          &Steps::finish);
  }

  void write(FixStep step, std::string headline, const Parameters& values, Step then) {
    const bool needed = robot().confirmed != values || robot().wanted != values;
    go(step, needed ? std::move(headline) : "The robot keeps the values that it has.",
       &Steps::await_write);
    held_ = values;
    then_ = then;
    if (needed) {
      (*send_)(command::SetParameters{request_.seat, values});
    }
  }

  // A cancelled write is waited for too, or it could land after the one that undoes it was judged.
  void await_write() {
    const auto refused = robot().refused;
    if (robot().confirmed == held_ && robot().wanted == held_) {
      carry_on();
    } else if (refused && held_[refused->parameter] == refused->value && !restoring_) {
      give_up(FixOutcome::failed, fmt::format("The robot refused {} = {}.",
                                              info(refused->parameter).name, refused->value));
    } else if (out_of_patience()) {
      abandon();
    }
  }

  void drive(FixStep step, std::string headline, Step then) {
    go(step, std::move(headline), &Steps::await_drive);
    then_ = then;
    earlier_drives_ = snapshot_->test_drive.number;
    stopped_drive_ = false;
    (*send_)(command::StartTestDrive{request_.seat, request_.moves, request_.seed});
  }

  void await_drive() {
    const TestDriveState& state = snapshot_->test_drive;
    if (state.number == earlier_drives_ && !out_of_patience()) {
      return;
    }
    if (state.number != earlier_drives_ + 1 || state.seat != request_.seat) {
      give_up(FixOutcome::failed, "Another test drive got in the way.");
    } else if (state.running) {
      watch_drive(figures_of(*state.moves));
    } else if (cancelled) {
      carry_on();
    } else if (!state.problem.empty()) {
      give_up(FixOutcome::failed, "The test drive failed: " + state.problem + ".");
    } else if (!stopped_drive_ && std::ssize(*state.moves) < request_.moves) {
      give_up(FixOutcome::cancelled, "The test drive was stopped.");
    } else if (robot().confirmed != held_) {
      give_up(FixOutcome::failed, "The robot's values changed during the test drive.");
    } else {
      stopped_drive_ = stopped_drive_ || keeps_getting_lost(figures_of(*state.moves));
      carry_on();
    }
  }

  void watch_drive(const TestDriveFigures& figures) {
    status.progress = 1.0 * figures.moves / request_.moves;
    if (!stopped_drive_ && (cancelled || keeps_getting_lost(figures))) {
      stopped_drive_ = true;
      headline_ = "Ending the test drive.";
      (*send_)(command::StopTestDrive{});
    }
    if (cancelled && out_of_patience()) {
      abandon();
    }
  }

  void carry_on() {
    if (cancelled && !restoring_) {
      give_up(FixOutcome::cancelled, "Cancelled.");
    } else {
      (this->*then_)();
    }
  }

  void finish() { end(ending_.first, ending_.second); }

  // The session keeps trying, and the last write wins.
  void abandon() {
    (*send_)(command::SetParameters{request_.seat, status.before});
    end_unreachable("The robot does not answer.");
  }

  void end_unreachable(const std::string& why) {
    const bool changed = restoring_ || held_ != status.before;
    end(FixOutcome::failed,
        changed ? why +
                      " Its old values could not be written back; it starts with its stored "
                      "ones when it is switched off and on."
                : why);
  }

  void end(FixOutcome outcome, std::string headline) {
    tune_.reset();
    go(FixStep::done, std::move(headline), &Steps::await_store);
    status.progress = 1;
    status.outcome = outcome;
    status.can_store = outcome == FixOutcome::improved;
  }

  void await_store() {
    const bool has_them = status.outcome == FixOutcome::improved && robot().confirmed == held_;
    status.stored = has_them && robot().status.stored;
    status.can_store = has_them && !status.stored && !store_sent_;
    if (store_wanted && status.can_store) {
      store_sent_ = true;
      status.can_store = false;
      (*send_)(command::StoreParameters{request_.seat});
    }
  }

  FixRequest request_;
  const Snapshot* snapshot_ = nullptr;  // these two only during an update
  const CommandSink* send_ = nullptr;

  Step await_ = &Steps::await_robot;
  Step then_ = nullptr;  // once the write or the drive is over
  std::string headline_ = "Looking for the robot.";
  int arrivals_ = 0;
  std::optional<BoardTime> since_;

  std::deque<Parameters> sets_;  // the first is the one to measure with
  Parameters held_;              // what the robot has, or has been sent
  int earlier_drives_ = 0;
  bool stopped_drive_ = false;
  TestDriveFigures measured_;
  std::optional<BackgroundFit> fit_;
  std::optional<BackgroundTune> tune_;
  double allowed_time_ = 1;
  bool restoring_ = false;
  std::pair<FixOutcome, std::string> ending_;
  bool store_sent_ = false;
};

FixFlow::FixFlow(const FixRequest& request) : steps_(std::make_unique<Steps>(request)) {
  check_tune_request(tune_request(request));
  if (request.seat >= max_robots || request.moves < least_fix_moves) {
    refuse("a fix needs a robot from 1 to {} and at least {} moves", max_robots, least_fix_moves);
  }
}

FixFlow::~FixFlow() = default;

void FixFlow::update(const Snapshot& snapshot, const CommandSink& send) {
  steps_->update(snapshot, send);
}

void FixFlow::cancel() {
  steps_->cancelled = true;
}

void FixFlow::store() {
  steps_->store_wanted = steps_->status.can_store;
}

const FixStatus& FixFlow::status() const {
  return steps_->status;
}

}  // namespace rally
