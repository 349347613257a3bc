#include "twin/lab/auto_tune.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/files/input.hpp"
#include "twin/lab/parallel.hpp"
#include "twin/lab/parameter_search.hpp"
#include "twin/lab/tune_guide.hpp"
#include "twin/world/stepper_motor.hpp"

namespace rally {
namespace {

constexpr double searching_share = 0.72;

// Each has a chance of 2.5 % to pass by luck, which makes 5 % in all.
constexpr int most_confirmations = 2;

// A smaller gain is not worth new values.
constexpr double least_time_gain = 0.002;

// Without any failure, 3.84 / budget moves are just enough to show that a set is within it.
double confirming_moves(const TuneRequest& request) {
  return std::max(std::clamp(15 * request.effort, 4.0, 30.0) / request.budget,
                  std::max(20'000 * std::min(request.effort, 1.0), 1000.0));
}

std::string failures_text(const DriveStatistics& statistics) {
  return fmt::format("{:.0f}", statistics.failure_rate.value * statistics.moves);
}

std::string verdict_on(const TuneResult& result, double budget) {
  if (result.cancelled) {
    return "The search was stopped before a set was confirmed, so the starting values are kept.";
  }
  const DriveStatistics& before = result.before;
  const char* standing = "That is within the budget.";
  if (!result.within_budget) {
    standing = result.after.failure_rate.value > budget
                   ? "That is over the budget."
                   : "That is too near the budget to be sure of it.";
  }
  if (!result.improved) {
    return fmt::format(
        "No set did better, so the starting values are kept. They strayed or were lost on {} of {} "
        "fresh moves. {}",
        failures_text(before), before.moves, standing);
  }
  const double change = result.after.time_ratio.value / before.time_ratio.value - 1;
  return fmt::format(
      "The new values take {:.1f} % {} time. They strayed or were lost on {} of {} fresh moves, "
      "and the starting values on {}. {}",
      std::abs(change) * 100, change < 0 ? "less" : "more", failures_text(result.after),
      before.moves, failures_text(before), standing);
}

std::vector<std::string> notes_on(const TuneResult& result) {
  return {fmt::format(
      "Only the model's assumptions bound the speed: its motors hold at most {} steps a second and "
      "jumps of {}, and these values ask for {} and {}. Real motors may lose steps sooner, above "
      "all on a fading battery, so verify them on the robot.",
      StepperMotor::pull_out_rate, StepperMotor::max_rate_jump,
      result.parameters[Parameter::step_rate], result.parameters[Parameter::rate_jump])};
}

void confirm(const TuneRequest& request, const std::vector<Finalist>& finalists,
             const std::stop_token& stop, const std::function<void(const TuneProgress&)>& report,
             TuneResult& result) {
  int drives = 0;
  const auto drive = [&](const Parameters& parameters) {
    const DriveOptions options =
        drive_for(request, TuneStage::confirm, parameters, confirming_moves(request));
    const auto report_moves = [&](int moves) {
      const double done = (drives + 1.0 * moves / options.moves) / (1 + most_confirmations);
      report({std::lerp(searching_share, 1.0, done), "Confirming on fresh seeds"});
    };
    const DriveTally tally = tally_drive(options, request.threads, stop, report_moves);
    ++drives;
    return tally.statistics();
  };
  result.before = drive(request.start);
  result.after = result.before;
  const bool must_be_faster = result.before.failure_rate.value <= request.budget;
  for (const Finalist& finalist : finalists) {
    if (drives > most_confirmations || (must_be_faster && finalist.time_gain < least_time_gain)) {
      continue;
    }
    const DriveStatistics after = drive(finalist.parameters);
    if (!stop.stop_requested() && did_better(after, result.before, request.budget)) {
      result.parameters = finalist.parameters;
      result.after = after;
      result.improved = true;
      return;
    }
  }
}

}  // namespace

void check_tune_request(const TuneRequest& request) {
  if (!(request.budget >= least_stray_budget && request.budget <= most_stray_budget)) {
    refuse("the stray budget must be a share from {} to {}", least_stray_budget, most_stray_budget);
  }
  if (!(request.effort >= least_tune_effort && request.effort <= most_tune_effort)) {
    refuse("the effort must be from {} to {}", least_tune_effort, most_tune_effort);
  }
}

bool did_better(const DriveStatistics& proposal, const DriveStatistics& start, double budget) {
  if (start.failure_rate.value > budget) {
    return proposal.failure_rate.high < start.failure_rate.value;
  }
  return proposal.failure_rate.high <= budget &&
         proposal.time_ratio.value <= start.time_ratio.value * (1 - least_time_gain);
}

TuneResult auto_tune(const TuneRequest& request, const std::stop_token& stop,
                     const std::function<void(const TuneProgress&)>& report) {
  check_tune_request(request);
  const std::vector<Finalist> finalists =
      search_parameters(request, stop, [&report](const TuneProgress& progress) {
        report({progress.share * searching_share, progress.activity});
      });
  TuneResult result{.parameters = request.start};
  confirm(request, finalists, stop, report, result);
  result.cancelled = !result.improved && stop.stop_requested();
  result.within_budget = !result.cancelled && result.after.failure_rate.high <= request.budget;
  result.verdict = verdict_on(result, request.budget);
  result.notes = notes_on(result);
  report({1, "Done"});
  return result;
}

struct BackgroundTune::Work {
  Published<TuneProgress> progress;
  Published<TuneResult> result;
  std::optional<BackgroundJob> job;
};

BackgroundTune::BackgroundTune(const TuneRequest& request) : work_(std::make_unique<Work>()) {
  check_tune_request(request);
  work_->progress.set({0, "Starting"});
  work_->job.emplace([request, work = work_.get()](const std::stop_token& stop) {
    work->result.set(auto_tune(
        request, stop, [work](const TuneProgress& progress) { work->progress.set(progress); }));
  });
}

BackgroundTune::~BackgroundTune() = default;

TuneProgress BackgroundTune::progress() const {
  return *work_->progress.get();
}

std::shared_ptr<const TuneResult> BackgroundTune::result() const {
  work_->job->check();
  return work_->result.get();
}

}  // namespace rally
