#include "twin/lab/shadow_twin.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/shadow/yardstick.hpp"
#include "host/telemetry/names.hpp"
#include "twin/lab/shadow_run.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using Kind = Difference::Kind;
using Journey = Episode::Journey;

// What a robot's trips of one episode may take longer, beside the twin's.
BoardTime robot_allowance(BoardTime driving) {
  return 2s + driving / 10;
}

// Only a robot's first difference in an episode counts: the later ones follow from it.
class Inquiry {
 public:
  Inquiry(const Episode& board, const ShadowRun& twin) : board_(board), twin_(twin) {
    check_rules();
    check_losses();
    check_arrivals();
    if (board.outcome && !board.handled) {
      check_times();
    }
    std::ranges::stable_sort(differences_, {}, &Difference::time);
  }

  [[nodiscard]] const std::vector<Difference>& differences() const { return differences_; }

 private:
  struct Delay {
    BoardTime total{};
    BoardTime twin_driving{};
    BoardTime worst{};
    BoardTime worst_at{};
  };

  void check_rules();
  void check_robots(const Robots& board, const Robots& twin, BoardTime time);
  void check_losses();
  void check_arrivals();
  void check_arrival(const Journey& journey, Point field, Direction heading);
  void check_times();
  [[nodiscard]] Delay delay_of(Seat seat) const;
  [[nodiscard]] const Journey* twin_journey_like(const Journey& journey) const;

  void flag(Kind kind, BoardTime time, Seat seat, const std::string& deed) {
    if (!astray_.has(seat)) {
      astray_.add(seat);
      differences_.push_back(
          board_.difference(kind, time, seat, player_name(board_.start.lineup, seat) + " " + deed));
    }
  }

  const Episode& board_;
  const ShadowRun& twin_;
  std::vector<Difference> differences_;
  Seats at_odds_;  // in the rules
  Seats astray_;   // on the table
};

void Inquiry::check_rules() {
  for (std::size_t step = 1; step < board_.steps.size(); ++step) {
    check_robots(board_.steps[step].before, twin_.episode.steps[step].before,
                 board_.steps[step].time);
  }
  if (board_.outcome) {
    check_robots(board_.outcome->robots, twin_.robots, board_.last_moment());
  }
}

void Inquiry::check_robots(const Robots& board, const Robots& twin, BoardTime time) {
  for (const Seat seat : all_seats) {
    if (at_odds_.has(seat) || board[seat] == twin[seat]) {
      continue;
    }
    for (Difference& difference :
         robot_differences(board_, std::min(time, board_.last_moment()), seat, board[seat],
                           twin[seat], {"the board", "the twin"})) {
      at_odds_.add(seat);
      differences_.push_back(std::move(difference));
    }
  }
}

void Inquiry::check_losses() {
  for (const Episode::Loss& loss : board_.losses) {
    flag(Kind::lost, loss.time, loss.seat, "was lost; it belongs on " + place_text(loss.field));
  }
}

// Ways round other robots may differ, so only a robot's last trip is held against the twin's robot.
void Inquiry::check_arrivals() {
  std::array<const Journey*, max_robots> last{};
  for (const Journey& journey : board_.journeys) {
    const Trip& trip = journey.trip;
    check_arrival(journey, trip.destination(), trip.motion.heading_after(trip.heading));
    last[journey.seat] = &journey;
  }
  for (const Seat seat : seats_with(twin_.robots, Presence::playing)) {
    if (board_.outcome && !board_.handled && !at_odds_.has(seat) && last[seat] != nullptr) {
      check_arrival(*last[seat], twin_.table[seat].at, twin_.table[seat].heading);
    }
  }
}

void Inquiry::check_arrival(const Journey& journey, Point field, Direction heading) {
  if (journey.at != field) {
    flag(Kind::field, journey.until, journey.seat,
         fmt::format("arrived on {} instead of {}", place_text(journey.at), place_text(field)));
  } else if (journey.heading != heading) {
    flag(Kind::facing, journey.until, journey.seat,
         fmt::format("arrived facing {} instead of {}", compass_text(journey.heading),
                     compass_text(heading)));
  }
}

const Journey* Inquiry::twin_journey_like(const Journey& journey) const {
  const Journey* alike = nullptr;
  for (const Journey& twin : twin_.episode.journeys) {
    if (twin.seat == journey.seat && twin.trip.motion == journey.trip.motion &&
        (alike == nullptr || twin.trip == journey.trip)) {
      alike = &twin;
    }
  }
  return alike;
}

