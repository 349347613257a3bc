#include "cli/recording_file.hpp"
#include "cli/session_run.hpp"
#include "cli/shadow_report.hpp"
#include "cli/text_output.hpp"

namespace rally {

int run_info(const RecordingOptions& options) {
  const RecordingFile file(options);
  const History& history = file.recording.history;
  const BoardTime time = file.at.value_or(history.end());
  const auto yardstick = chosen_yardstick(options.shadow, history, options.file);
  if (!options.json) {
    for (const auto& [name, value] : file.recording.facts) {
      fmt::print("{:<15} {}\n", printable(name), printable(value));
    }
    fmt::print("\n");
  }
  // A twin's faults are counted over the whole session.
  const Summary summary =
      summary_of(history.state_at(time), time, file.at ? std::nullopt : file.recording.faults);
  if (wants_shadow(options.shadow)) {
    print_summary_with_differences(summary, history, *yardstick, options.json);
  } else {
    print_summary(summary, options.json);
  }
  return exit_done;
}

}  // namespace rally
