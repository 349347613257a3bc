#include "cli/recording_file.hpp"
#include "cli/session_run.hpp"
#include "cli/text_output.hpp"

namespace rally {

int run_info(const RecordingOptions& options) {
  const RecordingFile file(options);
  const History& history = file.recording.history;
  const BoardTime time = file.at.value_or(history.end());
  if (!options.json) {
    for (const auto& [name, value] : file.recording.facts) {
      fmt::print("{:<15} {}\n", printable(name), printable(value));
    }
    fmt::print("\n");
  }
  // A twin's faults are counted over the whole session.
  print_summary(
      summary_of(history.state_at(time), time, file.at ? std::nullopt : file.recording.faults),
      options.json);
  return exit_done;
}

}  // namespace rally
