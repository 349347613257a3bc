// A whole table of emulated chips that run the shipped images, joined by wire levels and by light.
//
// The chip that is furthest behind runs until it is a little ahead of the next, so a seed fixes a
// run, and a sleeping chip costs nothing.
#pragma once

#include <deque>
#include <filesystem>

#include "twin/chips/channel/messages.hpp"
#include "twin/chips/lpc_circuits.hpp"
#include "twin/chips/robot_circuit.hpp"
#include "twin/world/mishaps.hpp"

namespace rally {

// An empty one leaves its devices blank.
struct Images {
  FlashBytes tile;
  FlashBytes host_interface;
  FlashBytes robot;
};

// Throws std::runtime_error if one is missing.
Images load_images(const std::filesystem::path& folder);

class ChipTable {
 public:
  // Each device has its image and the plan's settings in flash, and is switched on in the first
  // millisecond.
  ChipTable(const TablePlan& plan, const WorldSettings& settings, const Images& images);

  [[nodiscard]] std::int64_t now_us() const { return now_ps_ / ps_per_us; }

  // Stops early as soon as `reader`, a host, has a frame to read. Throws ChipFault.
  void run_until(std::int64_t until_us, std::optional<int> reader = std::nullopt);

  // The PC's end of each host interface's serial line. Reading appends.
  void write(int host, std::span<const std::uint8_t> bytes) {
    hosts.at(host).write(bytes, now_ps_);
  }
  void read(int host, std::vector<std::uint8_t>& bytes) { hosts.at(host).read(bytes); }

  void switch_on(Circuit& circuit) { circuit.switch_on(now_ps_, random_.next()); }
  void switch_off(Circuit& circuit) const { circuit.switch_off(now_ps_); }

  // False, and nothing happens, if the field has no socket.
  bool set_flag(Point field, bool plugged);

  // Where each robot was at first, and whenever it has moved since the last call.
  std::vector<ChipPose> take_poses() { return std::exchange(samples_, {}); }

  [[nodiscard]] Mishaps mishaps() const;
  [[nodiscard]] const FloorLights& lights() const { return lights_; }

  // In the plan's order.
  std::deque<TileCircuit> tiles;
  std::deque<RobotCircuit> robots;
  std::deque<HostCircuit> hosts;

 private:
  void lay_tiles(const TablePlan& plan, const Images& images);
  void put_robots(const TablePlan& plan, const WorldSettings& settings, const Images& images);
  [[nodiscard]] TileCircuit* tile_at(TilePoint at);
  void take_turn(Picos until_ps);
  void watch_robots();

  FloorLights lights_;
  std::vector<TilePoint> tile_places_;
  std::vector<Circuit*> circuits_;
  Random random_;
  Picos now_ps_ = 0;
  Picos watch_at_ps_ = 0;
  ContactWatch contacts_;
  Mishaps mishaps_;
  std::vector<TruePose> poses_;
  std::vector<ChipPose> samples_;
};

}  // namespace rally
