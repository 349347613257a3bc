#include <filesystem>
#include <stdexcept>

#include "cli/choices.hpp"
#include "cli/display.hpp"
#include "cli/export_table.hpp"
#include "cli/recording_file.hpp"
#include "host/board/replace_file.hpp"
#include "host/telemetry/log_wording.hpp"

namespace rally {
namespace {

PictureSettings chosen_picture(const ExportOptions& options) {
  constexpr int smallest = 16;
  constexpr int largest = 4096;
  if (!options.from.empty() || !options.to.empty()) {
    throw std::invalid_argument(
        "--from and --to are for measurements and the event log; a picture takes --at");
  }
  const auto size = number_pair(options.size, 'x');
  if (!size || std::min(size->first, size->second) < smallest ||
      std::max(size->first, size->second) > largest) {
    throw std::invalid_argument(
        fmt::format("--size: '{}' is no size; give one such as 1920x1080, from {} to {} each way",
                    options.size, smallest, largest));
  }
  if (options.camera != "spectator" && options.camera != "top") {
    throw std::invalid_argument(
        fmt::format("--camera: there is no '{}'; choose spectator or top", options.camera));
  }
  return {size->first, size->second, options.camera == "top"};
}

void save_picture(const ExportOptions& options) {
  const PictureSettings settings = chosen_picture(options);
  const RecordingFile file(options.recording);
  Playback playback(file.recording, options.recording.file, 1);
  playback.apply(command::Seek{file.at.value_or(file.recording.history.end())});
  const auto snapshot = playback.snapshot();
  if (!snapshot->state.board) {
    throw std::invalid_argument(
        options.recording.file +
        ": the board has not described itself by then; choose a later --at");
  }
  if (!snapshot->state.current) {
    fmt::print(stderr,
               "rallytwin: the recorder was not up to date with the board at that time, so "
               "the picture may be an older one\n");
  }
  export_picture(*snapshot, settings, options.out);
}

void save_log(const ExportOptions& options) {
  if (!options.recording.at.empty()) {
    throw std::invalid_argument("--at is for a picture; the event log takes --from and --to");
  }
  const RecordingFile file(options.recording);
  const Period period = file.period(options.from, options.to);
  replace_file(options.out, log_text(file.recording.history.log(), period.from, period.to));
}

}  // namespace

int run_export(const ExportOptions& options) {
  const bool log = has_extension(options.out, ".txt");
  const bool table = has_extension(options.out, ".csv");
  if (!log && !table && !has_extension(options.out, ".png")) {
    throw std::invalid_argument(options.out +
                                ": end its name with .png for a picture, .csv for the "
                                "measurements, or .txt for the event log");
  }
  const auto folder = std::filesystem::absolute(options.out).parent_path();
  if (!std::filesystem::is_directory(folder)) {
    throw std::invalid_argument(fmt::format("{}: there is no folder {}; make it, or choose another",
                                            options.out, folder.string()));
  }
  if (log) {
    save_log(options);
  } else if (table) {
    save_table(options);
  } else {
    save_picture(options);
  }
  return exit_done;
}

}  // namespace rally
