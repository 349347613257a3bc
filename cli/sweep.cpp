#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "cli/choices.hpp"
#include "cli/job_output.hpp"
#include "host/files/input.hpp"
#include "host/files/number_text.hpp"
#include "host/parameters/parameter_file.hpp"
#include "twin/lab/sweep_job.hpp"

namespace rally {
namespace {

std::vector<std::string> split(const std::string& text, char separator) {
  std::istringstream stream(text);
  std::vector<std::string> parts;
  for (std::string part; std::getline(stream, part, separator);) {
    parts.push_back(part);
  }
  return parts;
}

SweepAxis chosen_axis(const std::string& text, int usual_count) {
  const std::size_t equals = text.find('=');
  const std::string name = text.substr(0, equals);
  SweepAxis axis{within(excerpt(name), [&] { return parameter_called(plain_word(name)); })};
  if (equals == std::string::npos) {
    return whole_range(axis.parameter, usual_count);
  }
  const auto value_of = [&name](const std::string& value) {
    return parse_assignment(name + "=" + value).second;
  };
  if (const auto range = split(text.substr(equals + 1), ':'); range.size() > 1) {
    const auto count = range.size() > 2 ? number_from<int>(range[2]) : usual_count;
    if (range.size() > 3 || count.value_or(0) < 2 || value_of(range[0]) >= value_of(range[1])) {
      refuse("{}: write NAME=FROM:TO:COUNT, from less to more and with 2 values at least",
             excerpt(text));
    }
    return even_range(axis.parameter, value_of(range[0]), value_of(range[1]), *count);
  }
  std::ranges::transform(split(text.substr(equals + 1), ','), std::back_inserter(axis.values),
                         value_of);
  std::ranges::sort(axis.values);
  axis.values.erase(std::ranges::unique(axis.values).begin(), axis.values.end());
  return axis;
}

SweepRequest chosen_sweep(const SweepOptions& options) {
  const LabOptions& lab = options.lab;
  if (options.axes.empty() || options.axes.size() > 2) {
    refuse("name one parameter to sweep, or two, as in 'sweep step_rate=600:1200'");
  }
  const int usual_count = options.axes.size() == 1 ? 25 : 13;
  SweepRequest request{{chosen_condition(lab), chosen_parameters(lab), lab.seed, options.moves},
                       chosen_axis(options.axes.front(), usual_count)};
  if (options.axes.size() > 1) {
    request.rows = chosen_axis(options.axes.back(), usual_count);
  }
  return request;
}

void print_points(const SweepPoints& points, bool json) {
  if (json) {
    fmt::print("{}\n", points.json());
    return;
  }
  constexpr std::size_t value_width = 10;
  for (const SweepAxis& axis : points.axes) {
    fmt::print("{:>{}}  ", info(axis.parameter).name, value_width);
  }
  fmt::print("{:>16}  {:<16}  {:>6}  {:>6}  {:>7}\n", "Strays in 10,000", "95 %", "Lost", "Time",
             "p95, mm");
  for (const auto& [point, drive] : points.driven) {
    const std::vector<std::string> words = points.words_at(point);
    for (std::size_t axis = 0; axis < words.size(); ++axis) {
      const std::string_view name = info(points.axes[axis].parameter).name;
      fmt::print("{:>{}}  ", words[axis], std::max(value_width, name.size()));
    }
    const auto [rate, low, high] = drive.stray_rate;
    fmt::print("{:>16.1f}  {:<16}  {:>6}  {:>6.3f}  {:>7.2f}\n", 1e4 * rate,
               fmt::format("{:.1f} to {:.1f}", 1e4 * low, 1e4 * high), drive.lost,
               drive.time_ratio.value, drive.position_p95_mm.value);
  }
}

}  // namespace

int run_sweep(const SweepOptions& options) {
  const SweepRequest request = chosen_sweep(options);
  SweepPoints points = points_of(request, chosen_shard(options.job));
  JobOutput output(options.job, points.header);
  const JobProgress progress = drive_points(request, points, output.control(options.lab.threads));
  output.save(progress, [&points] { return points.csv(); });
  print_points(points, options.lab.json);
  output.conclude(progress);
  return exit_done;
}

int run_sweep_report(const ReportOptions& options) {
  JobFiles files(options.files, sweep_job);
  SweepPoints points =
      within(options.files.front(), [&files] { return points_of(files.header().whole()); });
  files.read_on([&points](std::string_view line) { return points.take(line); });
  const JobOutput output(options.job, points.header);
  output.check_merged_file();
  print_points(points, options.json);
  output.conclude_report(
      files.gaps(), options.partial, [&points] { return points.merged_lines(); },
      [&points] { return points.csv(); });
  return exit_done;
}

}  // namespace rally
