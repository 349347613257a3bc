#include "firmware/tile/informant.hpp"

namespace rally {

void Informant::note_queues() {
  packets_.note(Node::capacity - Node::reserve - node_.spare());
  if (parking_) {
    legs_.note(LegQueue::capacity - parking_->fleet().dispatcher().legs().room());
  }
}

bool Informant::deliver(const Packet& packet, TileState state, const Robots& robots) {
  if (const auto question = decode<DescribeRobot>(packet)) {
    // A call makes the centre LED flicker, and another robot may be steering by it.
    if (floor_.has(question->at) && !floor_.shown()[number_in_tile(question->at)].centre &&
        escorts_[question->seat].state() == EscortState::idle) {
      asker_ = packet.source;
      floor_.send(question->at, encode_check(VitalsQuestion{question->seat}));
    }
    return true;
  }
  if (!decode<DescribeFirmware>(packet)) {
    return false;
  }
  note_queues();
  TileStatus status{state, jobs_, packets_, seats_with(robots, Presence::playing)};
  for (const Seat seat : all_seats) {
    status.escorts[seat] = escorts_[seat].state();
  }
  node_.send(packet.source, status);
  tell_floor(packet.source);
  if (parking_) {
    QueueLoad hosts{.size = max_hosts};
    hosts.note(parking_->hosts());
    node_.send(packet.source, ParkingStatus{parking_->desk().state(), legs_, hosts});
  }
  return true;
}

void Informant::tell_floor(Address host) {
  const unsigned light = floor_.read_sensors();
  const unsigned closed = floor_.read_switches();
  FloorStatus status;
  for (int own = 0; own < fields_per_tile; ++own) {
    const int number = number_in_tile(floor_.field_at(own));
    const Leds leds = floor_.shown()[number];
    status.fields[number] = {leds.navigation.bits, leds.centre, (light >> own & 1) != 0,
                             (closed >> own & 1) != 0};
  }
  node_.send(host, status);
}

bool Informant::hear(const OpticalBytes& frame) {
  const auto vitals = decode_check<RobotVitals>(frame.view());
  if (vitals && asker_ && node_.spare() > 0) {
    node_.send(*asker_, *vitals);
    asker_.reset();
  }
  return vitals.has_value();
}

}  // namespace rally
