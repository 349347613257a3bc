#include "firmware/tile/tile.hpp"

#include <algorithm>
#include <utility>

#include "firmware/protocol/rule_messages.hpp"
#include "firmware/rules/steps.hpp"
#include "firmware/rules/turned_fields.hpp"

namespace rally {
namespace {

// Long enough for a robot whose first greeting came too early to greet again.
constexpr std::uint32_t listen_for_robots_us = robot_retry_us + 12 * optical_byte_us;

// A tile that was just switched on cannot know whether a robot is steering by its LEDs, so it
// lights them all for as long as a trip takes. In the dark a robot would search, and might touch
// another.
constexpr std::uint32_t all_lit_us = 4'000'000;

// After a fault: long enough to hear of the shortest way home.
constexpr std::uint32_t listen_for_inits_us = 100'000;

// A robot that cannot settle must not keep the whole board from answering.
constexpr std::uint32_t wait_for_robots_us = 5'000'000;

}  // namespace

Tile::Tile(TilePort& port, TileFlash& flash, const TileMemory& memory, SoundPort* speaker)
    : node_(port),
      floor_(port, node_.router()),
      fields_(memory.fields),
      updater_(node_, flash),
      clinic_(node_, floor_, fields_, flash),
      herald_(speaker) {
  if (memory.parking_at) {
    node_.become_root(*memory.parking_at, memory.parking_top);
    parking_.emplace(node_);
  }
}

Deadline Tile::run(Instant now) {
  now_ = now;
  if (!std::exchange(switched_on_, true) || is_due(all_lit_until_, now)) {
    all_lit_until_ = all_lit_until_ ? Deadline() : Deadline(now.after(all_lit_us));
    update_lights();
  }
  enter_epoch();
  informant_.note_jobs(jobs_.size(), decltype(jobs_)::capacity);
  while (!jobs_.empty()) {
    std::visit([this](const auto& job) { this->do_job(job); }, jobs_.pop());
  }
  if (lasers_.expire(now)) {
    update_lights();
  }
  const Deadline switches_settled_at = sockets_.run(now);
  Deadline next;
  for (bool more = true; more; more = node_.has_delivered() || (parking_ && node_.alarm())) {
    while (node_.has_delivered()) {
      deliver(node_.take_delivered());
    }
    if (clinic_.run(now)) {
      update_lights();
    }
    node_.transmit(now);
    if (parking_) {
      next = parking_->run(now);
      herald_.follow(parking_->desk().progress().phase, parking_->fleet().lost());
      enter_epoch();
    }
    if (parking_ || state_ == State::placed) {
      continue_setup();
      node_.transmit(now);
    }
  }
  next = earlier(next, earlier(clinic_.deadline(), poll_escorts()));
  next = earlier(next, updater_.run(now));
  next = earlier(next, earlier(switches_settled_at, lasers_.deadline()));
  next = earlier(next, herald_.run(now));
  informant_.note_queues();
  return earlier(earlier(next, earlier(ready_at_, all_lit_until_)), node_.deadline());
}

void Tile::do_job(const WireJob& job) {
  node_.receive(job.side, job.frame);
  if (node_.router().root() && !parking_) {
    parking_.emplace(node_);
    clinic_.stand_in(now_);
  }
  enter_epoch();
}

void Tile::with_escort(Seat seat, const auto& action) {
  action(escorts_[seat], EscortPost{node_, floor_, now_});
  calling_.remove(seat);
  if (escorts_[seat].deadline()) {
    calling_.add(seat);
  }
  update_lights();
}

// During an examination the robots are the host's.
Deadline Tile::poll_escorts() {
  if (clinic_.examining()) {
    calling_ = {};
  }
  Deadline next;
  for (const Seat seat : calling_) {
    if (is_due(escorts_[seat].deadline(), now_)) {
      with_escort(seat, [](Escort& escort, const EscortPost& post) { escort.poll(post); });
    }
    next = earlier(next, escorts_[seat].deadline());
  }
  return next;
}

void Tile::do_job(const OpticalJob& job) {
  if (clinic_.examining()) {
    clinic_.hear(floor_.field_at(job.field), job.frame);
    return;
  }
  if (informant_.hear(job.frame)) {
    return;
  }
  const auto frame = decode_optical(job.frame.view());
  // Robots repeat themselves, so a frame that comes at a bad time can be dropped.
  if (!frame || state_ == State::unplaced || node_.spare() <= 0) {
    return;
  }
  Seats listeners = calling_;
  if (frame->kind == OpticalFrame::Kind::greeting) {
    listeners = {};
    listeners.add(frame->seat);
    herald_.greeted(frame->seat, floor_.field_at(job.field));
  }
  for (const Seat seat : listeners) {
    with_escort(seat, [&](Escort& escort, const EscortPost& post) {
      escort.hear(floor_.field_at(job.field), *frame, post);
    });
  }
}

void Tile::update_lights() {
  FloorPanel::Pattern pattern{};
  if (all_lit_until_) {
    pattern.fill(all_leds);
  }
  for (const Escort& escort : escorts_) {
    escort.add_lights(floor_, pattern);
  }
  lasers_.add_lights(pattern);
  clinic_.add_lights(pattern);
  floor_.show(pattern);
}

// The parking tile tells the robots' states again, since it alone knows which replies have come.
void Tile::enter_epoch() {
  if (!node_.take_new_epoch()) {
    return;
  }
  if (state_ == State::unplaced) {
    fields_ = turned(fields_, node_.router().rotation());
  }
  state_ = State::placed;
  ready_at_ = now_.after(node_.first_epoch() ? listen_for_robots_us : listen_for_inits_us);
  placed_at_ = now_;
  robots_ = {};
  sockets_.enter_epoch();
  lasers_.enter_epoch();
  for (const Seat seat : all_seats) {
    with_escort(seat, [](Escort& escort, const EscortPost& post) { escort.enter_epoch(post); });
  }
}

void Tile::continue_setup() {
  const Router& router = node_.router();
  if (state_ != State::placed) {
    return;
  }
  if (is_due(ready_at_, now_)) {
    ready_at_.reset();
  }
  const bool busy = std::any_of(escorts_.begin(), escorts_.end(),
                                [](const Escort& escort) { return escort.finding_heading(); });
  if (const Instant latest = placed_at_.after(wait_for_robots_us);
      busy && node_.first_epoch() && !ready_at_ && !is_due(latest, now_)) {
    ready_at_ = now_.after(tile_retry_us);
  }
  if (ready_at_ || !node_.knows_all_sides() || node_.spare() <= 0) {
    return;
  }
  node_.keep_parent();
  TileReady ready{router.tile_sides(), facts_of_tile(fields_)};
  for (int number = 0; number < fields_per_tile; ++number) {
    if (fields_[number].floor == Floor::portal) {
      node_.send(parking_address,
                 PortalFound{field_of(router.at(), number), fields_[number].portal_color});
      ++ready.portals;
    }
  }
  node_.send(parking_address, ready);
  state_ = State::ready;
}

// True if the doctor's side of the tile has taken the packet, or an examination bars it.
bool Tile::consult(const Packet& packet) {
  const bool own = packet.target.kind == Address::Kind::parking ||
                   packet.target == Address::of(node_.router().at());
  const bool in_a_match = parking_ && !parking_->between_matches();
  return (own && state_ == State::ready && clinic_.deliver(packet, in_a_match, now_)) ||
         clinic_.bars(packet);
}

void Tile::deliver(const Packet& packet) {
  if (consult(packet)) {
    return;
  }
  if (packet.target.kind == Address::Kind::parking) {
    if (!updater_.take_order(packet, parking_->between_matches() && !clinic_.examining())) {
      parking_->deliver(packet, now_);
    }
    return;
  }
  if (const auto toggle = decode<ToggleLaser>(packet)) {
    show_lasers(*toggle, packet.target.tile);
    return;
  }
  const auto play_rule = [&](const auto& record) { this->play(record, packet.id); };
  const auto escort_robot = [this](const auto& message) {
    if (!clinic_.examining()) {
      this->with_escort(message.seat, [&message](Escort& escort, const EscortPost& post) {
        escort.handle(message, post);
      });
    }
  };
  if (Handlers<Request>::dispatch(packet, play_rule) ||
      packet.target != Address::of(node_.router().at()) || updater_.deliver(packet, now_)) {
    return;
  }
  using ForEscort = std::variant<Drive, Arrived, SendErrand, Misplaced, DriveAgain, CallOff>;
  if (const auto knock = decode<Knock>(packet)) {
    pass_knock(packet, knock->robots);
  } else if (!Handlers<ForEscort>::dispatch(packet, escort_robot) && !sockets_.deliver(packet)) {
    describe(packet);
  }
}

void Tile::pass_knock(const Packet& packet, Seats robots) {
  node_.pass_down(packet);
  for (int number = 0; number < fields_per_tile && robots.any(); ++number) {
    floor_.send(floor_.field_at(number), {.kind = OpticalFrame::Kind::census, .seats = robots});
  }
}

// Requests for fields that do not exist end at the parking tile, which answers for all of them.
const Field& Tile::field_at(Point at) const {
  return floor_.has(at) && !parking_ ? fields_[number_in_tile(at)] : no_field;
}

void Tile::play(Request request, std::uint8_t id) {
  const auto send = [this, id](Packet packet) {
    packet.id = id;
    node_.send(packet);
  };
  while (true) {
    const Outcome outcome = step(request, field_at(target_of(request)), robots_);
    herald_.follow(request, outcome, now_);
    const auto* laser = std::get_if<Laser>(&request);
    if (laser != nullptr && !parking_ && lasers_.follow(*laser, outcome, now_)) {
      update_lights();
    }
    if (const auto* reply = std::get_if<Reply>(&outcome)) {
      send(encode(parking_address, *reply));
      return;
    }
    request = *std::get_if<Request>(&outcome);
    if (!floor_.has(target_of(request))) {
      send(encode(Address::of(target_of(request)), request));
      return;
    }
  }
}

// For beams the parking tile is one more hole.
void Tile::show_lasers(const ToggleLaser& toggle, TilePoint target) {
  if (parking_ && toggle.lines.any()) {
    parking_->laser_cue().carry_over(toggle, target);
  } else {
    lasers_.handle(toggle, now_);
    update_lights();
  }
}

void Tile::describe(const Packet& packet) {
  if (informant_.deliver(packet, state_, robots_)) {
    return;
  }
  if (decode<DescribeTile>(packet)) {
    TileInfo info{turned(Direction::north, node_.router().rotation())};
    for (int number = 0; number < fields_per_tile; ++number) {
      info.printed |= fields_[number] != Field{} ? 1U << number : 0U;
    }
    node_.send(packet.source, info);
  } else if (const auto request = decode<DescribeField>(packet)) {
    node_.send(packet.source, FieldInfo{request->at, field_at(request->at)});
  } else if (decode<DescribeLinks>(packet)) {
    for (const Direction side : {Direction::north, Direction::south}) {
      node_.send(packet.source,
                 LinkInfo{node_.router().hops(),
                          node_.router().parent(),
                          side == Direction::south,
                          {node_.side_info(side), node_.side_info(turned(side, 1))}});
    }
  }
}

}  // namespace rally
