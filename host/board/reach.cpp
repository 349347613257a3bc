#include "host/board/reach.hpp"

#include <fmt/core.h>

#include <queue>

#include "host/board/board_places.hpp"
#include "host/board/board_words.hpp"
#include "host/bots/course.hpp"

namespace rally {
namespace {

int place_on(const Board& board, Point at) {
  const Point corner = origin_of(board);
  return (at.y - corner.y) * board.tiles_wide() * fields_per_tile_side + at.x - corner.x;
}

int places_on(const Board& board) {
  return board.tiles_wide() * board.tiles_high() * fields_per_tile;
}

bool can_step(const Board& board, Point from, Direction side) {
  const Field* next = board.field(from.towards(side));
  return next != nullptr && next->floor != Floor::pit && !next->edge(opposite(side)).solid() &&
         !board.field(from)->edge(side).solid();
}

// Plays cards by the real rules, first from the places nearest to the goal, so that an open way is
// found without a look at the rest of the board.
bool cards_lead_on(const Board& board, Course& course, Point from, std::uint8_t taken,
                   const WalkingDistances& to_goal) {
  struct Turn {
    int steps_left;
    Position position;
    int register_index;

    bool operator<(const Turn& other) const { return steps_left > other.steps_left; }
  };
  std::priority_queue<Turn> open;
  std::vector<bool> seen(places_on(board) * all_directions.size() * registers_per_round);
  const auto visit = [&](const Position& position, int register_index) {
    const std::size_t place =
        place_on(board, position.at) * all_directions.size() + index(position.facing);
    if (auto was_seen = seen[place * registers_per_round + register_index]; !was_seen) {
      was_seen = true;
      open.push({to_goal.to(position.at), position, register_index});
    }
  };
  for (const Direction facing : all_directions) {
    visit({from, facing, taken}, 0);
  }
  while (!open.empty()) {
    const Turn turn = open.top();
    open.pop();
    for (const Action action : all_actions) {
      const Passage passage =
          course.play(turn.position, plain_move(action), turn.register_index + 1);
      if (passage.to.checkpoints > taken) {
        return true;
      }
      if (!passage.destroyed) {
        visit(passage.to, (turn.register_index + 1) % registers_per_round);
      }
    }
  }
  return false;
}

// The rules need a board without faults. On any other, only walls and pits count.
void check_legs(const Board& board, bool by_the_rules, std::vector<BoardFinding>& found) {
  const std::vector<Point> checkpoints = board.checkpoints();
  Course course(board, {});
  for (std::size_t taken = 0; taken < checkpoints.size(); ++taken) {
    const Point goal = checkpoints[taken];
    const WalkingDistances to_goal(board, goal);
    for (const Point from : taken == 0 ? board.docks() : std::vector{checkpoints[taken - 1]}) {
      if (board.field(from)->floor == Floor::pit) {
        continue;  // which is a fault already
      }
      const bool walled_off = to_goal.to(from) == WalkingDistances::no_way;
      if (!walled_off &&
          (!by_the_rules ||
           cards_lead_on(board, course, from, static_cast<std::uint8_t>(taken), to_goal))) {
        continue;
      }
      const std::string start = taken == 0 ? fmt::format("dock {}", board.field(from)->dock)
                                           : fmt::format("checkpoint {}", taken);
      const bool start_is_shut_in =
          walled_off && WalkingDistances(board, from).reached().size() < to_goal.reached().size();
      found.push_back({fmt::format("checkpoint {} at {} cannot be reached from {} at {}: {}",
                                   taken + 1, written(goal), start, written(from),
                                   walled_off ? "walls, pits or holes are in the way"
                                              : "no cards get a robot past the elements"),
                       start_is_shut_in ? from : goal, false});
      break;
    }
  }
}

}  // namespace

WalkingDistances::WalkingDistances(const Board& board, Point from)
    : board_(&board), steps_(places_on(board), no_way) {
  const Portals portals = portals_of(board);
  const auto reach = [this](Point at, int steps) {
    if (to(at) == no_way) {
      steps_[place_on(*board_, at)] = steps;
      reached_.push_back(at);
    }
  };
  reach(from, 0);
  for (std::size_t next = 0; next < reached_.size();) {
    const Point at = reached_[next++];
    for (const Direction side : all_directions) {
      if (can_step(board, at, side)) {
        reach(at.towards(side), to(at) + 1);
      }
    }
    if (const Field& field = *board.field(at); field.floor == Floor::portal) {
      for (const Point twin : portals[field.portal_color]) {
        reach(twin, to(at) + 1);
      }
    }
  }
}

int WalkingDistances::to(Point at) const {
  return steps_[place_on(*board_, at)];
}

std::vector<BoardFinding> findings_of(const Board& board) {
  std::vector<BoardFinding> found = faults_of(board);
  check_legs(board, found.empty(), found);
  if (std::ssize(board.checkpoints()) < board.fewest_checkpoints()) {
    found.push_back({board.docks().empty()
                         ? "a race needs two checkpoints, or one and docks to start from"
                         : "a race needs a checkpoint",
                     std::nullopt, false});
  }
  return found;
}

}  // namespace rally
