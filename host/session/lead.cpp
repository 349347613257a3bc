#include "host/session/lead.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace rally {
namespace {

using namespace std::chrono_literals;

constexpr BoardTime usual_wait = 5s;
constexpr BoardTime robot_patience = 60s;

std::optional<int> first_missing(Seats needed, const BoardState& state) {
  for (const Seat seat : needed) {
    if (!state.table[seat].status.parameters_read) {
      return seat + 1;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<BoardTime> Lead::step(Master& master, const BoardState& state, BoardTime now,
                                    Requester& requester, bool may_begin) {
  missing_since_ = missing_robot_ ? missing_since_ : now;
  missing_robot_ = first_missing(master.robots_needed(), state);
  if (missing_robot_) {
    if (patient_ || under_way_) {
      return BoardTime::max();
    }
    if (now < missing_since_ + robot_patience) {
      return missing_since_ + robot_patience;
    }
    throw std::runtime_error(fmt::format(
        "the board has not found robot {}; switch it on and put it on the centre of a field, "
        "and if it is new or has failed a test, run 'doctor'",
        *missing_robot_));
  }
  if (!under_way_ && !may_begin) {
    return BoardTime::max();
  }
  const auto request = master.next(state, now);
  const auto wait = request ? std::nullopt : master.waits_until();
  under_way_ = request || wait;
  awaits_people_ = wait == BoardTime::max();
  if (!request) {
    return wait;
  }
  requester.start(*request);
  return BoardTime::max();
}

std::optional<int> Lead::awaited_robot(BoardTime now) const {
  return now > missing_since_ + usual_wait ? missing_robot_ : std::nullopt;
}

}  // namespace rally
