#include "viewer/panels/bench/bench_jobs.hpp"

#include <algorithm>
#include <utility>

namespace rally {
namespace {

bool same_drive(const DriveOptions& a, const DriveOptions& b) {
  return a.parameters == b.parameters && a.condition == b.condition && a.moves == b.moves;
}

bool same_axis(const SweepAxis& a, const SweepAxis& b) {
  return a.parameter == b.parameter && a.values == b.values;
}

bool same_sweep(const SweepRequest& a, const SweepRequest& b) {
  return same_drive(a.base, b.base) && same_axis(a.columns, b.columns) &&
         same_axis(a.rows.value_or(SweepAxis{}), b.rows.value_or(SweepAxis{}));
}

SweepAxis axis_of(Parameter parameter, int count, const std::optional<Parameters>& close_to) {
  const ParameterInfo& about = info(parameter);
  const int step = std::max((about.maximum - about.minimum) / 4 / count, 1);
  const int span = step * (count - 1);
  if (!close_to || span >= about.maximum - about.minimum) {
    return whole_range(parameter, count);
  }
  const int first =
      std::clamp<int>((*close_to)[parameter] - span / 2, about.minimum, about.maximum - span);
  SweepAxis axis{parameter};
  for (int number = 0; number < count; ++number) {
    axis.values.push_back(first + number * step);
  }
  return axis;
}

}  // namespace

void SweepChoice::set_columns(Parameter parameter) {
  if (rows == parameter) {
    rows = columns;
  }
  columns = parameter;
}

void SweepChoice::set_rows(std::optional<Parameter> parameter) {
  if (parameter == columns && !rows) {
    return;
  }
  if (parameter == columns) {
    columns = *rows;
  }
  rows = parameter;
}

SweepRequest SweepChoice::request(const DriveOptions& bench) const {
  SweepRequest request{bench, axis_of(columns, rows ? 13 : 25, close_to)};
  if (rows) {
    request.rows = axis_of(*rows, 13, close_to);
  }
  request.base.parameters = with_point(bench.parameters, request, 0, 0);
  request.base.moves = moves;
  return request;
}

Parameters with_point(Parameters parameters, const SweepRequest& request, int column, int row) {
  parameters.set(request.columns.parameter, request.columns.values[column]);
  if (request.rows) {
    parameters.set(request.rows->parameter, request.rows->values[row]);
  }
  return parameters;
}

bool BenchJobs::update(const BenchDesk& desk, const Wanted& wanted, const Snapshot& snapshot,
                       const CommandSink& send) {
  options_ = {.condition = desk.target_condition(),
              .parameters = desk.setup().parameters,
              .seed = seed_,
              .moves = resting_moves};
  if (fix_) {
    update_fix(snapshot, send);
  }
  driving_ = wanted.drive;
  update_sweep(wanted);
  if (wanted.drive && !bench_) {
    bench_ = std::make_unique<SliderBench>();
  }
  if (bench_) {
    const bool sweeping = sweep_ && !sweep_->latest()->complete;
    bench_->hold(!wanted.drive || sweeping || searching() || fixing());
  }
  if (wanted.drive) {
    bench_->request(options_);
  }
  const Shown before = std::exchange(shown_, look());
  if (shown_.result && shown_.result->paths) {
    traced_ = shown_.result;
  }
  return shown_ != before;
}

void BenchJobs::update_fix(const Snapshot& snapshot, const CommandSink& send) {
  fix_->update(snapshot, send);
  const FixStatus& status = fix_->status();
  if (status.step < FixStep::roll_back) {
    fix_reached_ = status.step;
  } else if (status.outcome == FixOutcome::rolled_back) {
    fix_reached_ = FixStep::roll_back;
  }
}

void BenchJobs::update_sweep(const Wanted& wanted) {
  if (!wanted.sweep) {
    if (sweep_ && !sweep_->latest()->complete) {
      sweep_.reset();
    }
    return;
  }
  const SweepRequest request = sweep_choice.request(options_);
  if (!sweep_ || (!wanted.dragging && !same_sweep(request, sweep_->latest()->request))) {
    sweep_ = std::make_unique<ParameterSweep>(request);
  }
}

BenchJobs::Shown BenchJobs::look() const {
  Shown now;
  if (bench_) {
    now.result = bench_->latest();
    now.baseline = pinned_ ? bench_->pinned() : nullptr;
  }
  if (sweep_) {
    now.sweep = sweep_->latest();
  }
  if (search_) {
    now.proposal = search_->result();
    now.search_share = search_->progress().share;
  }
  if (fix_) {
    now.fix_share = fix_->status().progress;
    now.fix_headline = fix_->status().headline;
    now.fix_stored = fix_->status().stored;
  }
  return now;
}

bool BenchJobs::current() const {
  return shown_.result && same_drive(shown_.result->options, options_);
}

void BenchJobs::pin(const BenchDesk& desk) {
  if (bench_) {
    bench_->pin();
    pinned_ = desk.setup();
  }
}

void BenchJobs::unpin() {
  if (pinned_) {
    bench_->unpin();
    pinned_.reset();
  }
}

void BenchJobs::start_search(const BenchDesk& desk) {
  drop_search();
  search_request_ = {.condition = desk.target_condition(),
                     .start = desk.setup().parameters,
                     .budget = search_choice.budget,
                     .seed = seed_,
                     .effort = search_choice.effort};
  search_ = std::make_unique<BackgroundTune>(search_request_);
}

void BenchJobs::drop_search() {
  search_.reset();
  shown_.proposal.reset();
}

void BenchJobs::accept_proposal(BenchDesk& desk) {
  if (shown_.proposal) {
    desk.set(shown_.proposal->parameters);
    drop_search();
  }
}

void BenchJobs::prepare_fix(Seat seat) {
  if (!fixing()) {
    forget_fix();
    fix_request.seat = seat;
  }
}

void BenchJobs::start_fix() {
  if (!fixing()) {
    fix_request.seed = seed_;
    fix_request.budget = search_choice.budget;
    fix_request.effort = search_choice.effort;
    fix_ = std::make_unique<FixFlow>(fix_request);
  }
}

void BenchJobs::forget_fix() {
  if (!fixing()) {
    fix_.reset();
  }
}

}  // namespace rally
