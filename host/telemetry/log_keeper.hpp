// Writes the event log from the public news alone, so it is the same live, on a watcher and in a
// replay. The news tells what changed; the keeper finds out who or what was behind it.
#pragma once

#include <vector>

#include "firmware/protocol/packet.hpp"
#include "firmware/rules/records.hpp"
#include "host/telemetry/event_log.hpp"

namespace rally {

struct Arrived;
struct Drive;
struct Rewind;
struct RobotFound;
struct RobotLost;
struct Ruling;

class LogKeeper {
 public:
  // Call it after every packet, once `state` has taken that in.
  void notice(const Packet& packet, const BoardState& state, BoardTime time);

  // The news up to `state` is lost.
  void skip_to(const BoardState& state, BoardTime time);

  [[nodiscard]] EventLog log() const;

 private:
  using Kind = LogLine::Kind;
  using Detail = LogLine::Detail;

  // A source of damage. Its lines have these members, with the strength as their `number`
  // if that is known.
  struct Blow {
    Cause cause = Cause::laser;
    int strength = 1;
    Point from;
    std::optional<Seat> other;
    std::optional<Option> weapon;
    Direction direction = Direction::north;
    BoardTime seen{};
    bool known = true;  // false if the beam was fired before the log began
  };

  // The card that is being played.
  struct OpenCard {
    std::size_t line = 0;
    int fields = 0;  // that it moves if nothing is in the way
    Direction direction = Direction::north;
  };

  // A line that is seen only when its robot sets off from a field, or comes to one.
  struct Awaited {
    std::size_t line = 0;
    Point field;
    bool arrival = false;
  };

  // The course of the match, in log_keeper.cpp.
  void take(const Progress& progress);
  void take(const FactoryElement& element);
  void take(const Attendance& attendance);
  void take(const RobotFound& found);
  void take(const RobotLost& lost);
  void take(const Ruling& ruling);
  void take(const Rewind& rewind);
  void take(const Report& report);
  void catch_up(const BoardState& state);
  void note_mesh(const BoardState& state);
  void end_job();
  void settle();
  // The line is filled in from the robot as it is now. The reference lasts until the next call.
  LogLine& add(Kind kind, std::optional<Seat> seat = {}, Cause cause = Cause::card);

  // Moving, in log_keeper_moves.cpp.
  void take(const Order& order);
  void take(const Drive& drive);
  void take(const Arrived& arrived);
  void close_card();
  [[nodiscard]] Detail obstacle(Point at, Direction direction, int register_number) const;
  void note_movement(const Report& report, const Robot& before);
  void note_travel(const Report& report, const Robot& before);
  void name_mover(LogLine& line) const;

  // Damage and what follows from it, in log_keeper_damage.cpp.
  void take(const BeamEnd& beam);
  [[nodiscard]] std::vector<Blow> blows_behind(const Report& report, int points);
  void note_damage(const Report& report, const Robot& before);
  LogLine& add_blow(Kind kind, Seat seat, const Blow& blow, int amount);
  void note_destruction(const Report& report);
  void note_locks(const Report& report, const Robot& before);

  // All else that changes a robot, in log_keeper_robots.cpp.
  void note_set_up(const Report& report);
  void note_course(const Report& report, const Robot& before);
  void note_choices(const Report& report, const Robot& before);
  void note_interference(const Report& report, const Robot& before);
  void note_round_end(const Report& report, const Robot& before);
  void note_options(const Report& report, const Robot& before);
  void note_power(const Report& report, const Robot& before);

  // Null off the board, and while the board is not known.
  [[nodiscard]] const Field* field(Point at) const { return board_ ? board_->field(at) : nullptr; }

  SharedList<LogLine> settled_;
  SharedList<Lineup> lineups_;
  std::vector<LogLine> recent_;  // the indices below are into this
  std::vector<Awaited> awaited_;

  // What the news has told.
  BoardTime now_{};
  std::shared_ptr<const Board> board_;
  Lineup lineup_;
  Attendance attendance_;
  Robots robots_{};
  std::array<bool, max_robots> found_{};
  RoundPart when_;
  int checkpoints_to_win_ = 0;
  int gaps_ = 0;
  bool held_ = false;
  bool ruled_ = false;  // in this match, so a restore is no set-up
  bool in_match_ = false;
  std::optional<std::uint8_t> mesh_number_;

  // Of the card or stage under way.
  std::optional<OpenCard> card_;
  std::array<std::optional<std::size_t>, max_robots> last_moves_{};
  std::vector<BeamEnd> beams_;
  std::array<std::vector<Blow>, max_robots> blows_{};  // that have not been dealt yet
};

}  // namespace rally
