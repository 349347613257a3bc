// A robot's parameters: those in use, those being written, and those in its flash.
#pragma once

#include "firmware/protocol/errand.hpp"

namespace rally {

class RobotSettings {
 public:
  explicit RobotSettings(const Parameters& stored)
      : active_(stored), staged_(stored), stored_(stored) {}

  // A refused value also drops those staged before it, so a set never applies in part.
  bool write(const Errand& errand) {
    if (!staged_.set(errand.parameter, errand.value)) {
      staged_ = active_;
      return false;
    }
    if (errand.kind == Errand::Kind::apply) {
      active_ = staged_;
    }
    return true;
  }

  // Fills in the first parameter from `first` on that is not at its initial value.
  bool read(Parameter first, ErrandResult& result) const {
    for (auto number = static_cast<std::size_t>(first); number < parameter_count; ++number) {
      result.parameter = static_cast<Parameter>(number);
      result.value = static_cast<std::int16_t>(active_[result.parameter]);
      if (result.value != info(result.parameter).initial) {
        return true;
      }
    }
    return false;
  }

  void note_stored() { stored_ = active_; }

  [[nodiscard]] bool is_stored() const { return stored_ == active_; }
  [[nodiscard]] const Parameters& active() const { return active_; }
  [[nodiscard]] const Parameters& stored() const { return stored_; }

 private:
  Parameters active_;
  Parameters staged_;
  Parameters stored_;
};

}  // namespace rally
