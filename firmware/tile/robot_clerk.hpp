// The parking tile's copy of one robot's parameters and trims, and the errands that keep it in
// step with the robot. The optical link is slow, so only the latest value of each is written.
#pragma once

#include <array>
#include <optional>

#include "firmware/protocol/traffic_messages.hpp"
#include "firmware/tile/audience.hpp"

namespace rally {

// Unchecked: the robot is the judge of its ranges.
using ParameterValues = std::array<std::int16_t, parameter_count>;

class RobotClerk {
 public:
  RobotClerk();

  // A host's whole set of changes. `ticket` comes back once it has landed or was refused.
  void want(const ParameterValues& values, std::uint8_t ticket);

  // To report, to store, or to reset the trims.
  void request(Errand::Kind kind) { requested_.add(kind); }

  // A battery that has turned low is reported at once.
  void note_trip(bool battery_low);

  // The next errand, which is then under way. Those that can wait need an `idle` robot.
  std::optional<Errand> start_errand(bool idle);

  void finish_errand(const ErrandResult& result);

  // Publishes one piece of news; false if there is none.
  bool announce(Seat seat, Audience& audience);

  [[nodiscard]] bool busy() const { return under_way_.has_value(); }
  [[nodiscard]] const std::optional<Errand>& under_way() const { return under_way_; }
  [[nodiscard]] const RobotStatus& status() const { return status_; }
  [[nodiscard]] const ParameterValues& confirmed() const { return confirmed_; }
  [[nodiscard]] const ParameterValues& wanted() const { return wanted_; }

 private:
  static_assert(parameter_count <= 32, "a bit for each in `unannounced_`");

  [[nodiscard]] std::optional<Errand> next_write() const;
  void finish_write(const Errand& errand, bool ok);
  void finish_read(const ErrandResult& result);
  void confirm(const ParameterValues& values);

  ParameterValues confirmed_{};
  ParameterValues staged_{};
  ParameterValues wanted_{};
  RobotStatus status_;
  Parameter next_to_read_{};
  SmallSet<Errand::Kind> requested_;
  std::uint8_t trips_since_report_ = 0;
  std::optional<Errand> under_way_;

  std::optional<std::uint8_t> ticket_;
  std::optional<Errand> refused_;
  std::uint32_t unannounced_ = 0;
  std::optional<Errand::Kind> status_news_;
};

}  // namespace rally
