// The firmware of every tile, the parking tile too. Interrupts only post jobs; `run` does them in
// the order in which they came.
#pragma once

#include <array>
#include <optional>
#include <variant>

#include "firmware/mesh/node.hpp"
#include "firmware/tile/clinic.hpp"
#include "firmware/tile/escort.hpp"
#include "firmware/tile/flag_sockets.hpp"
#include "firmware/tile/herald.hpp"
#include "firmware/tile/informant.hpp"
#include "firmware/tile/laser_lights.hpp"
#include "firmware/tile/parking.hpp"
#include "firmware/tile/updater.hpp"

namespace rally {

struct WireJob {
  Direction side = Direction::north;
  WireFrame frame;
};

struct OpticalJob {
  int field = 0;
  OpticalBytes frame;
};

class Tile {
 public:
  // `memory` is what `load_memory` finds in the flash.
  Tile(TilePort& port, TileFlash& flash, const TileMemory& memory, SoundPort* speaker = nullptr);
  Tile(const Tile&) = delete;
  Tile& operator=(const Tile&) = delete;

  // A frame that finds the queue full is dropped, and its sender repeats it.
  [[nodiscard]] bool has_room() const { return !jobs_.full(); }
  void post_wire(Direction side, const WireFrame& frame) { jobs_.push(WireJob{side, frame}); }
  void post_optical(int field, const OpticalBytes& frame) { jobs_.push(OpticalJob{field, frame}); }

  // Call at switch-on, after each post, and when the deadline that it returned has come.
  Deadline run(Instant now);

 private:
  using State = TileState;

  void do_job(const WireJob& job);
  void do_job(const OpticalJob& job);
  void enter_epoch();
  void continue_setup();
  void pass_knock(const Packet& packet, Seats robots);
  void deliver(const Packet& packet);
  bool consult(const Packet& packet);
  void play(Request request, std::uint8_t id);
  void show_lasers(const ToggleLaser& toggle, TilePoint target);
  void describe(const Packet& packet);
  void with_escort(Seat seat, const auto& action);
  Deadline poll_escorts();
  void update_lights();
  [[nodiscard]] const Field& field_at(Point at) const;

  JobQueue<std::variant<WireJob, OpticalJob>, 4> jobs_;
  Instant now_;
  State state_ = State::unplaced;
  Instant placed_at_;
  Deadline ready_at_;
  bool switched_on_ = false;
  Deadline all_lit_until_;
  Node node_;
  FloorPanel floor_;
  TileFields fields_;  // turned to lie as on the table, once placed
  Robots robots_{};    // those that stand here in the rules
  std::array<Escort, max_robots> escorts_{};
  Seats calling_;  // whose escorts wait for an answer
  FlagSockets sockets_{node_, floor_, fields_};
  LaserLights lasers_{node_, fields_, robots_};
  Updater updater_;
  Clinic clinic_;
  Herald herald_;
  std::optional<Parking> parking_;
  Informant informant_{node_, floor_, escorts_, parking_};
};

}  // namespace rally
