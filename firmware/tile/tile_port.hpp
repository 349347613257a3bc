// What a tile needs of its hardware. Fields, sides and LEDs are the tile's own, however it lies.
#pragma once

#include <array>
#include <optional>

#include "firmware/link/optical.hpp"
#include "firmware/link/wire.hpp"
#include "firmware/rules/field.hpp"

namespace rally {

using TileFields = std::array<Field, fields_per_tile>;

// What a tile keeps in flash.
struct TileMemory {
  TileFields fields{};
  // Only in the parking tile: its place, from which all coordinates follow. With the place that
  // the board file gives it, board and file agree; (0, 0) does as well.
  std::optional<TilePoint> parking_at;
  Direction parking_top = Direction::north;  // where its own top side then points
};

// The navigation LEDs of one field, by side, and its centre LED.
struct Leds {
  SmallSet<Direction> navigation;
  bool centre = false;

  friend constexpr bool operator==(Leds, Leds) = default;
};

class TilePort : public WirePort {
 public:
  virtual void send_optical(int field, const OpticalBytes& frame) = 0;
  virtual void set_leds(int field, Leds leds) = 0;

  // A bit for each field whose flag switch is closed at this instant, bouncing or not. The port
  // has the tile run whenever one changes.
  virtual std::uint16_t read_switches() = 0;

  // A bit for each field whose phototransistor sees light at this instant: that of a robot, or of
  // the centre LED beside it, which is dark for 0.75 ms in every 10 while it is lit.
  virtual std::uint16_t read_sensors() = 0;

 protected:
  ~TilePort() = default;
};

}  // namespace rally
