// Collects what both sensors see as the robot comes up to an LED, by driving or by turning, and
// turns that into measurements of the pose.
#pragma once

#include <optional>

#include "firmware/protocol/parameters.hpp"
#include "firmware/robot/light_meter.hpp"
#include "firmware/robot/pose_filter.hpp"
#include "firmware/robot/spot_fit.hpp"
#include "firmware/robot/stride.hpp"

namespace rally {

class Sighting {
 public:
  // The spot's size is where learning starts from, and anew when it changes.
  void configure(const Parameters& parameters);

  // Forgets the readings of the last LED. An approach is forwards (1) or backwards (-1).
  void begin(int direction = 0);

  // One of these takes the reading of each tick.
  void watch_driving(Light light, const PoseFilter& pose);
  void watch_turning(Light light, const PoseFilter& pose);

  // By the readings so far, how much further the robot has driven or turned than it believes.
  [[nodiscard]] Fixed lead() const { return pass_.lead; }

  // The work that follows the last reading, in pieces that each fit in a tick. Fit before
  // measuring.
  void fit_centre() { pass_.centre.result = pass_.centre.fit.solve(); }
  void fit_front() { pass_.front.result = pass_.front.fit.solve(); }
  void measure_along(PoseFilter& pose) const;
  void measure_front(PoseFilter& pose) const;
  void learn_spot_size();

  [[nodiscard]] bool found_led_ahead() const;

  // The dimness of the LED below from level with it, if the centre sensor had a good look: as the
  // robot drove past, or as it turned on the spot.
  [[nodiscard]] std::optional<int> passing_dimness() const;
  [[nodiscard]] std::optional<int> standing_dimness(const PoseFilter& pose) const;

  [[nodiscard]] const LightMeter& centre_meter() const { return centre_meter_; }
  [[nodiscard]] const LightMeter& front_meter() const { return front_meter_; }

 private:
  struct Trace {
    SpotFit fit;
    SpotFit::Result result;
  };

  struct Pass {
    int direction = 0;
    int ticks = 0;
    Trace centre;
    Trace front;
    SpotFit shape;
    Fixed lead;
    Fixed left_at_led;        // as believed before measuring
    int standing_counts = 0;  // summed
    int standing_readings = 0;
  };

  [[nodiscard]] int dimness(int counts) const;
  [[nodiscard]] int residue(int counts, Fixed along, Fixed left) const;
  void watch_centre(int reading, const PoseFilter& pose);
  void watch_front(int reading, const PoseFilter& pose);
  bool lead_is_due();
  void take_lead(Estimate error);

  LightMeter centre_meter_;
  LightMeter front_meter_;
  Pass pass_;

  int given_spot_um_ = 0;
  int spots_seen_ = 0;
  Fixed spot_area_;  // twice the square of the bell's standard deviation, in square steps
};

}  // namespace rally
