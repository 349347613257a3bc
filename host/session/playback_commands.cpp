// What each command does to the cursor, the session or its twin.
#include <algorithm>

#include "host/agents/remote_seat.hpp"
#include "host/doctor/checkup.hpp"
#include "host/session/inspector.hpp"
#include "host/session/playback.hpp"

namespace rally {

void Playback::handle(const command::ShowShadow& command) {
  if (shadow_) {
    shadow_->show(command.shown);
  }
}

void Playback::handle(const command::Inspect& command) {
  inspector_ = command.query ? std::make_shared<Inspector>(command.query->device) : nullptr;
  if (connected()) {
    session_->client().questions().ask({});
    touched_at_ = session_->now();
  }
}

void Playback::apply(const Command& command) {
  std::visit([this](const auto& which) { this->handle(which); }, command);
}

void Playback::handle(const command::Seek& command) {
  cursor_ = std::clamp(command.time, BoardTime{}, end());
}

void Playback::handle(const command::SetSpeed& command) {
  speed_ = std::clamp(command.speed, min_speed, max_speed);
}

void Playback::handle(const command::Hold& command) {
  if (go_live()) {
    session_->client().hold(command.held);
  }
}

void Playback::handle(const command::SwapBattery& command) {
  if (connected() && session_->swap_battery(command.seat)) {
    go_live();
  }
}

void Playback::handle(const command::InjectFault& command) {
  if (connected() && session_->probe() != nullptr && session_->probe()->inject(command.fault)) {
    go_live();
  }
}

void Playback::handle(const command::WatchNetwork& command) {
  messages_.ask(command.wanted ? std::optional(command.messages) : std::nullopt);
  if (connected()) {
    session_->client().links().want(command.wanted);
    touched_at_ = session_->now();
    if (Probe* probe = session_->probe()) {
      probe->watch_wires(command.wanted);
    }
  }
}

Seats Playback::reachable(std::optional<Seat> seat) const {
  Seats seats;
  for (const Seat candidate : all_seats) {
    if (connected() && history_.latest().table[candidate].found &&
        seat.value_or(candidate) == candidate) {
      seats.add(candidate);
    }
  }
  return seats;
}

void Playback::handle(const command::SetParameter& command) {
  for (const Seat seat : reachable(command.seat)) {
    session_->client().parameters().set(seat, command.parameter, command.value);
  }
}

void Playback::handle(const command::SetParameters& command) {
  for (const Seat seat : reachable(command.seat)) {
    session_->client().parameters().set(seat, command.parameters);
  }
}

void Playback::request(std::optional<Seat> seat, Errand::Kind kind) {
  for (const Seat robot : reachable(seat)) {
    session_->client().parameters().request(robot, kind);
  }
}

void Playback::handle(const command::StoreParameters& command) {
  request(command.seat, Errand::Kind::store);
}

void Playback::handle(const command::ReadTrims& command) {
  request(command.seat, Errand::Kind::report);
}

void Playback::handle(const command::ResetTrims& command) {
  request(command.seat, Errand::Kind::reset_trims);
}

void Playback::handle(const command::StartTestDrive& command) {
  if (connected() && command.seat < max_robots) {
    session_->client().start_test_drive(command.seat, command.moves, command.seed);
  }
}

void Playback::handle(const command::StopTestDrive& /*command*/) {
  if (connected()) {
    session_->client().stop_test_drive();
  }
}

void Playback::handle(const command::Act& command) {
  if (connected() && session_->remote_seat() != nullptr) {
    session_->remote_seat()->act(command.seat, command.action);
  } else if (connected()) {
    session_->client().act(command.seat, command.action);
  }
}

bool Playback::go_live() {
  if (connected()) {
    paused_ = false;
    cursor_ = end();
    touched_at_ = session_->now();
  }
  return connected();
}

void Playback::handle(const command::Examine& command) {
  if (!in_control() || !command.request) {
    return;
  }
  CheckupRequest request = *command.request;
  if (Probe* probe = session_->probe()) {
    request.hand = [probe](Point field, bool plugged) { probe->set_flag(field, plugged); };
  }
  session_->client().examine(request);
  touched_at_ = session_->now();
  if (request.job != CheckupRequest::Job::point_out) {
    go_live();
  }
}

void Playback::handle(const command::Rule& command) {
  if (go_live()) {
    session_->client().rule(command.request);
  }
}

void Playback::handle(const command::RegisterFlags& /*command*/) {
  if (go_live()) {
    session_->client().register_flags();
  }
}

void Playback::handle(const command::ConfirmFlags& /*command*/) {
  if (go_live()) {
    session_->client().flags().confirm();
  }
}

void Playback::handle(const command::CancelFlags& /*command*/) {
  if (go_live()) {
    session_->client().flags().cancel();
  }
}

void Playback::handle(const command::SetFlag& command) {
  if (go_live()) {
    session_->set_flag(command.at, command.plugged);
  }
}

}  // namespace rally
