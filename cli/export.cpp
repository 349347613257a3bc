#include <filesystem>
#include <stdexcept>

#include "cli/choices.hpp"
#include "cli/export_footage.hpp"
#include "cli/export_table.hpp"
#include "cli/recording_file.hpp"
#include "host/board/replace_file.hpp"
#include "host/telemetry/log_wording.hpp"

namespace rally {
namespace {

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
  const bool video = has_extension(options.out, ".mp4");
  if (!log && !table && !video && !has_extension(options.out, ".png")) {
    throw std::invalid_argument(options.out +
                                ": end its name with .png for a picture, .mp4 for a video, .csv "
                                "for the measurements, or .txt for the event log");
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
  } else if (video) {
    save_video(options);
  } else {
    save_picture(options);
  }
  return exit_done;
}

}  // namespace rally
