// A fixture that puts the real window on a display of its own, works it with the mouse, and reads
// it from screenshots.
#pragma once

#include "host/files/user_folders.hpp"
#include "tests/end_to_end/controls.hpp"
#include "tests/end_to_end/program.hpp"

namespace rally {

// A robot that moves changes more than this many.
inline constexpr int few_pixels = 200;

inline bool is_open(const Image& screen) {
  return screen.has_color(controls::play_button, palette::accent);
}

inline bool is_playing(const Image& screen) {
  return is_open(screen) && screen.has_color(controls::pause_icon, palette::panel);
}

inline bool is_paused(const Image& screen) {
  return is_open(screen) && screen.has_color(controls::pause_icon, palette::accent);
}

inline auto shows(Pixel pixel, Rgb color) {
  return [=](const Image& screen) { return screen.has_color(pixel, color); };
}

inline auto cursor_is_at(double share) {
  return shows(controls::timeline.at(share), palette::text);
}

inline int changed(const Patch& patch, const Image& before, const Image& after) {
  return before.part(patch).pixels_unlike(after.part(patch));
}

class Window : public ProgramTest {
 protected:
  void SetUp() override {
    std::filesystem::remove_all(settings_folder());  // a scratch one, shared by all tests
    server_.wait_until("Xvfb names its display", [&] { return server_.out().ends_with('\n'); });
    display_ = ":" + std::to_string(std::stoi(server_.out()));
  }

  [[nodiscard]] const std::string& display() const { return display_; }
  Process open(const Words& arguments) { return start(arguments, display_); }

  // A screenshot may catch a frame half drawn, so the one returned is taken afterwards.
  Image see(Process& program, const std::string& what,
            const std::function<bool(const Image&)>& condition) {
    program.wait_until(what, [&] { return condition(Image::of_screen(display_)); });
    return Image::of_screen(display_);
  }

  // The same once two screenshots running are alike. It returns the one that met the condition.
  Image see_at_rest(Process& program, const std::string& what,
                    const std::function<bool(const Image&)>& condition) {
    Image latest = Image::of_screen(display_);
    program.wait_until(what, [&] {
      const Image before = std::exchange(latest, Image::of_screen(display_));
      return condition(latest) && latest.pixels_unlike(before) == 0;
    });
    return latest;
  }

  void see_a_race(Process& program) {
    const Image first = see(program, "a board is shown", [](const Image& screen) {
      return is_playing(screen) && screen.part(controls::view).shows_a_scene();
    });
    see(program, "the clock and the view move on", [&](const Image& screen) {
      return changed(controls::clock, first, screen) > 0 &&
             changed(controls::view, first, screen) > few_pixels;
    });
  }

  Image pause(Process& program) {
    see(program, "it plays", is_playing);
    click(controls::play_button);
    return see_at_rest(program, "it is paused", is_paused);
  }

  void choose_speed(Process& program, Pixel button) {
    const Image before = Image::of_screen(display_);
    click(button);
    see(program, "the speed is chosen", [&](const Image& screen) {
      return changed({button, 1, 1}, before, screen) > 0;
    });
  }

  void click(Pixel pixel) { mouse(move_to(pixel) + Words{"click", "1"}); }

  void drag(Pixel from, Pixel to) {
    mouse(move_to(from) + Words{"mousedown", "1"} + move_to(to) + Words{"mouseup", "1"});
  }

  void press(const Words& keys) { mouse(move_to(controls::nowhere) + Words{"key"} + keys); }

 private:
  static Words move_to(Pixel pixel) {
    return {"mousemove", std::to_string(pixel.x), std::to_string(pixel.y)};
  }

  // The pointer leaves afterwards, so that no tip or highlight is in the screenshots.
  void mouse(const Words& actions) {
    output_of(Words{"xdotool"} + actions + move_to(controls::nowhere), {.display = display_});
  }

  Process server_{Words{"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0",
                        controls::screen}};
  std::string display_;
};

}  // namespace rally
