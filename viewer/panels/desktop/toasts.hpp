// Short messages on how something went, which lie over the top of the window.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "viewer/panels/layout.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

class Toasts {
 public:
  struct Toast {
    std::string words;
    bool bad = false;
    double left_s = 0;
  };

  // Goes after a few seconds.
  void tell(std::string words);
  // Stays until the user closes it.
  void warn(std::string words);
  // Warns of whatever `job` throws. True if it threw nothing.
  bool attempt(const std::function<void()>& job);

  // True if there is something new to draw.
  bool pass(double seconds);
  void draw(const Theme& theme, const Layout& layout);

  [[nodiscard]] const std::vector<Toast>& shown() const { return shown_; }

 private:
  void add(Toast toast);

  std::vector<Toast> shown_;
  bool added_ = false;
};

// An error's words, which are written to follow "rallytwin: ", as a sentence of their own.
std::string as_sentence(std::string words);

}  // namespace rally
