// Hours of one looping match on the twin, recorded as a live session records: opening the file,
// seeking in it, gathering its measurements, and the memory that the session takes meanwhile.
#include <malloc.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "firmware/rules/random.hpp"
#include "host/board/board_file.hpp"
#include "host/session/playback.hpp"
#include "tests/bench/bench.hpp"
#include "twin/lab/open_session.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

class ScratchRecording {
 public:
  explicit ScratchRecording(const std::string& name)
      : file_(std::filesystem::temp_directory_path() /
              ("rallytwin-bench-" + std::to_string(::getpid()) + "-" + name + ".mcap")) {}
  ScratchRecording(const ScratchRecording&) = delete;
  ScratchRecording& operator=(const ScratchRecording&) = delete;

  ~ScratchRecording() {
    std::error_code never_made;
    std::filesystem::remove(file_, never_made);
  }

  [[nodiscard]] const std::string& file() const { return file_; }

  [[nodiscard]] std::unique_ptr<Session> start(bool keeps_history) const {
    MatchSettings match{.seed = 1};
    match.loop = true;
    return open_session({.board = TwinSpec{load_board("foundry"), {.seed = 1}},
                         .match = match,
                         .keeps_history = keeps_history,
                         .record_file = file_})
        .session;
  }

 private:
  std::string file_;
};

template <int Hours>
const std::string& recording_of() {
  static const ScratchRecording recording(std::to_string(Hours) + "h");
  if (!std::filesystem::exists(recording.file())) {
    const auto session = recording.start(false);
    while (session->now() < std::chrono::hours(Hours)) {
      session->step(session->now() + 100ms);
    }
    session->close();
  }
  return recording.file();
}

double milliseconds_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

void require_picture(const Snapshot& snapshot) {
  if (!snapshot.state.board || !snapshot.problem.empty()) {
    throw std::runtime_error("the long recording shows no match: " + snapshot.problem);
  }
}

template <int Hours>
Measurement measure_opening() {
  const std::string& file = recording_of<Hours>();
  std::vector<double> times_ms;
  for (int run = 0; run < 9; ++run) {
    const auto start = Clock::now();
    const Recording recording = open_recording(file);
    Playback playback(recording, "", 1);
    playback.skip_to_race();
    require_picture(*playback.snapshot());
    times_ms.push_back(milliseconds_since(start));
  }
  return {median(times_ms), "ms"};
}

template <int Hours>
Measurement measure_seeking() {
  const Recording recording = open_recording(recording_of<Hours>());
  Playback playback(recording, "", 1);
  Random random(1, Concern::test);
  std::vector<double> times_ms;
  for (int run = 0; run < 1000; ++run) {
    const BoardTime time =
        1min + BoardTime(random.next() % (recording.history.end() - 1min).count());
    const auto start = Clock::now();
    playback.apply(command::Seek{time});
    require_picture(*playback.snapshot());
    times_ms.push_back(milliseconds_since(start));
  }
  std::ranges::sort(times_ms);
  return {times_ms[times_ms.size() * 99 / 100], "ms at p99"};
}

// From opening the Plots workspace until its plots are whole.
template <int Hours>
Measurement measure_plots() {
  const Recording recording = load_recording(recording_of<Hours>());
  Playback playback(recording, "", 1);
  const auto start = Clock::now();
  playback.apply(command::Measure{
      std::make_shared<const MeasureQuery>(MeasureQuery{.series = true, .tally = true})});
  while (playback.snapshot()->measures->busy) {
  }
  return {milliseconds_since(start) / 1000, "s"};
}

template <int Hours>
Measurement measure_table() {
  const Recording recording = load_recording(recording_of<Hours>());
  const auto start = Clock::now();
  SampleTable table({});
  while (!table.read_on(recording.history, 100)) {
  }
  return {milliseconds_since(start) / 1000, "s"};
}

double resident_mb() {
  double pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<double>(::sysconf(_SC_PAGESIZE)) / 1e6;
}

// After each of eight hours.
std::vector<double> live_memory_mb() {
  ::malloc_trim(0);  // or what earlier benchmarks have freed would hide any growth
  const ScratchRecording recording("live");
  const auto session = recording.start(true);
  Playback playback(*session, 1);
  Random random(1, Concern::test);
  std::vector<double> sizes_mb;
  for (int second = 1; second <= 8 * 3600; ++second) {
    playback.advance(1s);
    const auto now = playback.snapshot();
    if (second % 600 == 0) {
      playback.apply(command::Seek{1min + std::chrono::seconds(random.below(second - 60))});
      require_picture(*playback.snapshot());
      playback.apply(command::Seek{now->time});
    }
    if (second % 3600 == 0) {
      sizes_mb.push_back(resident_mb());
    }
  }
  if (session->now() < 8h) {
    throw std::runtime_error("the live session has ended early: " + playback.failure());
  }
  return sizes_mb;
}

const std::vector<double>& hourly_memory_mb() {
  static const std::vector<double> sizes_mb = live_memory_mb();
  return sizes_mb;
}

Measurement measure_live_memory() {
  return {std::ranges::max(hourly_memory_mb()), "MB"};
}

Measurement measure_live_growth() {
  return {(hourly_memory_mb()[7] - hourly_memory_mb()[3]) / 4, "MB an hour"};
}

const Benchmark open_3h("recording_open_3h", measure_opening<3>);
const Benchmark open_30h("recording_open_30h", measure_opening<30>);
const Benchmark seek_3h("recording_seek_3h", measure_seeking<3>);
const Benchmark seek_30h("recording_seek_30h", measure_seeking<30>);
const Benchmark plots_3h("plots_3h", measure_plots<3>);
const Benchmark plots_30h("plots_30h", measure_plots<30>);
const Benchmark csv_3h("csv_3h", measure_table<3>);
const Benchmark csv_30h("csv_30h", measure_table<30>);
const Benchmark live_memory("live_memory_8h", measure_live_memory);
const Benchmark live_growth("live_memory_growth", measure_live_growth);

}  // namespace
}  // namespace rally
