#include "host/session/restart_watch.hpp"

namespace rally {

BoardTime RestartWatch::poll(const Master* master, const BoardState& state, BoardTime now,
                             Outbox& outbox) {
  constexpr std::chrono::seconds interval{5};
  active_ = active_ && master != nullptr && state.progress.phase <= Phase::starting;
  missed_ = active_ ? master->tiles_missed(*state.board) : std::vector<TilePoint>{};
  bool misses_robots = false;
  for (const Seat seat : master != nullptr ? master->robots_needed() : Seats{}) {
    misses_robots = misses_robots || !state.table[seat].found;
  }
  if (!misses_tiles() && !misses_robots) {
    ask_at_.reset();
    return BoardTime::max();
  }
  if (ask_at_ && now >= *ask_at_) {
    outbox.send(encode(parking_address, LookAgain{misses_tiles()}));
    ask_at_.reset();
  }
  ask_at_ = ask_at_.value_or(now + interval);
  return *ask_at_;
}

std::string RestartWatch::notice() const {
  if (misses_tiles()) {
    return "the board has restarted and lacks " + tiles_text(missed_) +
           "; press the tiles together, and the match goes on by itself";
  }
  return active_ ? "the board has restarted; the robots go back to the start of the round, which "
                   "is played again with the same cards"
                 : "";
}

}  // namespace rally
