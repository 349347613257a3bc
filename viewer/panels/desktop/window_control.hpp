// What the panels may ask of the window that shows them, and of the session behind it.
#pragma once

#include <functional>
#include <string>

namespace rally {

struct SessionSpec;

// Those that throw do so with words for the user, and leave the session as it was.
struct WindowControl {
  std::function<bool()> has_session = [] { return true; };
  std::function<void(const std::string& file)> open_replay;
  std::function<void(const std::string& file)> save_recording;
  std::function<void()> close_session;

  // Grows the window for a scale, as far as its screen allows. Returns the largest that fits then.
  std::function<float(float scale)> make_room = [](float scale) { return scale; };

  // For the doctor: it need not have a board.
  std::function<void(const SessionSpec&)> open_table;
};

}  // namespace rally
