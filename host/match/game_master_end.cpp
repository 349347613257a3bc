// The game master's part at the end of a round and of a match: option cards, result and vote.
#include <algorithm>
#include <utility>

#include "firmware/rules/steps.hpp"
#include "host/agents/agent_hall.hpp"
#include "host/match/game_master.hpp"

namespace rally {
namespace {

// Between the matches of a loop, for the result to be seen.
constexpr std::chrono::seconds rest_between_matches{30};

// The one seat with the most checkpoints; none if there is a tie.
std::optional<Seat> leader_of(const Robots& robots, std::size_t seats) {
  const auto end = robots.begin() + seats;
  const auto leader = std::max_element(robots.begin(), end, [](const Robot& a, const Robot& b) {
    return a.checkpoints < b.checkpoints;
  });
  const bool tied = std::any_of(leader + 1, end, [leader](const Robot& other) {
    return other.checkpoints == leader->checkpoints;
  });
  return tied ? std::nullopt : std::optional(static_cast<Seat>(leader - robots.begin()));
}

}  // namespace

// Option cards go out one at a time, since each may put another back in the pile.
void GameMaster::end_round(const Robots& robots) {
  while (to_grant_.any()) {
    const Seat seat = to_grant_.take_first();
    if (robots[seat].playing() && earns_option(robots[seat], *board_->field(robots[seat].at))) {
      Random random(settings_.seed, Concern::option, progress_.round * max_robots + seat);
      queue_.emplace_back(Grant{seat, draw_option(random, robots)});
      return;
    }
  }
  step_ = Step::begin_round;
  if (!seats_in_game(robots).any() || progress_.round >= settings_.round_limit) {
    finish(leader_of(robots, settings_.seats.size()));
  }
}

void GameMaster::finish(std::optional<Seat> winner) {
  progress_.winner = winner;
  keyframe_.reset();
  saved_.reset();
  earlier_.clear();
  refuse_waiting_rulings("The match ended first");
  // Told before the end, so that no client takes the end for the last word.
  seating_.begin_vote();
  announce(Phase::finished);
  step_ = Step::call_vote;
}

void GameMaster::call_vote(BoardTime now) {
  if (AgentHall* hall = seating_.hall()) {
    hall->tell_result(progress_, latest_robots_);
  }
  rest_until_ = now + rest_between_matches;
  if (seating_.attendance().voting) {
    step_ = Step::vote;
  } else {
    step_ = settings_.loop ? Step::rest : Step::stop;
  }
}

bool GameMaster::vote() {
  const auto again = seating_.verdict();
  if (!again) {
    return false;
  }
  seating_.end_vote();
  step_ = Step::stop;
  if (*again) {
    play_again();
  }
  return true;
}

void GameMaster::play_again() {
  settings_.seed = Random(settings_.seed, Concern::rematch).next();
  reception_.forget_the_gone();
  step_ = Step::open;
}

}  // namespace rally
