// A robot's lithium cell, which the motors run down and which limits their speed.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "firmware/protocol/battery_level.hpp"
#include "twin/world/condition.hpp"

namespace rally {

class Battery {
 public:
  explicit Battery(const Condition& condition)
      : charge_(condition.charge_percent / 100),
        drain_per_us_(condition.motor_drain_ma / capacity_mah / us_per_hour) {}

  void run_motors(std::int64_t time_us) {
    charge_ = std::max(0.0, charge_ - drain_per_us_ * static_cast<double>(time_us));
  }

  // The motors' pull-out rate beside that on a full cell. It is taken to follow the voltage that is
  // left over once the coils carry the current which rolling needs.
  [[nodiscard]] double strength() const {
    return (volts() - rolling_volts) / (full_volts - rolling_volts);
  }

  [[nodiscard]] BatteryLevel level() const {
    return {static_cast<std::uint16_t>(volts() * 1000 * BatteryLevel::steps /
                                       BatteryLevel::full_scale_mv)};
  }

  void set_charge(double charge) { charge_ = charge; }

 private:
  static constexpr double capacity_mah = 1000;
  static constexpr double us_per_hour = 3600e6;
  static constexpr double full_volts = 4.2;
  static constexpr double low_volts = 3.6;
  static constexpr double empty_volts = 3.0;
  static constexpr double rolling_volts = 1.8;
  static constexpr double low_charge = 0.1;

  [[nodiscard]] double volts() const {
    return charge_ < low_charge
               ? std::lerp(empty_volts, low_volts, charge_ / low_charge)
               : std::lerp(low_volts, full_volts, (charge_ - low_charge) / (1 - low_charge));
  }

  double charge_;  // from 0 to 1
  double drain_per_us_;
};

}  // namespace rally
