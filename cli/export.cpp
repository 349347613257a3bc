#include <filesystem>
#include <stdexcept>

#include "cli/choices.hpp"
#include "cli/display.hpp"
#include "cli/recording_file.hpp"

namespace rally {
namespace {

PictureSettings chosen_picture(const ExportOptions& options) {
  constexpr int smallest = 16;
  constexpr int largest = 4096;
  if (!has_extension(options.out, ".png")) {
    throw std::invalid_argument(options.out +
                                ": only pictures can be exported; end its name with .png");
  }
  const auto folder = std::filesystem::absolute(options.out).parent_path();
  if (!std::filesystem::is_directory(folder)) {
    throw std::invalid_argument(fmt::format("{}: there is no folder {}; make it, or choose another",
                                            options.out, folder.string()));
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

}  // namespace

int run_export(const ExportOptions& options) {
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
  export_picture(*snapshot, settings, options.out);
  return exit_done;
}

}  // namespace rally
