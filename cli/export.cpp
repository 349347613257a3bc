#include <filesystem>

#include "cli/choices.hpp"
#include "cli/display.hpp"
#include "cli/recording_file.hpp"
#include "cli/status_line.hpp"
#include "host/files/extension.hpp"
#include "host/files/input.hpp"
#include "host/files/number_text.hpp"
#include "host/files/replace_file.hpp"
#include "host/measure/sample_table.hpp"
#include "host/telemetry/log_wording.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

void save_log(const ExportOptions& options) {
  if (!options.recording.at.empty()) {
    refuse("--at is for a picture; the event log takes --from and --to");
  }
  const RecordingFile file(options.recording);
  const Period period = file.period(options.from, options.to);
  replace_file(options.out, log_text(file.recording.history.log(), period.from, period.to));
}

void save_table(const ExportOptions& options) {
  constexpr int stretches_a_step = 100;
  if (!options.recording.at.empty()) {
    refuse("--at is for a picture; the measurements take --from and --to");
  }
  const RecordingFile file(options.recording);
  const History& history = file.recording.history;
  SampleTable table(file.period(options.from, options.to));
  StatusLine status;
  while (!table.read_on(history, stretches_a_step)) {
    status.update("Measuring", table.share(history));
  }
  replace_file(options.out, table.take_text());
}

PictureSettings chosen_picture(const ExportOptions& options, bool captions) {
  constexpr int smallest = 16;
  constexpr int largest = 4096;
  const auto size = number_pair(options.size, 'x');
  if (!size || std::min(size->first, size->second) < smallest ||
      std::max(size->first, size->second) > largest) {
    refuse("--size: '{}' is no size; give one such as 1920x1080, from {} to {} each way",
           options.size, smallest, largest);
  }
  return {size->first, size->second, options.camera, captions, options.recording.picture};
}

void save_picture(const ExportOptions& options) {
  if (!options.from.empty() || !options.to.empty()) {
    refuse("a picture takes --at, and neither --from nor --to");
  }
  const PictureSettings settings = chosen_picture(options, options.captions);
  const RecordingFile file(options.recording);
  Playback playback(file.recording, options.recording.file, 1);
  playback.apply(command::Seek{file.at.value_or(file.recording.history.end())});
  const auto snapshot = playback.snapshot();
  if (!snapshot->state.board) {
    refuse("{}: the board has not described itself by then; choose a later --at",
           options.recording.file);
  }
  if (!snapshot->state.current) {
    fmt::print(stderr,
               "rallytwin: the recorder was not up to date with the board at that time, so "
               "the picture may be an older one\n");
  }
  export_picture(*snapshot, settings, options.out);
}

void save_video(const ExportOptions& options) {
  if (!options.recording.at.empty()) {
    refuse("--at is for a picture; a video takes --from and --to");
  }
  const PictureSettings settings = chosen_picture(options, !options.no_captions);
  const auto speed = chosen_speed(options.recording.speed, viewing_speed);
  if (!speed) {
    refuse("--speed: a video needs a number, such as 4");
  }
  const RecordingFile file(options.recording);
  Playback playback(file.recording, options.recording.file, 1);
  VideoSpan span = video_span(options.from, options.to, playback.snapshot()->timeline);
  span.speed = *speed;
  span.frames_per_s = options.frames_per_s;
  const SnapshotAt snapshot_at = [&](BoardTime time) { return playback.snapshot_aside(time); };
  if (!snapshot_at(span.to)->state.board) {
    refuse("{}: the board has not described itself by then, so there is nothing to show",
           options.recording.file);
  }
  const BoardTime reached = export_video(snapshot_at, span, settings, options.out);
  if (settings.width % 2 != 0 || settings.height % 2 != 0) {
    fmt::print(stderr, "rallytwin: players need even sizes, so the odd ones were rounded up\n");
  }
  if (reached < span.time_of(span.frames())) {
    fmt::print(stderr, "rallytwin: interrupted; {} ends at {} of the recording\n", options.out,
               clock_text(reached));
  }
}

}  // namespace

int run_export(const ExportOptions& options) {
  const bool log = extension_of(options.out) == ".txt";
  const bool table = extension_of(options.out) == ".csv";
  const bool video = extension_of(options.out) == ".mp4";
  if (!log && !table && !video && extension_of(options.out) != ".png") {
    refuse(
        "{}: end its name with .png for a picture, .mp4 for a video, .csv for the measurements, or "
        ".txt for the event log",
        options.out);
  }
  const auto folder = std::filesystem::absolute(options.out).parent_path();
  if (!std::filesystem::is_directory(folder)) {
    refuse("{}: there is no folder {}; make it, or choose another", options.out, folder.string());
  }
  protect_input(options.recording.file, "the recording itself", "OUT", options.out);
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
