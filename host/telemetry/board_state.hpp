// All that the board's public messages have told so far. It is plain data: the same bytes give
// the same state, live, on the twin and in a replay.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "firmware/protocol/line_messages.hpp"
#include "firmware/protocol/lineup.hpp"
#include "firmware/protocol/motion.hpp"
#include "firmware/protocol/parameters.hpp"
#include "firmware/protocol/progress.hpp"
#include "firmware/protocol/robot_status.hpp"
#include "firmware/rules/cards.hpp"
#include "firmware/rules/jobs.hpp"
#include "firmware/rules/robot.hpp"
#include "firmware/rules/stage.hpp"
#include "host/board/board.hpp"
#include "host/telemetry/mesh_state.hpp"
#include "host/telemetry/tile_links.hpp"
#include "serial_bridge/link.hpp"

namespace rally {

// For "it never happened"; far enough back that any effect has faded.
inline constexpr BoardTime long_ago = -std::chrono::hours(24);

// A robot as it stands or drives on the table. The rules decide first and robots drive after, so
// this lags behind the robot's place in the rules by a few seconds.
struct TableRobot {
  bool found = false;  // the board has sensed it
  Point at;            // the last field on which it stood
  Direction heading = Direction::north;
  std::optional<Trip> trip;  // under way
  BoardTime trip_since{};
  Purpose purpose = Purpose::park;  // of its latest trip; `park` while it is out of play
  BoardTime purpose_since = long_ago;
  bool lost = false;  // someone must put it on its trip's destination, or else on `at`
  int arrivals = 0;
  MoveReport last_report;
  double pace = 1.2;         // its recent trips' time over that of the bare drive
  double clock_rate = 1;     // its seconds for each of ours; a served twin may run fast
  std::vector<Point> trail;  // the latest fields of its play, oldest first, ending with `at`
  int fields_played = 0;     // driven for the rules since the register began
  Parameters parameters;     // as the robot has confirmed them
  RobotStatus status;
};

// A beam of the latest laser stage: every robot's, and those of the board that hit.
struct Shot {
  Point from;  // the field of the robot or the mount
  Point to;    // the last field that the beam reached
  Direction direction = Direction::north;
  std::optional<Seat> shooter;
  std::optional<Seat> target;
  int strength = 1;
  BoardTime time{};
  std::optional<Option> weapon;  // none for a laser
};

// When things last happened to a robot in the rules.
struct Moments {
  BoardTime damaged = long_ago;
  BoardTime repaired = long_ago;
  BoardTime took_checkpoint = long_ago;
};

struct BoardState {
  // Null until the board has described itself. A new pointer means a new board.
  std::shared_ptr<const Board> board;
  // False until the parking tile has told the whole state, and again after a gap in the messages.
  bool current = false;
  LineStatus outage = LineStatus::catching_up;  // why it is not current
  BoardTime outage_since{};

  Variants variants;
  Lineup lineup;

  bool held = false;  // no robot sets off, and the timer stands

  Progress progress;
  BoardTime progress_since{};
  Stage stage = Stage::cards;  // of register `progress.registers_done` + 1, while running
  BoardTime stage_since{};
  std::array<Program, max_robots> programs{};  // empty until all are public

  Robots robots{};                    // by seat; the seats of a match are those that are not absent
  Robots robots_at_register_start{};  // all absent for a watcher that joined since
  std::array<Moments, max_robots> moments{};
  std::array<TableRobot, max_robots> table{};
  std::vector<Shot> shots;

  // The fields with a flag plugged in, the latest last. None until a master has asked for them.
  std::optional<std::vector<Point>> flags;
  std::optional<int> old_course_length;  // from a change of course until the next match

  MeshState mesh;
  std::vector<TileLinks> links;  // empty until a host has asked

  int bad_frames = 0;         // failed their check sum
  int gaps = 0;               // times that messages went missing
  int restarts = 0;           // of the whole board
  int digest_mismatches = 0;  // registers after which our own digest was not the master's

  [[nodiscard]] LineStatus line() const { return current ? LineStatus::connected : outage; }

  // Robots of which nothing is heard are not shown driving on.
  [[nodiscard]] BoardTime known_until(BoardTime time) const {
    return current ? time : std::min(time, outage_since);
  }

  // 0 without a board.
  [[nodiscard]] int checkpoints_to_win() const {
    return old_course_length.value_or(
        board ? variants.checkpoints_to_win(static_cast<int>(board->checkpoints().size())) : 0);
  }

  // A finished match keeps the length of the course that it was raced on.
  void change_course(std::shared_ptr<const Board> changed) {
    if (board && progress.phase == Phase::finished) {
      old_course_length = checkpoints_to_win();
    }
    board = std::move(changed);
  }
};

}  // namespace rally
