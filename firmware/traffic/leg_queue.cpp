#include "firmware/traffic/leg_queue.hpp"

#include <algorithm>

namespace rally {
namespace {

bool spans_meet(int a_from, int a_to, int b_from, int b_to) {
  return std::max(a_from, a_to) >= std::min(b_from, b_to) &&
         std::max(b_from, b_to) >= std::min(a_from, a_to);
}

bool share_field(const Leg& a, const Leg& b) {
  const Point a_end = a.from.towards(a.direction, a.fields);
  const Point b_end = b.from.towards(b.direction, b.fields);
  return spans_meet(a.from.x, a_end.x, b.from.x, b_end.x) &&
         spans_meet(a.from.y, a_end.y, b.from.y, b_end.y);
}

}  // namespace

void LegQueue::add(const Leg& hop) {
  for (int position = legs_.size() - 1; position >= 0; --position) {
    Leg& leg = legs_[position];
    if (leg.seat == hop.seat && !leg.started && leg.direction == hop.direction &&
        leg.purpose == hop.purpose && leg.fields < max_fields_per_motion) {
      ++leg.fields;
      return;
    }
    if (share_field(leg, hop)) {
      break;
    }
  }
  legs_.add(hop);
}

int LegQueue::position_of(Seat seat) const {
  const auto is_its = [seat](const Leg& leg) { return leg.seat == seat; };
  return static_cast<int>(std::find_if(legs_.begin(), legs_.end(), is_its) - legs_.begin());
}

const Leg* LegQueue::first_of(Seat seat) const {
  const int position = position_of(seat);
  return position < legs_.size() ? &legs_[position] : nullptr;
}

bool LegQueue::try_start(Seat seat) {
  const int position = position_of(seat);
  Leg& leg = legs_[position];
  leg.started = std::none_of(legs_.begin(), legs_.begin() + position,
                             [&leg](const Leg& before) { return share_field(before, leg); });
  return leg.started;
}

void LegQueue::finish(Seat seat) {
  legs_.erase(position_of(seat));
}

bool LegQueue::any_for(Purpose purpose) const {
  return std::any_of(legs_.begin(), legs_.end(),
                     [purpose](const Leg& leg) { return leg.purpose == purpose; });
}

}  // namespace rally
