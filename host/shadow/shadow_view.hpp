// What is known of how a board differs from its shadow: a twin that takes the same orders, or
// another recording.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "firmware/rules/robot.hpp"
#include "host/telemetry/pose.hpp"
#include "serial_bridge/link.hpp"

namespace rally {

struct Difference {
  enum class Kind { field, facing, damage, score, lost, late, duration, ending };

  Kind kind = Kind::field;
  BoardTime time{};
  int round = 0;
  int register_number = 0;   // 0 before and after the registers
  std::optional<Seat> seat;  // none if it is the whole register's
  std::string words;

  friend bool operator==(const Difference&, const Difference&) = default;
};

struct ShadowView {
  bool offered = false;
  bool shown = false;
  std::string other_file;  // empty for the twin

  // All that were found so far, in order of time. Null unless it is shown.
  std::shared_ptr<const std::vector<Difference>> differences;
  double share_checked = 0;
  int registers_unchecked = 0;  // in that share, as where news was lost

  // At the cursor.
  std::array<std::optional<Pose>, max_robots> ghosts{};
  std::string remark;  // why there are no ghosts
};

}  // namespace rally