// A served twin may run faster than our clock, and then only its robots' own clocks tell.
Inquiry::Delay Inquiry::delay_of(Seat seat) const {
  Delay delay;
  for (const Journey& journey : board_.journeys) {
    if (const Journey* twin = journey.seat == seat ? twin_journey_like(journey) : nullptr) {
      const BoardTime twin_took = twin->until - twin->since;
      const BoardTime more =
          std::max(journey.until - journey.since - twin_took, journey.driven - twin->driven);
      delay.total += more;
      delay.twin_driving += twin_took;
      if (more > delay.worst) {
        delay.worst = more;
        delay.worst_at = journey.until;
      }
    }
  }
  return delay;
}

// A register that is only longer because a wreck took another way home is not late.
void Inquiry::check_times() {
  BoardTime wasted = board_.standstill - twin_.episode.standstill;
  for (const Seat seat : all_seats) {
    const Delay delay = delay_of(seat);
    wasted += delay.total;
    if (delay.total > robot_allowance(delay.twin_driving)) {
      flag(Kind::late, delay.worst_at, seat, "arrived " + lapse_text(delay.total) + " late");
    }
  }
  const BoardTime longer = board_.length() - twin_.episode.length();
  if (differences_.empty() && board_.register_number() > 0 &&
      std::min(longer, wasted) > register_allowance(twin_.episode.length())) {
    differences_.push_back(board_.difference(Kind::late, board_.last_moment(), std::nullopt,
                                             "The register ended " + lapse_text(longer) + " late"));
  }
}

// The twin takes each order when the board did. It then drives at its own speed and waits for the
// next, unless the board is faster.
BoardTime in_board_time(const Episode& board, const Episode& twin, BoardTime time) {
  const auto next = static_cast<std::size_t>(
      std::ranges::upper_bound(twin.steps, time, {}, &Episode::Step::time) - twin.steps.begin());
  const auto from = [next](const Episode& side) {
    return next == 0 ? side.begin : side.steps[next - 1].time;
  };
  const auto span = [&](const Episode& side) {
    return (next == side.steps.size() ? side.end : side.steps[next].time) - from(side);
  };
  double pace = 1 / std::ranges::max(board.start.table, {}, &TableRobot::clock_rate).clock_rate;
  if (next < board.steps.size() || board.outcome) {
    pace = span(board) < span(twin) ? std::chrono::duration<double>(span(board)) / span(twin) : 1;
  }
  return from(board) + std::chrono::round<BoardTime>(std::max(time - from(twin), {}) * pace);
}

// Wrecks find their own way home, so only robots that play in the episode have a ghost.
void add_ghosts(const Episode& board, const ShadowRun& twin, Judgement& judgement) {
  const BoardTime end = board.lasts ? BoardTime::max() : board.end;
  for (const PoseSample& sample : twin.poses) {
    const BoardTime time = in_board_time(board, twin.episode, sample.time);
    judgement.ghosts.add({sample.seat, std::min(time, end), sample.pose});
  }
  Seats seats = seats_with(board.start.robots, Presence::playing);
  for (const Episode::Step& step : board.steps) {
    if (const auto* enter = std::get_if<Enter>(&step.job)) {
      seats.add(enter->seat);
    }
  }
  judgement.haunts.push_back({board.begin, end, seats});
}

class ShadowTwin final : public Yardstick {
 public:
  explicit ShadowTwin(Condition condition) : condition_(std::move(condition)) {}

  Judgement judge(const Hearing& hearing) override {
    Judgement judgement{.remark = "The twin joins in at the next register"};
    for (const Episode& episode : hearing.episodes) {
      if (!in_match(episode.start.progress.phase)) {
        judgement.remark = "The twin waits for the next match";
      } else if (const auto run = run_shadow(episode, condition_, hearing.stop)) {
        std::ranges::copy(Inquiry(episode, *run).differences(),
                          std::back_inserter(judgement.differences));
        judgement.registers_checked += episode.outcome && episode.register_number() > 0 ? 1 : 0;
        if (hearing.wants_ghosts) {
          add_ghosts(episode, *run, judgement);
        }
      } else if (episode.start.board) {
        judgement.remark = "The twin cannot play on from what the board has told here";
        judgement.differences.push_back(
            episode.difference(Kind::ending, episode.begin, std::nullopt, judgement.remark));
      }
    }
    return judgement;
  }

 private:
  Condition condition_;
};

}  // namespace

std::unique_ptr<Yardstick> shadow_twin(const Condition& condition) {
  return std::make_unique<ShadowTwin>(condition);
}

}  // namespace rally
