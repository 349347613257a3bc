// Any file is opened as a recording, in both ways, and all that a replay asks of one is asked. The
// seek point's and the index's readers also get the input bare, since in a file it is wrapped.
#include <stdexcept>

#include "host/forecast/paths_ahead.hpp"
#include "host/recording/recording.hpp"
#include "host/recording/saved_rounds.hpp"
#include "host/telemetry/log_wording.hpp"
#include "host/telemetry/motion_estimate.hpp"
#include "host/telemetry/summary.hpp"
#include "tests/fuzz/memory_file.hpp"

namespace rally {
namespace {

void show(const BoardState& state, BoardTime time) {
  paths_ahead(state);
  summary_text(summary_of(state, time));
  for (const TableRobot& robot : state.table) {
    estimate_pose(robot, time);
  }
}

void seek_about(const History& history) {
  History::Position position;
  for (const int eighths : {5, 2, 8, 7}) {
    const BoardTime time = history.end() / 8 * eighths;
    history.seek(position, time);
    show(position.tracker.state(), time);
    static_cast<void>(history.true_pose(0, time));
  }
}

void read_file(const std::string& file) try {
  seek_about(open_recording(file).history);
  log_text(load_recording(file).history.log());
  load_rounds(file);
} catch (const std::invalid_argument&) {
  // A refusal is as good as an answer.
}

}  // namespace
}  // namespace rally

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace rally;
  if (const auto point = unpack_seek_point({data, size})) {
    show(point->tracker.state(), {});
  }
  unpack_index({data, size});
  read_file(MemoryFile(data, size).path());
  return 0;
}
