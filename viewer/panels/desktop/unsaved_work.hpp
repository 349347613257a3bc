// Knows what would be lost, and asks the user before anything is done that loses it.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "viewer/panels/pane.hpp"

namespace rally {

class UnsavedWork {
 public:
  enum class Kind { match, tuning, board, video };

  // Saves, perhaps by way of the file dialog, and calls `then` only once that has succeeded.
  using Saver = std::function<void(const std::function<void()>& then)>;

  // `loss` is a sentence on what would be lost, or empty if nothing would. Each owner of work keeps
  // its own up to date.
  void note(Kind kind, std::string loss, Saver save = {});

  // Calls `go_on` at once if none of `at_risk` would be lost, and else if the user says so.
  // `action` is its button's label, such as "Quit".
  void guard(const std::vector<Kind>& at_risk, std::string action, std::function<void()> go_on);

  [[nodiscard]] bool asking() const { return static_cast<bool>(go_on_); }
  [[nodiscard]] bool has(Kind kind) const { return !work(kind).loss.empty(); }

  // The answers.
  void save();
  void discard();
  void cancel() { go_on_ = nullptr; }

  // While it is asking; `pane` covers the window. Returns the answer that was given, to be
  // called where its errors can be shown, or nothing.
  std::function<void()> draw(Pane& pane);

 private:
  struct Work {
    std::string loss;
    Saver save;
  };

  [[nodiscard]] const Work& work(Kind kind) const { return works_[static_cast<int>(kind)]; }
  [[nodiscard]] std::vector<Kind>::const_iterator first_to_save() const;

  std::array<Work, 4> works_;
  std::vector<Kind> at_risk_;
  std::string action_;
  std::function<void()> go_on_;
};

}  // namespace rally
