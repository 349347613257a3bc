#include <filesystem>

#include "cli/choices.hpp"
#include "cli/display.hpp"
#include "cli/recording_file.hpp"
#include "cli/session_run.hpp"
#include "cli/shadow_report.hpp"

namespace rally {

int run_replay(const RecordingOptions& options) {
  const double speed = chosen_speed(options.speed, viewing_speed).value_or(max_speed);
  const RecordingFile file(options, open_recording);
  auto yardstick = chosen_yardstick(options.shadow, file.recording.history, options.file);
  require_display("use 'info' or 'export' instead");
  auto playback = std::make_unique<Playback>(file.recording,
                                             std::filesystem::path(options.file).filename(), speed);
  playback->offer_shadow(std::move(yardstick), wants_shadow(options.shadow));
  playback->skip_to_race();
  if (file.at) {
    playback->apply(command::Seek{*file.at});
    playback->apply(command::SetPaused{true});
  }
  SessionRunner runner(std::move(playback), options.file);
  return run_without_match(runner, {.picture = options.picture});
}

}  // namespace rally
