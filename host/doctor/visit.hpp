// One job of the doctor's, and its stages. A stage puts its questions and returns; the next begins
// once all have been answered. To end the job early, a stage or an answer throws
// std::runtime_error with words for the user.
#pragma once

#include "firmware/protocol/checkup_messages.hpp"
#include "firmware/protocol/robot_checks.hpp"
#include "host/doctor/board_fit.hpp"
#include "host/doctor/checkup.hpp"
#include "serial_bridge/questioner.hpp"

namespace rally {

struct Visit {
  CheckupRequest request;
  CheckupPage page;
  Questioner questioner;
  bool examining = false;  // the tiles have stopped serving the game, and restart at the end
  double stage_share = 0;  // of a long stage
  std::function<void(const Packet&)> overhear;  // all that comes during this stage; may be empty
  BoardFit fit;                                 // of an upload
  std::shared_ptr<const Board> read;

  // Null if there is none.
  CheckedTile* tile(TilePoint at);

  // These end the job if the tile does not answer.
  void ask(TilePoint at, Packet packet, std::function<bool(const Packet&)> take);
  void order(TilePoint at, Packet packet, std::function<void(const TileChecked&)> then = {});

  void order(TilePoint at, const auto& message, std::function<void(const TileChecked&)> then = {}) {
    order(at, encode(Address{}, message), std::move(then));
  }

  void blame_field(Ailment::Part part, Point at, std::string trouble,
                   std::optional<Direction> side = std::nullopt);
  void blame_robot(Ailment::Part part, std::size_t robot, std::string trouble);
};

// Into the tile's `sides`.
void read_links(Visit& visit, TilePoint at, std::function<void()> then);

// Of the navigation LEDs.
int all_leds_of(const CheckupPage& page);
int leds_tested(const CheckupPage& page);

// In table_walk.cpp.
Packet blink_order(TilePoint at);
void find_root(Visit& visit);
void find_tiles(Visit& visit);
void need_all_tiles(Visit& visit);
void begin_examination(Visit& visit);
void end_examination(Visit& visit);
void blink_tile(Visit& visit);

// In tile_exam.cpp.
void try_wires(Visit& visit);
void try_wires_back(Visit& visit);
void judge_wires(Visit& visit);
void check_centres(Visit& visit);
void check_switches(Visit& visit);
void sum_up(Visit& visit);

// In robot_exam.cpp, motor_exam.cpp and led_tour.cpp.
void find_robots(Visit& visit);
void check_motors(Visit& visit);
void check_neighbours_motors(Visit& visit);
void name_robots(Visit& visit);
void light_all(Visit& visit);
void tour_leds(Visit& visit);

// In board_transfer.cpp.
void fit_table(Visit& visit);
void write_fields(Visit& visit);
void store_tiles(Visit& visit);
void store_parking_tile(Visit& visit);
void read_fields(Visit& visit);
void verify_upload(Visit& visit);

}  // namespace rally
