#include "twin/lab/sweep_job.hpp"

#include <fmt/format.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "host/files/input.hpp"
#include "host/parameters/parameter_file.hpp"
#include "twin/lab/condition_file.hpp"
#include "twin/lab/drive_json.hpp"
#include "twin/lab/drive_tally.hpp"

namespace rally {
namespace {

using Json = nlohmann::ordered_json;

// None if it was stopped.
std::optional<DriveStatistics> drive_point(const DriveOptions& options,
                                           const std::function<bool()>& stopped) {
  DriveTally tally;
  while (tally.moves() < options.moves) {
    if (stopped()) {
      return std::nullopt;
    }
    tally.add(drive_run(options, tally.runs()));
  }
  return tally.statistics();
}

// A change of the firmware or the physics will most likely show in one run.
std::string build_sample() {
  const DriveSummary sample = standard_drive({.moves = moves_per_run});
  return fmt::format("{} {:.6f}", sample.motor_steps, sample.position_p95_mm);
}

Json point_json(const SweepPoints& points, int point, const DriveStatistics& statistics) {
  Json json{{"point", point + 1}};
  const std::vector<int> values = points.values_at(point);
  const std::vector<std::string> words = points.words_at(point);
  for (std::size_t axis = 0; axis < values.size(); ++axis) {
    const ParameterInfo& about = info(points.axes[axis].parameter);
    json["values"][about.name] = about.choices != nullptr ? Json(words[axis]) : Json(values[axis]);
  }
  json.update(Json::parse(drive_json(statistics)));
  return json;
}

DriveStatistics read_statistics(const Json& json) {
  DriveStatistics statistics{json.at("moves"), json.at("strays"), json.at("lost"),
                             json.at("motor_steps")};
  for (const auto& [name, figure] : drive_figures) {
    const Json& interval = json.at("ci95").at(name);
    // JSON has no infinity, which is the bound from a single run.
    statistics.*figure = {json.at(name), interval.at(0),
                          interval.at(1).is_null() ? std::numeric_limits<double>::infinity()
                                                   : interval.at(1).get<double>()};
  }
  return statistics;
}

}  // namespace

int SweepPoints::take(std::string_view line) {
  try {
    const Json json = Json::parse(line);
    const int number = json.at("point");
    if (number < 1 || number > header.items ||
        json.at("values") != point_json(*this, number - 1, {}).at("values")) {
      refuse("mismatched: it is a point of another sweep");
    }
    driven[number - 1] = read_statistics(json);
    return number - 1;
  } catch (const Json::exception& error) {
    refuse("it is damaged ({}); remove the line, and the same command drives that point again",
           error.what());
  }
}

std::vector<int> SweepPoints::values_at(int point) const {
  std::vector<int> values;
  for (const SweepAxis& axis : axes) {
    const int count = static_cast<int>(axis.values.size());
    values.push_back(axis.values[point % count]);
    point /= count;
  }
  return values;
}

std::vector<std::string> SweepPoints::words_at(int point) const {
  std::vector<std::string> words;
  for (const int value : values_at(point)) {
    const ParameterInfo& about = info(axes[words.size()].parameter);
    words.push_back(about.choices != nullptr ? choices_of(about)[value] : std::to_string(value));
  }
  return words;
}

std::string SweepPoints::merged_lines() const {
  std::string text = header_line(header) + '\n';
  for (const auto& [point, statistics] : driven) {
    text += point_json(*this, point, statistics).dump() + '\n';
  }
  return text;
}

std::string SweepPoints::csv() const {
  std::string text = "job,point";
  for (const SweepAxis& axis : axes) {
    text += fmt::format(",{}", info(axis.parameter).name);
  }
  text += ",moves,strays,lost";
  for (const auto& [name, figure] : drive_figures) {
    text += fmt::format(",{0},{0}_low,{0}_high", name);
  }
  const std::string job = header.csv_label();
  for (const auto& [point, statistics] : driven) {
    text += fmt::format("\n{},{},{},{},{},{}", job, point + 1, fmt::join(words_at(point), ","),
                        statistics.moves, statistics.strays, statistics.lost);
    for (const auto& [name, figure] : drive_figures) {
      const auto [value, low, high] = statistics.*figure;
      text += fmt::format(",{:.6g},{:.6g},{}", value, low,
                          std::isinf(high) ? "" : fmt::format("{:.6g}", high));
    }
  }
  return text + '\n';
}

std::string SweepPoints::json() const {
  Json list = Json::array();
  for (const auto& [point, statistics] : driven) {
    list.push_back(point_json(*this, point, statistics));
  }
  return Json{{"planned", header.items}, {"points", list}}.dump();
}

SweepPoints points_of(const SweepRequest& request, Shard shard) {
  check_sweep(request);
  Json axes = Json::array();
  for (const auto& axis : {std::optional(request.columns), request.rows}) {
    if (axis) {
      axes.push_back({{"name", info(axis->parameter).name}, {"values", axis->values}});
    }
  }
  const DriveOptions& base = request.base;
  const Json plan{{"axes", axes},
                  {"moves", base.moves},
                  {"seed", std::to_string(base.seed)},
                  {"condition", numbers_of(base.condition)},
                  {"parameters", assignments_of(base.parameters)}};
  if (point_count(request) > max_job_items) {
    refuse("a sweep has at most {} points; give fewer values", max_job_items);
  }
  return points_of({sweep_job, plan.dump(), build_sample(), point_count(request), 1, shard});
}

SweepPoints points_of(const JobHeader& header) {
  SweepPoints points{header};
  try {
    const Json plan = Json::parse(header.plan);
    for (const Json& axis : plan.at("axes")) {
      points.axes.push_back(
          {parameter_called(axis.at("name").get<std::string>()), axis.at("values")});
    }
    check_sweep({.columns = points.axes.at(0),
                 .rows = points.axes.size() > 1 ? std::optional(points.axes[1]) : std::nullopt});
    points.axes.resize(std::min<std::size_t>(points.axes.size(), 2));
  } catch (const std::exception& error) {
    refuse("its plan is damaged ({})", error.what());
  }
  return points;
}

JobProgress drive_points(const SweepRequest& request, SweepPoints& points,
                         const JobControl& control) {
  const JobWorker worker = [&](int point) -> std::optional<std::string> {
    const auto statistics = drive_point(options_at(request, point), control.stopped);
    return statistics ? std::optional(point_json(points, point, *statistics).dump()) : std::nullopt;
  };
  return run_job({.header = points.header,
                  .make_worker = [&worker] { return JobWorker(worker); },
                  .take = [&points](std::string_view line) { return points.take(line); }},
                 control);
}

}  // namespace rally
