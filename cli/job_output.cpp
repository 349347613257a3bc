#include "cli/job_output.hpp"

#include <filesystem>
#include <fstream>

#include "cli/choices.hpp"
#include "cli/interrupt.hpp"
#include "host/files/extension.hpp"
#include "host/files/input.hpp"
#include "host/files/number_text.hpp"
#include "host/files/replace_file.hpp"

namespace rally {
namespace {

namespace fs = std::filesystem;

bool has_content(const std::string& file) {
  std::error_code missing;
  return fs::is_regular_file(file, missing) && fs::file_size(file, missing) > 0;
}

std::string start_of(const std::string& file, std::size_t bytes) {
  std::string start(bytes, '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return start;
}

[[noreturn]] void refuse_to_replace(const std::string& file, const JobHeader& header) {
  refuse(
      "{} holds something other than this {}. It is left as it is; choose another name, or "
      "remove it",
      file, header.kind.name);
}

// Part of the results never takes the place of what may be all of them.
void save_text(const std::string& file, const JobOutput::Text& text, bool complete) {
  if (complete || !has_content(file)) {
    replace_file(file, text());
  } else {
    fmt::print(stderr, "{} is left as it is until the results are complete.\n", file);
  }
}

std::string time_text(double seconds) {
  constexpr double minute_s = 60;
  if (seconds < 2 * minute_s) {
    return fmt::format("{:.0f} s", seconds);
  }
  const double minutes = seconds / minute_s;
  return minutes < 120 ? fmt::format("{:.0f} min", minutes) : fmt::format("{:.0f} h", minutes / 60);
}

}  // namespace

Shard chosen_shard(const JobOptions& options) {
  const auto pair = number_pair(options.shard, '/');
  if (!pair || pair->first < 1 || pair->first > pair->second || pair->second > max_shards) {
    refuse("--shard: {} is no shard; give I/N with I from 1 to N, such as 3/8, and N up to {}",
           excerpt(options.shard), max_shards);
  }
  return {pair->first, pair->second};
}

JobOutput::JobOutput(const JobOptions& options, JobHeader header) : header_(std::move(header)) {
  if (extension_of(options.out) == ".csv") {
    csv_files_.push_back(options.out);
  } else {
    lines_file_ = options.out;
  }
  if (!options.csv.empty()) {
    csv_files_.push_back(options.csv);
  }
  constexpr std::size_t first_two_rows_bytes = 1024;
  for (const std::string& file : csv_files_) {
    const FileDraft can_be_made(file);
    if (!lines_file_.empty() && fs::weakly_canonical(fs::absolute(file)) ==
                                    fs::weakly_canonical(fs::absolute(lines_file_))) {
      refuse("--csv and --out name the same file; give each its own");
    }
    const std::string own_row = '\n' + header_.csv_label() + ',';
    if (has_content(file) &&
        start_of(file, first_two_rows_bytes).find(own_row) == std::string::npos) {
      refuse_to_replace(file, header_);
    }
  }
}

JobControl JobOutput::control(int threads, const Text& remark) {
  if (header_.shard.count > 1 && lines_file_.empty()) {
    fmt::print(stderr, "Without --out FILE.jsonl, 'report' cannot merge this shard with others.\n");
  }
  catch_interrupts();
  return {lines_file_, threads, interrupted,
          [this, remark](const JobProgress& progress) { show(progress, remark); }};
}

void JobOutput::show(const JobProgress& progress, const Text& remark) {
  const Clock::time_point now = Clock::now();
  if (progress.done == progress.resumed) {
    begun_ = logged_ = now;
    if (progress.resumed > 0) {
      fmt::print(stderr, "{} already has {} of its {} {}.\n", lines_file_, progress.resumed,
                 progress.due, header_.kind.items);
    }
  } else if (now > shown_ + std::chrono::milliseconds(200)) {
    shown_ = now;
    const double each_s =
        std::chrono::duration<double>(now - begun_).count() / (progress.done - progress.resumed);
    const std::string words =
        fmt::format("of {} {}, {} left{}", progress.due, header_.kind.items,
                    time_text(each_s * (progress.due - progress.done)), remark ? remark() : "");
    status_.update(words, 1.0 * progress.done / progress.due);
    // On a cluster there is no terminal, and a log is all that shows a job to be alive.
    if (!status_.on_terminal() && now > logged_ + std::chrono::minutes(1)) {
      logged_ = now;
      fmt::print(stderr, "{} {}\n", progress.done, words);
    }
  }
}

void JobOutput::save(const JobProgress& progress, const Text& csv) {
  status_.clear();
  for (const std::string& file : csv_files_) {
    if (progress.done > 0) {
      save_text(file, csv, progress.done == progress.due);
    }
  }
}

// It counts as a failure, so that GNU parallel and Slurm try it again.
void JobOutput::conclude(const JobProgress& progress) const {
  if (progress.done < progress.due) {
    throw std::runtime_error(fmt::format(
        "stopped after {} of {} {}; {}", progress.done, progress.due, header_.kind.items,
        lines_file_.empty() ? "with --out FILE.jsonl it could go on from there"
                            : "the same command goes on from there"));
  }
}

void JobOutput::check_merged_file() const {
  if (lines_file_.empty()) {
    return;
  }
  const FileDraft can_be_made(lines_file_);
  const std::string first_line = header_line(header_) + '\n';
  if (has_content(lines_file_) && start_of(lines_file_, first_line.size()) != first_line) {
    refuse_to_replace(lines_file_, header_);
  }
}

void JobOutput::conclude_report(const std::string& gaps, bool allowed, const Text& lines,
                                const Text& csv) const {
  if (!gaps.empty() && !allowed) {
    throw std::runtime_error(fmt::format(
        "missing: {}. Run each such shard's command again, or add --partial to do without", gaps));
  }
  if (!gaps.empty()) {
    fmt::print(stderr, "Missing: {}.\n", gaps);
  }
  if (!lines_file_.empty()) {
    save_text(lines_file_, lines, gaps.empty());
  }
  for (const std::string& file : csv_files_) {
    save_text(file, csv, gaps.empty());
  }
}

}  // namespace rally
