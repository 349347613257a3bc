#include "twin/lab/parameter_sweep.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

#include "host/files/input.hpp"
#include "twin/lab/drive_tally.hpp"
#include "twin/lab/parallel.hpp"

namespace rally {
namespace {

// Each pass brings every point to so many times the moves of the last.
constexpr int first_pass_moves = 200;
constexpr int pass_growth = 4;

int column_count(const SweepRequest& request) {
  return static_cast<int>(request.columns.values.size());
}

int row_count(const SweepRequest& request) {
  return request.rows ? static_cast<int>(request.rows->values.size()) : 1;
}

void check_axis(const SweepAxis& axis) {
  const ParameterInfo& about = info(axis.parameter);
  const auto allowed = [&axis](int value) { return Parameters().set(axis.parameter, value); };
  if (axis.values.empty() || !std::all_of(axis.values.begin(), axis.values.end(), allowed)) {
    refuse("a sweep of {} needs values from {} to {}", about.name, about.minimum, about.maximum);
  }
}

// The corners, and then grids of ever half the spacing.
std::vector<int> coarse_to_fine(const SweepRequest& request) {
  const int columns = column_count(request);
  const int rows = row_count(request);
  const auto spacing = [](int place, int count) {
    return std::countr_zero(static_cast<unsigned>(place == count - 1 ? 0 : place));
  };
  const auto coarseness = [&](int point) {
    return std::min(spacing(point % columns, columns), spacing(point / columns, rows));
  };
  std::vector<int> order(static_cast<std::size_t>(columns) * rows);
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](int a, int b) { return coarseness(a) > coarseness(b); });
  return order;
}

// Each thread drives whole points.
void sweep(SweepResult result, int threads, const std::stop_token& stop,
           Published<SweepResult>& published) {
  const SweepRequest& request = result.request;
  const std::vector<int> order = coarse_to_fine(request);
  const double all_moves = static_cast<double>(order.size()) * request.base.moves;
  std::vector<DriveTally> tallies(order.size());
  std::mutex mutex;
  double driven_moves = 0;
  int pass_moves = std::min(first_pass_moves, request.base.moves);
  const auto drive_point = [&](int turn) {
    const int point = order[turn];
    DriveTally& tally = tallies[point];
    const DriveOptions options = options_at(request, point);
    while (tally.moves() < pass_moves && !stop.stop_requested()) {
      tally.add(drive_run(options, tally.runs()));
    }
    const std::scoped_lock lock(mutex);
    driven_moves += tally.moves() - result.points[point].moves;
    result.points[point] = tally.statistics();
    result.progress = driven_moves / all_moves;
    result.complete = driven_moves == all_moves;
    published.set(result);
  };
  while (!result.complete && !stop.stop_requested()) {
    parallel_for(static_cast<int>(order.size()), threads, drive_point, stop);
    pass_moves = pass_moves > request.base.moves / pass_growth ? request.base.moves
                                                               : pass_moves * pass_growth;
  }
}

}  // namespace

void check_sweep(const SweepRequest& request) {
  check_axis(request.columns);
  if (request.rows) {
    check_axis(*request.rows);
    if (request.rows->parameter == request.columns.parameter) {
      refuse("a sweep of two parameters needs two different ones");
    }
  }
  if (request.base.moves < 1) {
    refuse("a sweep needs at least one move at each point");
  }
}

int point_count(const SweepRequest& request) {
  return column_count(request) * row_count(request);
}

DriveOptions options_at(const SweepRequest& request, int point) {
  DriveOptions options = request.base;
  const int columns = column_count(request);
  options.parameters.set(request.columns.parameter, request.columns.values[point % columns]);
  if (request.rows) {
    options.parameters.set(request.rows->parameter, request.rows->values[point / columns]);
  }
  return options;
}

SweepAxis whole_range(Parameter parameter, int count) {
  return even_range(parameter, info(parameter).minimum, info(parameter).maximum, count);
}

SweepAxis even_range(Parameter parameter, int from, int to, int count) {
  const int span = to - from;
  const int gaps = std::clamp(count - 1, 1, span);
  SweepAxis axis{parameter};
  for (int gap = 0; gap <= gaps; ++gap) {
    axis.values.push_back(from + (span * gap + gaps / 2) / gaps);
  }
  return axis;
}

const DriveStatistics& SweepResult::at(int column, int row) const {
  return points.at(static_cast<std::size_t>(row) * column_count(request) + column);
}

const DriveStatistics& SweepResult::nearest(int column, int row) const {
  const DriveStatistics* best = &at(column, row);
  double least_distance = best->moves > 0 ? 0 : std::numeric_limits<double>::infinity();
  const int columns = column_count(request);
  for (int point = 0; least_distance > 1 && point < std::ssize(points); ++point) {
    const int point_row = point / columns;
    const double distance = std::hypot(point % columns - column, point_row - row);
    if (points[point].moves > 0 && distance < least_distance) {
      best = &points[point];
      least_distance = distance;
    }
  }
  return *best;
}

struct ParameterSweep::Work {
  Published<SweepResult> published;
  std::optional<BackgroundJob> job;
};

ParameterSweep::ParameterSweep(const SweepRequest& request, int threads)
    : work_(std::make_unique<Work>()) {
  check_sweep(request);
  SweepResult empty{request};
  empty.points.resize(point_count(request));
  work_->published.set(empty);
  work_->job.emplace([empty, threads, work = work_.get()](const std::stop_token& stop) {
    sweep(empty, threads, stop, work->published);
  });
}

ParameterSweep::~ParameterSweep() = default;

std::shared_ptr<const SweepResult> ParameterSweep::latest() const {
  work_->job->check();
  return work_->published.get();
}

}  // namespace rally
