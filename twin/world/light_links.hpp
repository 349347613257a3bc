// The optical links between robots and the fields that they stand on. They stand in for the bit
// engines with the prototype's measured rate, and with loss.
#pragma once

#include <array>
#include <map>
#include <vector>

#include "twin/world/devices.hpp"

namespace rally {

class LightLinks {
 public:
  LightLinks(EventClock& clock, const Tabletop& tabletop, FrameNoise noise)
      : clock_(clock), tabletop_(tabletop), noise_(noise) {}

  void add_tile(TilePoint at, TileDevice& tile) { tiles_[{at.x, at.y}] = &tile; }
  void add_robot(Device& robot) { robots_.push_back(&robot); }

  // Null if there is none.
  [[nodiscard]] TileDevice* tile_at(TilePoint at) const;

  void send_up(Point field, const OpticalBytes& frame);
  void send_down(Seat robot, const OpticalBytes& frame);

  // When the frames to and from a robot are through.
  [[nodiscard]] std::int64_t quiet_at_us(Seat robot) const {
    return lines_[robot].free_at_us(clock_.now_us());
  }

  FrameNoise& noise() { return noise_; }

 private:
  void send(Seat robot, Device& receiver, int field, const OpticalBytes& frame);

  EventClock& clock_;
  const Tabletop& tabletop_;
  FrameNoise noise_;
  std::map<std::pair<int, int>, TileDevice*> tiles_;
  std::vector<Device*> robots_;
  std::array<Line, max_robots> lines_{};
};

}  // namespace rally
