// The optical links of a tile's nine fields, on one timer. A field is sampled quickly only while it
// is lit, calls or is called. The others share a glance, which finds a robot that has begun to
// call.
#pragma once

#include <array>

#include "firmware/link/optical_bits.hpp"
#include "firmware/rules/geometry.hpp"

namespace rally {

class FieldLinks {
 public:
  explicit FieldLinks(Instant now, std::uint16_t sample_us = optical_sample_us);

  // For the main loop. Have `step` called after the first two.
  void send(int field, const OpticalBytes& frame);
  void set_lit(int field, bool lit);
  std::optional<OpticalBytes> take(int field);

  // True once after frames have arrived.
  bool take_news() {
    const bool news = arrived_;
    if (news) {
      arrived_ = false;
    }
    return news;
  }

  // For the interrupt; a call before the deadline does no harm. Takes a bit for each
  // phototransistor that sees light, and returns one for each centre LED that is to be on.
  unsigned step(unsigned light, Instant now);

  [[nodiscard]] Instant deadline() const { return deadline_; }

 private:
  void wake(unsigned light, Instant at);

  Instant glanced_at_;
  Instant deadline_;
  std::uint32_t sample_us_;
  unsigned awake_ = 0;
  unsigned leds_ = 0;
  volatile bool posted_ = false;
  volatile bool arrived_ = false;
  std::array<OpticalBits, fields_per_tile> links_;
};

}  // namespace rally
