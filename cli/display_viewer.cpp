#include <cstdlib>
#include <numbers>
#include <stdexcept>

#include "cli/choices.hpp"
#include "cli/display.hpp"
#include "cli/interrupt.hpp"
#include "viewer/panels/window.hpp"
#include "viewer/render/picture.hpp"

namespace rally {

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

void show_window(SessionRunner& runner, const ShowOptions& options) {
  catch_interrupts();
  run_window(runner,
             {.should_close = [&] { return interrupted() || (options.done && options.done()); },
              .tuning = options.tuning,
              .twin_speed = viewing_speed,
              .spectator = options.spectator,
              .demo = options.demo,
              .edited = options.edited});
}

void export_picture(const Snapshot& snapshot, const PictureSettings& settings,
                    const std::string& file) {
  OrbitCamera camera;
  if (settings.from_above) {
    camera.azimuth_rad = 0;
    camera.elevation_rad = std::numbers::pi_v<float> / 2;
  }
  save_picture(snapshot, camera, settings.width, settings.height, file);
}

}  // namespace rally
