#include "twin/world/light_links.hpp"

namespace rally {

TileDevice* LightLinks::tile_at(TilePoint at) const {
  const auto found = tiles_.find({at.x, at.y});
  return found != tiles_.end() ? found->second : nullptr;
}

void LightLinks::send_up(Point field, const OpticalBytes& frame) {
  for (std::size_t number = 0; number < robots_.size(); ++number) {
    const auto robot = static_cast<Seat>(number);
    if (tabletop_.standing_on(robot) == field) {
      send(robot, *robots_[robot], 0, frame);
    }
  }
}

void LightLinks::send_down(Seat robot, const OpticalBytes& frame) {
  const auto field = tabletop_.standing_on(robot);
  if (TileDevice* tile = field ? tile_at(tile_of(*field)) : nullptr) {
    send(robot, *tile, tile->own_number(*field), frame);
  }
}

void LightLinks::send(Seat robot, Device& receiver, int field, const OpticalBytes& frame) {
  const auto duration_us = static_cast<std::int64_t>(frame.view().size()) * optical_byte_us;
  const FrameFate fate = noise_.draw();
  for (int copies = fate == FrameFate::duplicated ? 2 : 1; copies > 0; --copies) {
    const std::int64_t arrival_us = lines_[robot].occupy(clock_.now_us(), duration_us);
    if (fate != FrameFate::lost) {
      const OpticalBytes sent = fate == FrameFate::corrupt ? noise_.with_bit_flipped(frame) : frame;
      clock_.post(receiver, arrival_us, signal::OnLight{field, sent});
    }
  }
}

}  // namespace rally
