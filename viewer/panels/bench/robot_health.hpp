// What the bench says of the running robots: whether they have its values, keep them, and drive as
// a sound robot should.
#pragma once

#include <string>

#include "viewer/panels/tuning.hpp"

namespace rally {

struct SetDelivery {
  Delivery delivery = Delivery::none;
  std::string words;
};

// Of a whole set of parameters, to one robot or to all.
SetDelivery delivery_of(const Snapshot& snapshot, std::optional<Seat> seat,
                        const Parameters& parameters);

// Each of these robots would start with the values that it has now.
bool all_stored(const Snapshot& snapshot, std::optional<Seat> seat);

struct TrimGauge {
  const char* heading;
  const char* name;
  std::int16_t LearnedTrims::*member;
  double limit_percent;
  const char* advice;

  [[nodiscard]] double percent(const LearnedTrims& trims) const { return trims.*member / 100.0; }
  [[nodiscard]] bool far_off(const LearnedTrims& trims) const;
};

// The limits are five standard deviations of typical robots.
inline constexpr std::array trim_gauges{
    TrimGauge{"LEFT WHEEL", "left wheel", &LearnedTrims::left_wheel, 2.5,
              "Check its tyre for wear and dirt."},
    TrimGauge{"RIGHT WHEEL", "right wheel", &LearnedTrims::right_wheel, 2.5,
              "Check its tyre for wear and dirt."},
    TrimGauge{"WHEEL BASE", "wheel base", &LearnedTrims::wheel_base, 5,
              "Check that both wheels sit tight."}};

// A sentence for each trim that is far off.
std::vector<std::string> trim_warnings(const Snapshot& snapshot);

// Empty if the robot can make test moves.
std::string why_no_test_drive(const Snapshot& snapshot, Seat seat);

// Whether two snapshots say the same of all this.
bool same_robots(const Snapshot& a, const Snapshot& b);

}  // namespace rally
