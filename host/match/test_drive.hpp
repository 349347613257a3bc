// Leads one robot through test moves, outside a match, well away from the table's rim.
#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "firmware/rules/random.hpp"
#include "host/match/master.hpp"
#include "host/telemetry/reported_move.hpp"

namespace rally {

// The standard drive's mix: 45 % one field forward, 10 % two or three, 10 % one back, 30 % a
// quarter turn, 5 % about.
Motion draw_standard_motion(Random& random);

// Where the robot of `seat` may drive: fields with tiles all round them, and neither a flag nor
// another robot next to them, so that a robot that strays meets nothing. They are connected.
std::vector<Point> test_area(const BoardState& state, Seat seat);

// Test moves of one robot, outside a match.
struct TestDriveState {
  int number = 0;  // counts the drives that were asked for; 0 before the first
  Seat seat = 0;
  bool running = false;
  std::shared_ptr<const std::vector<ReportedMove>> moves;  // so far; null before the first drive
  std::string problem;                                     // why it ended early, or could not begin
};

class TestDrive final : public Master {
 public:
  TestDrive(Seat seat, int moves, std::uint64_t seed)
      : seat_(seat), moves_wanted_(moves), random_(seed, Concern::drive) {}

  [[nodiscard]] Seats robots_needed() const override {
    return {static_cast<std::uint8_t>(1U << seat_)};
  }

  // Throws std::runtime_error if the table has no room for it, or the robot drives blind.
  std::optional<MasterRequest> next(const BoardState& state, BoardTime now) override;

  void notice(const ReportedMove& move) override;

  // The robot ends its move and goes back.
  void stop() { moves_wanted_ = 0; }

  [[nodiscard]] const std::vector<ReportedMove>& moves() const { return moves_; }

 private:
  enum class Step { claim, approach, drive, done };

  Summon approach(const BoardState& state);
  Summon next_move(const TableRobot& robot);

  Seat seat_;
  int moves_wanted_;
  Random random_;
  Step step_ = Step::claim;
  std::vector<Point> area_;
  std::deque<Motion> postponed_;  // drawn, but they would have left the area
  std::optional<Motion> under_way_;
  std::vector<ReportedMove> moves_;
};

}  // namespace rally
