#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "cli/choices.hpp"
#include "cli/display.hpp"
#include "cli/interrupt.hpp"
#include "cli/status_line.hpp"
#include "host/files/extension.hpp"
#include "host/files/input.hpp"
#include "host/files/replace_file.hpp"
#include "viewer/panels/video/video_job.hpp"
#include "viewer/panels/window.hpp"
#include "viewer/render/headless_context.hpp"
#include "viewer/scene/own_models.hpp"
#include "viewer/scene/print/print_shop.hpp"

namespace rally {
namespace {

PictureWishes wishes_of(const PictureOptions& options) {
  PictureWishes wishes;
  if (const auto* name = std::ranges::find(quality_names, options.quality);
      name != quality_names.end()) {
    wishes.quality = static_cast<Quality>(name - quality_names.begin());
  }
  for (const std::string& words : options.models) {
    wishes.models.push_back(parse_model_choice(words));
  }
  return wishes;
}

PictureStyle export_style(const PictureOptions& options) {
  const PictureWishes wishes = wishes_of(options);
  const auto models = std::make_shared<const OwnModels>(load_own_models(wishes.models));
  for (const OwnModel& model : models->all) {
    if (!model.problem.empty()) {
      fmt::print(stderr, "rallytwin: {}\n", model.warning());
    }
  }
  return {wishes.quality.value_or(Quality::automatic), models};
}

// `last` is the last moment to be shown, by which the robot to follow must have been found.
Framing chosen_framing(const PictureSettings& settings, const Snapshot& last) {
  const CameraChoice camera = within("--camera", [&] { return parse_camera(settings.camera); });
  if (follows_a_robot(camera.kind) && !last.state.table[camera.seat].found) {
    refuse("--camera: the recording has no robot {} by then; 'info' lists its seats",
           camera.seat + 1);
  }
  return {CameraRig(camera), {},
          settings.width,    settings.height,
          settings.captions, export_style(settings.picture)};
}

}  // namespace

bool has_viewer() {
  return true;
}

bool has_display() {
  const char* display = std::getenv("DISPLAY");
  return display != nullptr && *display != '\0';
}

void require_display(const std::string& advice) {
  if (!has_display()) {
    throw std::runtime_error("there is no display for a window, as DISPLAY is not set; " + advice);
  }
}

std::string fault_in_model(const std::string& words) {
  try {
    parse_model_choice(words);
    return {};
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
}

void show_window(SessionRunner& runner, const ShowOptions& options) {
  catch_interrupts();
  run_window(runner,
             {.should_close = [&] { return interrupted() || (options.done && options.done()); },
              .tuning = options.tuning,
              .twin_speed = viewing_speed,
              .spectator = options.spectator,
              .demo = options.demo,
              .edited = options.edited,
              .picture = wishes_of(options.picture),
              .tournament_files = options.tournament_files});
}

int print_tile_faces(const Board& board, const std::string& out) {
  PrintShop shop(board);
  if (extension_of(out) == ".svg") {
    replace_file(out, shop.whole_sheet());
    return 1;
  }
  const std::filesystem::path folder = out;
  std::error_code error;
  if (std::ranges::any_of(std::array{".pdf", ".png", ".json"},
                          [&](const char* kind) { return extension_of(out) == kind; })) {
    refuse("{}: faces are saved as SVG; name a folder, or one .svg file for them all", out);
  }
  if (create_directories(folder, error); error) {
    refuse("{}: cannot make this folder: {}", out, error.message());
  }
  const std::vector<TilePoint> tiles = board.tile_points();
  for (const TilePoint tile : tiles) {
    replace_file(folder / fmt::format("tile_{}_{}.svg", int{tile.x}, int{tile.y}),
                 shop.tile_page(tile));
  }
  replace_file(folder / "parking.svg", shop.tile_page(board.parking));
  replace_file(folder / "overview.svg", shop.overview_page());
  return static_cast<int>(tiles.size()) + 2;
}

void export_picture(const Snapshot& snapshot, const PictureSettings& settings,
                    const std::string& file) {
  const Framing framing = chosen_framing(settings, snapshot);
  const HeadlessContext context;
  save_picture(snapshot, framing, file);
}

BoardTime export_video(const SnapshotAt& snapshot_at, const VideoSpan& span,
                       const PictureSettings& settings, const std::string& file) {
  const Framing framing = chosen_framing(settings, *snapshot_at(span.to));
  catch_interrupts();
  const HeadlessContext context;
  VideoJob job(framing, span, snapshot_at, file);
  StatusLine status;
  while (job.step()) {
    status.update("of the video", job.share());
    if (interrupted()) {
      job.stop();
    }
  }
  return job.reached();
}

}  // namespace rally
