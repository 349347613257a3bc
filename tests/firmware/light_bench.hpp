// A tile's optical links and a robot on one of its fields, joined by light that is not perfect.
#pragma once

#include <algorithm>
#include <vector>

#include "firmware/link/field_links.hpp"
#include "firmware/link/light_slicer.hpp"
#include "firmware/rules/random.hpp"

namespace rally {

struct LightFlaws {
  std::uint16_t sample_us = optical_sample_us;
  double robot_clock = 1;  // its rate beside the tile's
  int jitter_us = 0;
  int wrong_samples_per_thousand = 0;
  int room_counts = 60;
  int led_counts = 800;
};

class LightBench {
 public:
  static constexpr int field = 4;

  LightBench(std::uint64_t seed, LightFlaws light_flaws)
      : flaws(light_flaws),
        tile({start_us}, flaws.sample_us),
        robot(OpticalBits::End::robot, flaws.sample_us),
        random_(seed, Concern::test) {
    run(20'000 + random_.below(20'000));
  }

  OpticalBytes any_frame(int size) {
    OpticalBytes frame;
    for (int byte = 0; byte < size; ++byte) {
      frame.append(static_cast<std::uint8_t>(random_.next()));
    }
    return frame;
  }

  void send_up(const OpticalBytes& frame) {
    tile.send(field, frame);
    tile_at_us_ = now_us;
  }

  void set_lit(bool lit) {
    tile.set_lit(field, lit);
    tile_at_us_ = now_us;
  }

  void run(std::int64_t duration_us) {
    const std::int64_t end_us = now_us + duration_us;
    while (std::min(tile_at_us_, robot_at_us_) <= end_us) {
      pass_time(std::min(tile_at_us_, robot_at_us_));
      tile_at_us_ <= robot_at_us_ ? step_tile() : step_robot();
    }
    pass_time(end_us);
  }

  // Whether `frame` is the next to reach the other end, before it would be repeated.
  bool carry(const OpticalBytes& frame, bool to_robot) {
    to_robot ? send_up(frame) : robot.send(frame);
    for (const std::int64_t end_us = now_us + tile_retry_us; now_us < end_us;) {
      run(1000);
      if (const auto heard = to_robot ? heard_by_robot() : tile.take(field)) {
        return std::ranges::equal(heard->view(), frame.view());
      }
    }
    return false;
  }

  std::optional<OpticalBytes> heard_by_robot() {
    return robot.has_frame() ? std::optional(robot.take()) : std::nullopt;
  }

  LightFlaws flaws;
  FieldLinks tile;
  OpticalBits robot;
  bool robot_present = true;
  std::int64_t now_us = 0;
  std::int64_t tile_lit_us = 0;
  std::int64_t robot_lit_us = 0;
  int tile_steps = 0;

 private:
  static constexpr std::uint32_t start_us = -100'000U;  // so that the tile's clock wraps

  void pass_time(std::int64_t until_us) {
    tile_lit_us += tile_led_ ? until_us - now_us : 0;
    robot_lit_us += robot_led_ ? until_us - now_us : 0;
    now_us = until_us;
  }

  bool sense(bool own_led, bool other_led) {
    const bool wrong = random_.below(1000) < flaws.wrong_samples_per_thousand;
    return own_led || (other_led && robot_present) != wrong;
  }

  void step_tile() {
    const Instant now{start_us + static_cast<std::uint32_t>(now_us)};
    tile_led_ = tile.step(sense(tile_led_, robot_led_) ? 1U << field : 0, now) != 0;
    tile_at_us_ = now_us + std::max(now.us_until(tile.deadline()), 0) + jitter();
    ++tile_steps;
  }

  void step_robot() {
    const int counts = flaws.room_counts + random_.below(33) - 16 +
                       (sense(false, tile_led_) ? flaws.led_counts : 0);
    robot_led_ = robot.step(robot_led_ || slicer_.is_light(std::min(counts, 1023)));
    const auto due_us = static_cast<std::int64_t>(robot.deadline().us / flaws.robot_clock);
    robot_at_us_ = std::max(now_us, due_us + jitter());
  }

  int jitter() { return random_.below(flaws.jitter_us + 1); }

  Random random_;
  LightSlicer slicer_;
  std::int64_t tile_at_us_ = 0;
  std::int64_t robot_at_us_ = 0;
  bool tile_led_ = false;
  bool robot_led_ = false;
};

}  // namespace rally
