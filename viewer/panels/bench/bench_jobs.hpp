// The work behind the tuning workspace: the bench's drive, a sweep, a search and a robot's fix. It
// decides what runs when, and never waits for any of it.
#pragma once

#include <memory>
#include <optional>

#include "twin/lab/auto_tune.hpp"
#include "twin/lab/fix_flow.hpp"
#include "twin/lab/parameter_sweep.hpp"
#include "twin/lab/slider_bench.hpp"
#include "viewer/panels/bench/bench_desk.hpp"

namespace rally {

struct SweepChoice {
  Parameter columns = Parameter::step_rate;
  std::optional<Parameter> rows;
  std::optional<Parameters> close_to;  // sweeps a quarter of each range, round these values
  int moves = 2000;                    // at each point
  int measure = 4;                     // of `drive_measures`: strayed or lost

  // Each takes the parameter away from the other axis.
  void set_columns(Parameter parameter);
  void set_rows(std::optional<Parameter> parameter);

  // The swept parameters' own values are no part of it, so taking a point changes nothing.
  [[nodiscard]] SweepRequest request(const DriveOptions& bench) const;
};

// The bench's parameters with the values of one point of a sweep.
Parameters with_point(Parameters parameters, const SweepRequest& request, int column, int row);

struct SearchChoice {
  double budget = 1e-4;
  double effort = 1;
};

class BenchJobs {
 public:
  explicit BenchJobs(std::uint64_t seed) : seed_(seed) {}

  // What the user can see. Only that is driven, but a search and a fix go on unseen.
  struct Wanted {
    bool drive = false;
    bool sweep = false;
    bool dragging = false;  // a sweep starts once the slider rests
  };

  // True if there is something new to show.
  bool update(const BenchDesk& desk, const Wanted& wanted, const Snapshot& snapshot,
              const CommandSink& send);

  // Null until there is a result. `traced` is the latest that came with its paths.
  [[nodiscard]] const SliderResult* result() const { return shown_.result.get(); }
  [[nodiscard]] const SliderResult* traced() const { return traced_.get(); }
  [[nodiscard]] const SliderResult* baseline() const { return shown_.baseline.get(); }
  [[nodiscard]] const SweepResult* sweep() const { return shown_.sweep.get(); }

  // The result is of the sliders as they are now.
  [[nodiscard]] bool current() const;
  [[nodiscard]] bool answer_due() const { return driving_ && !current(); }

  void pin(const BenchDesk& desk);
  void unpin();
  [[nodiscard]] const std::optional<BenchSetup>& pinned() const { return pinned_; }

  void start_search(const BenchDesk& desk);
  void drop_search();
  void accept_proposal(BenchDesk& desk);
  [[nodiscard]] bool searching() const { return search_ && !shown_.proposal; }
  [[nodiscard]] TuneProgress search_progress() const { return search_->progress(); }
  [[nodiscard]] const TuneRequest& search_request() const { return search_request_; }
  [[nodiscard]] const TuneResult* proposal() const { return shown_.proposal.get(); }

  // None of these three does anything while a fix is under way.
  void prepare_fix(Seat seat);
  void start_fix();
  void forget_fix();
  [[nodiscard]] FixFlow* fix() const { return fix_.get(); }
  [[nodiscard]] bool fixing() const { return fix_ && !fix_->status().outcome; }

  // The furthest step on its way, rolling back included only if that is how it ended.
  [[nodiscard]] FixStep fix_reached() const { return fix_reached_; }

  SweepChoice sweep_choice;
  SearchChoice search_choice;
  FixRequest fix_request;

 private:
  // All that can change with no input from the user.
  struct Shown {
    std::shared_ptr<const SliderResult> result;
    std::shared_ptr<const SliderResult> baseline;
    std::shared_ptr<const SweepResult> sweep;
    std::shared_ptr<const TuneResult> proposal;
    double search_share = 0;
    double fix_share = 0;
    std::string fix_headline;
    bool fix_stored = false;

    friend bool operator==(const Shown&, const Shown&) = default;
  };

  void update_fix(const Snapshot& snapshot, const CommandSink& send);
  void update_sweep(const Wanted& wanted);
  [[nodiscard]] Shown look() const;

  std::uint64_t seed_;
  DriveOptions options_;
  bool driving_ = false;
  std::unique_ptr<SliderBench> bench_;  // a window that shows only the match starts no threads
  std::optional<BenchSetup> pinned_;
  std::unique_ptr<ParameterSweep> sweep_;
  std::unique_ptr<BackgroundTune> search_;
  TuneRequest search_request_;
  std::unique_ptr<FixFlow> fix_;
  FixStep fix_reached_ = FixStep::measure;
  Shown shown_;
  std::shared_ptr<const SliderResult> traced_;
};

}  // namespace rally
