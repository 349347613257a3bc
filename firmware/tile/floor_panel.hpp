// A tile's LEDs, optical links and switches, by their places on the table.
#pragma once

#include <array>

#include "firmware/mesh/router.hpp"
#include "firmware/tile/tile_port.hpp"

namespace rally {

inline constexpr Leds all_leds{{0xf}, true};

class FloorPanel {
 public:
  // By `number_in_tile`, with sides as they point on the table.
  using Pattern = std::array<Leds, fields_per_tile>;

  FloorPanel(TilePort& port, const Router& router) : port_(port), router_(router) {}

  [[nodiscard]] bool has(Point field) const { return tile_of(field) == router_.at(); }

  [[nodiscard]] Point field_at(int own_number) const {
    return field_of(router_.at(), turned_number(own_number, router_.rotation()));
  }

  void send(Point field, const OpticalFrame& frame) { send(field, encode_optical(frame)); }

  void send(Point field, const OpticalBytes& frame) {
    port_.send_optical(own_number(number_in_tile(field)), frame);
  }

  // By the tile's own numbers, which `field_at` takes.
  [[nodiscard]] std::uint16_t read_switches() const { return port_.read_switches(); }
  [[nodiscard]] std::uint16_t read_sensors() const { return port_.read_sensors(); }

  [[nodiscard]] const Pattern& shown() const { return shown_; }

  void show(const Pattern& pattern) {
    for (int number = 0; number < fields_per_tile; ++number) {
      if (pattern[number] == shown_[number]) {
        continue;
      }
      Leds own{{}, pattern[number].centre};
      for (const Direction side : pattern[number].navigation) {
        own.navigation.add(turned(side, -router_.rotation()));
      }
      port_.set_leds(own_number(number), own);
    }
    shown_ = pattern;
  }

 private:
  [[nodiscard]] int own_number(int number) const {
    return turned_number(number, -router_.rotation());
  }

  TilePort& port_;
  const Router& router_;
  Pattern shown_{};
};

}  // namespace rally
