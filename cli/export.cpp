#include <filesystem>
#include <stdexcept>

#include "cli/choices.hpp"
#include "cli/display.hpp"
#include "cli/recording_file.hpp"
#include "host/board/replace_file.hpp"
#include "host/telemetry/log_wording.hpp"

namespace rally {
namespace {

PictureSettings chosen_picture(const ExportOptions& options) {
  constexpr int smallest = 16;
  constexpr int largest = 4096;
  if (!options.from.empty() || !options.to.empty()) {
    throw std::invalid_argument("--from and --to are for the event log; a picture takes --at");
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
  const History& history = file.recording.history;
  const auto time_of = [&history](const std::string& text, BoardTime otherwise) {
    return text.empty() ? otherwise : parse_time(text, *history.marks(), history.end());
  };
  const BoardTime from = time_of(options.from, {});
  const BoardTime to = time_of(options.to, BoardTime::max());
  if (to <= from) {
    throw std::invalid_argument("--to must be later than --from; the log ends just before it");
  }
  replace_file(options.out, log_text(history.log(), from, to));
}

}  // namespace

int run_export(const ExportOptions& options) {
  const bool log = has_extension(options.out, ".txt");
  if (!log && !has_extension(options.out, ".png")) {
    throw std::invalid_argument(
        options.out + ": end its name with .png for a picture, or with .txt for the event log");
  }
  const auto folder = std::filesystem::absolute(options.out).parent_path();
  if (!std::filesystem::is_directory(folder)) {
    throw std::invalid_argument(fmt::format("{}: there is no folder {}; make it, or choose another",
                                            options.out, folder.string()));
  }
  if (log) {
    save_log(options);
  } else {
    save_picture(options);
  }
  return exit_done;
}

}  // namespace rally
