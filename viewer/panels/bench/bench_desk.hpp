// What the sliders of the tuning bench are set to, with undo, and what of it goes to the robots.
// Nothing does until the user sends it or switches to live.
#pragma once

#include <optional>
#include <vector>

#include "host/session/snapshot.hpp"
#include "twin/world/condition.hpp"
#include "viewer/panels/dial.hpp"

namespace rally {

struct BenchSetup {
  Parameters parameters;
  Condition condition = typical_condition;

  friend bool operator==(const BenchSetup&, const BenchSetup&) = default;
};

// Its default is the typical condition's value.
Dial dial_of(const ConditionInfo& figure);

class BenchDesk {
 public:
  // Without parameters, it starts from those of the first robot that tells its own.
  explicit BenchDesk(const std::optional<Parameters>& parameters = {},
                     const Condition& condition = typical_condition);

  [[nodiscard]] const BenchSetup& setup() const { return history_[place_]; }

  // The setup's, with what a calibration says of the target robot.
  [[nodiscard]] Condition target_condition() const;

  // A change that `goes_on` with a drag is undone together with the start of that drag.
  void set(const BenchSetup& setup, bool goes_on = false);
  void set(const Parameters& parameters, bool goes_on = false);
  void set(const Condition& condition, bool goes_on = false);
  void set(Parameter parameter, int value, bool goes_on = false);
  void set(const ConditionInfo& figure, double value, bool goes_on = false);

  [[nodiscard]] bool can_undo() const { return place_ > 0; }
  [[nodiscard]] bool can_redo() const { return place_ + 1 < history_.size(); }
  void undo();
  void redo();

  // None for all robots. A new target ends live, and its values come on to the sliders unless
  // these hold some that were never sent.
  [[nodiscard]] std::optional<Seat> target() const { return target_; }
  void choose(std::optional<Seat> seat, const Snapshot& snapshot);

  // The values of the target, or of the first robot.
  void take_from_robot(const Snapshot& snapshot);

  // Says that they are in a file, or have come from one.
  void keep_parameters() { kept_.parameters = setup().parameters; }
  void keep_condition() { kept_.condition = setup().condition; }

  // They are nowhere but on the sliders.
  [[nodiscard]] bool unsaved_parameters(const Snapshot& snapshot) const;
  [[nodiscard]] bool unsaved_condition() const;

  void send_to_robots(const CommandSink& send) const;

  [[nodiscard]] bool live() const { return live_; }
  void set_live(bool live);

  // Once a frame, after the changes. While live it sends them, and live ends once it may not.
  void update(const Snapshot& snapshot, const CommandSink& send, bool may_send);

 private:
  void send_changes(const CommandSink& send) const;

  std::vector<BenchSetup> history_;
  BenchSetup kept_;
  std::size_t place_ = 0;
  bool drag_has_step_ = false;
  bool awaits_robot_;
  std::optional<Seat> target_;
  bool live_ = false;
  Parameters before_changes_;
};

}  // namespace rally
