// A whole table: one instance of the real firmware for every tile, robot and host interface, and
// the time, wires, motors and light between them. It holds no game rules and no steering.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "twin/world/tabletop.hpp"

namespace rally {

class FrameNoise;
class Wiring;
struct WirePlace;

class World {
 public:
  // Everything is switched on at time 0.
  World(const TablePlan& plan, const WorldSettings& settings);
  ~World();

  [[nodiscard]] std::int64_t now_us() const;

  // Nothing more will happen until a host writes.
  [[nodiscard]] bool idle() const;

  // Stops early as soon as `reader`, a host, has bytes to read.
  void run_until(std::int64_t until_us, std::optional<int> reader = std::nullopt);

  // The PC's end of each host interface's serial line. Reading appends.
  void write(int host, std::span<const std::uint8_t> bytes);
  void read(int host, std::vector<std::uint8_t>& bytes);

  // Switches a robot off and on. False, and nothing happens, while it drives.
  bool restart_robot(Seat robot);

  // Faults, at any time. False, and nothing happens, if there is no such wire or device.
  bool set_wire(TilePoint tile, Direction side, bool cut);
  bool restart_tile(TilePoint tile);
  bool restart_host_interface(int host);
  void restart_board();
  bool interrupt_robot(Seat robot);
  bool set_charge(Seat robot, double charge);

  // Plugs a flag into the socket of a field, or pulls it. False, and nothing happens, if the field
  // has no socket or the flag is so already.
  bool set_flag(Point field, bool plugged);

  // A hand lifts a robot, gives it a full cell and puts it down, turned clockwise, on its field or
  // on `elsewhere`; it restarts. False, and nothing happens, while it drives or finds its heading.
  bool swap_battery(Seat robot, int quarters, std::optional<Point> elsewhere = std::nullopt);

  // What no real board could tell.
  [[nodiscard]] Tabletop& tabletop() const;
  [[nodiscard]] Wiring& wiring() const;
  [[nodiscard]] FrameNoise& light_noise() const;
  [[nodiscard]] const std::vector<WirePlace>& host_interfaces() const;
  [[nodiscard]] const Parameters& parameters_in(Seat robot) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace rally
