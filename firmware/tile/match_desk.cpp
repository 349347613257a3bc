#include "firmware/tile/match_desk.hpp"

#include "firmware/protocol/rule_messages.hpp"
#include "firmware/protocol/seat_messages.hpp"

namespace rally {
namespace {

// A master that has made no request for this long has gone, and another may take its place.
constexpr std::uint32_t master_patience_us = 10'000'000;

}  // namespace

void MatchDesk::handle(const MasterRequest& request, Audience::Host& host, std::uint8_t id,
                       Instant now) {
  const bool claim = std::holds_alternative<RegisterAll>(request);
  const bool master_gone =
      state_ == State::idle && now.us - master_served_at_.us > master_patience_us;
  const bool vacant = master_gone || (between_matches() && !lineup_.attendance.voting);
  if (master_ == nullptr && !claim) {
    audience_.tell(host, encode(host.address, Pong{host.watching}));
    answer(host, id, Done::Result::restarted);
  } else if (&host != master_ && !(claim && vacant)) {
    answer(host, id, Done::Result::refused);
  } else if (state_ != State::idle) {
    answer(host, id, Done::Result::working);
  } else if (!claim && id == request_id_) {
    master_served_at_ = now;
    answer(host, id, Done::Result::done);
  } else if (!possible(request)) {
    answer(host, id, Done::Result::impossible);
  } else {
    master_ = &host;
    request_ = request;
    request_id_ = id;
    state_ = State::queued;
  }
}

void MatchDesk::handle(const Reply& reply, std::uint8_t id) {
  if (id == 0) {
    placing_ -= placing() ? 1 : 0;
    return;
  }
  open_requests_.close(id);
  if (const auto* report = std::get_if<Report>(&reply)) {
    on_tiles_.remove(report->seat);
    if (report->robot.playing()) {
      on_tiles_.add(report->seat);
    }
  }
  conductor_.accept(reply);
}

void MatchDesk::place_robots() {
  for (const Seat seat : on_tiles_) {
    const Robot& robot = robots()[seat];
    node_.send(Address::of(robot.at), RobotState{seat, robot, robot.facing, Cause::restore});
    ++placing_;
  }
}

// The master's silence was not its own fault.
void MatchDesk::resume(Instant now) {
  open_requests_.send_again(node_);
  master_served_at_ = now;
}

bool MatchDesk::between_matches() const {
  return !in_match(progress_.phase);
}

bool MatchDesk::possible(const MasterRequest& request) const {
  if (const auto* part = std::get_if<CheckpointNumber>(&request)) {
    return between_matches() && flags_.accepts(*part);
  }
  const auto* summon = std::get_if<Summon>(&request);
  return summon == nullptr || summon->dismissed ||
         (between_matches() && outline_.has(summon->at) &&
          occupant(robots(), summon->at).value_or(summon->seat) == summon->seat);
}

Robots MatchDesk::robots_on_table() const {
  Robots table = robots();
  if (summoned_) {
    table[summoned_->seat] = {Presence::playing, summoned_->at, summoned_->facing};
  }
  return table;
}

void MatchDesk::answer(Audience::Host& host, std::uint8_t id, Done::Result result) {
  audience_.tell(host, encode(host.address, Done{id, result}));
}

void MatchDesk::send(const Request& request) {
  open_requests_.send(request, node_);
}

void MatchDesk::announce(const Report& change) {
  audience_.publish(change);
}

void MatchDesk::announce(const BeamEnd& beam) {
  audience_.publish(beam);
}

Deadline MatchDesk::run(Instant now) {
  if (is_due(shown_until_, now)) {
    shown_until_.reset();
  }
  while (state_ != State::idle && node_.spare() >= max_requests_per_phase + max_hosts &&
         proceed(now)) {
  }
  return shown_until_;
}

// False if it must wait.
bool MatchDesk::proceed(Instant now) {
  if (state_ == State::queued) {
    if (needs_robots_still() && !fleet_.dispatcher().settled()) {
      return false;
    }
    std::visit([this](const auto& request) { this->begin(request); }, request_);
    state_ = State::deciding;
    return true;
  }
  if (state_ == State::showing) {
    const bool on_its_way = summoned_ && !fleet_.dispatcher().settled();
    if (!shown_until_ && !on_its_way) {
      answer(*master_, request_id_, Done::Result::done);
      master_served_at_ = now;
      state_ = State::idle;
    }
    return false;
  }
  if (conductor_.waiting() || flags_.waiting()) {
    return false;
  }
  traffic_behind_ = !fleet_.follow(robots_on_table());
  if (traffic_behind_) {
    return false;
  }
  if (!conductor_.advance()) {
    state_ = State::showing;
    if (std::holds_alternative<FactoryElement>(request_) && stage_.stage == Stage::lasers) {
      shown_until_ = now.after(laser_show_us);
    }
  }
  return true;
}

// The rules need no such wait. It keeps what people see in the order in which it happens.
bool MatchDesk::needs_robots_still() const {
  if (const auto* element = std::get_if<FactoryElement>(&request_)) {
    return element->stage == Stage::express_belts || element->stage == Stage::pushers ||
           element->stage == Stage::crushers || element->stage == Stage::lasers;
  }
  return std::holds_alternative<Progress>(request_);
}

void MatchDesk::begin(const RegisterAll& /*claim*/) {
  summoned_.reset();
  audience_.publish(MasterAddress{master()});
}

void MatchDesk::begin(const Summon& summon) {
  summoned_ = summon.dismissed ? std::nullopt : std::optional(summon);
}

void MatchDesk::begin(const Restore& part) {
  restoring_.robots[part.seat] = part.robot;
  restoring_.variants = part.variants;
  if (part.seat == max_robots - 1) {
    audience_.publish(part.variants);
    conductor_.start(restoring_);
  }
}

void MatchDesk::begin(const ProgramSequence& sequence) {
  programs_[sequence.seat] = sequence.program;
  audience_.publish(sequence);
}

void MatchDesk::begin(const Progress& progress) {
  progress_ = progress;
  stage_ = {};
  if (clears_programs(progress.phase)) {
    programs_ = {};
  }
  if (progress.phase == Phase::starting) {
    lineup_ = {};
  }
  audience_.publish(progress);
  laser_cue_.follow(progress);
}

void MatchDesk::begin(const SeatName& name) {
  lineup_.names[name.seat] = name.name;
  audience_.publish(name);
}

void MatchDesk::begin(const Attendance& attendance) {
  lineup_.attendance = attendance;
  audience_.publish(attendance);
}

void MatchDesk::begin(const FactoryElement& element) {
  stage_ = element;
  audience_.publish(element);
  laser_cue_.follow(element);
  conductor_.start(element);
}

}  // namespace rally
