#include "firmware/tile/clinic.hpp"

#include <algorithm>
#include <utility>

#include "firmware/protocol/match_messages.hpp"
#include "firmware/protocol/recovery_messages.hpp"
#include "firmware/protocol/robot_vitals.hpp"
#include "firmware/rules/turned_fields.hpp"

namespace rally {
namespace {

using Step = Examination::Step;

// In which all neighbours have retired too, even round a hole.
constexpr std::uint32_t restart_delay_us = 800'000;

// A centre LED finishes its cycle first, and no two samples fall into its gaps.
constexpr std::uint32_t settling_us = 25'000;
constexpr std::uint32_t between_samples_us = 2'000;
constexpr std::uint8_t samples = 3;

}  // namespace

void Clinic::stand_in(Instant now) {
  stands_in_ = true;
  restart_at_ = now.after(examination_lease_us);
}

bool Clinic::deliver(const Packet& packet, bool in_match, Instant now) {
  if (packet.type < Codec<StandIn>::type || packet.type > Codec<StoreTile>::type) {
    return false;
  }
  const bool from_host = packet.source.kind == Address::Kind::host;
  asker_ = from_host ? packet.source : asker_;
  changed_ = true;
  if (const auto examination = decode<Examination>(packet)) {
    const bool lapsed =
        from_host && examination->step == Step::go_on && (!examining() || node_.retired());
    if (!in_match && !lapsed) {
      follow(packet, examination->step, now);
    }
    // A host that wants to begin asks again, and finds this tile restarted.
    if (from_host && (!node_.retired() || examination->step > Step::begin)) {
      answer(packet.id, in_match || lapsed);
    }
  } else if (decode<Blink>(packet)) {
    blinks_left_ = Blink::halves;
    blink_at_ = now;
    answer(packet.id);
  } else if (from_host && examining() && !node_.retired() && obey(packet, now)) {
    answer(packet.id);
  }
  return true;
}

bool Clinic::bars(const Packet& packet) const {
  return examining() &&
         (packet.type == Codec<RegisterAll>::type || packet.type == Codec<Knock>::type ||
          packet.type == Codec<DescribeRobot>::type);
}

// All LEDs are lit at first, in case a robot is still on its way.
void Clinic::follow(const Packet& packet, Step step, Instant now) {
  if (step == Step::ask || node_.retired() || (step == Step::end && !examining())) {
    return;
  }
  if (!examining()) {
    lit_.fill(all_leds);
  }
  restart_at_ = now.after(examination_lease_us);
  if (step == Step::end) {
    end(now);
  }
  node_.pass_down(packet);
}

void Clinic::end(Instant now) {
  node_.retire();
  restart_at_ = now.after(restart_delay_us);
}

// True if that calls for the plain answer.
bool Clinic::obey(const Packet& packet, Instant now) {
  if (const auto check = decode<CheckTile>(packet)) {
    for (int number = 0; number < fields_per_tile; ++number) {
      lit_[number] = (check->fields >> number & 1U) != 0 ? check->leds : Leds{};
    }
    check_id_ = packet.id;
    sensed_ = 0;
    samples_left_ = samples;
    sample_at_ = now.after(settling_us);
    return false;
  }
  if (const auto order = decode<StoreTile>(packet)) {
    answer(packet.id, !store(*order));
    return false;
  }
  if (const auto trial = decode<TryWires>(packet)) {
    try_wires(trial->packets);
  } else if (const auto request = decode<AskRobots>(packet)) {
    ask_robots(*request);
  } else if (const auto print = decode<SetField>(packet)) {
    fields_[number_in_tile(print->at)] = print->field;
  } else {
    return false;
  }
  return true;
}

void Clinic::try_wires(int packets) {
  const Router& router = node_.router();
  for (; packets > 0 && node_.spare() > Node::reserve; --packets) {
    for (const Direction side : router.tile_sides()) {
      node_.send(Address::of(router.at().towards(side)), TryWires{});
    }
  }
}

void Clinic::ask_robots(const AskRobots& request) {
  OpticalBytes frame;
  frame.append(request.frame.view());
  for (int number = 0; number < fields_per_tile; ++number) {
    if ((request.fields >> number & 1U) != 0) {
      lit_[number] = request.leds;
      floor_.send(field_of(node_.router().at(), number), frame);
    }
  }
}

[[gnu::noinline]] bool Clinic::store(const StoreTile& order) {
  return store_memory(flash_, {turned(fields_, -node_.router().rotation()),
                               order.parking ? std::optional(order.at) : std::nullopt, order.top});
}

void Clinic::hear(Point field, const OpticalBytes& frame) {
  if (is_check_frame<RobotCheckAnswer>(frame.view()) && node_.spare() > 0 &&
      asker_.kind == Address::Kind::host) {
    node_.send(asker_, RobotHeard{field, RawFrame::of(frame)});
  }
}

bool Clinic::run(Instant now) {
  if (is_due(restart_at_, now)) {
    if (node_.retired()) {
      flash_.restart();
    }
    end(now);
  }
  if (is_due(sample_at_, now)) {
    sensed_ |= floor_.read_sensors();
    sample_at_ = --samples_left_ > 0 ? Deadline(now.after(between_samples_us)) : Deadline();
    if (!sample_at_) {
      answer(check_id_);
    }
  }
  if (is_due(blink_at_, now)) {
    blink_at_ = --blinks_left_ > 0 ? Deadline(now.after(Blink::half_us)) : Deadline();
    changed_ = true;
  }
  return std::exchange(changed_, false);
}

// A field that guides a robot has its centre LED lit.
void Clinic::add_lights(FloorPanel::Pattern& pattern) const {
  if (examining()) {
    pattern = lit_;
  }
  if (blinks_left_ > 0 &&
      std::none_of(pattern.begin(), pattern.end(), [](Leds leds) { return leds.centre; })) {
    pattern.fill((blinks_left_ & 1) != 0 ? Leds{all_leds.navigation} : Leds{});
  }
}

void Clinic::answer(std::uint8_t id, bool refused) {
  TileChecked checked{refused, stands_in_, on_table(sensed_), on_table(floor_.read_switches())};
  for (int number = 0; number < fields_per_tile; ++number) {
    checked.sockets |= fields_[number].has_socket() ? 1U << number : 0;
    checked.checkpoints |= fields_[number].checkpoint != 0 ? 1U << number : 0;
  }
  Packet packet = encode(asker_, checked);
  packet.id = id;
  node_.send(packet);
}

std::uint16_t Clinic::on_table(unsigned own_fields) const {
  unsigned fields = 0;
  for (int number = 0; number < fields_per_tile; ++number) {
    fields |= (own_fields >> number & 1U) << turned_number(number, node_.router().rotation());
  }
  return static_cast<std::uint16_t>(fields);
}

}  // namespace rally
