#include "cli/robot_line.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <thread>

#include "cli/interrupt.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

constexpr BoardTime finding_patience = 20s;

// A robot takes a value only between two trips, and a whole set may take many of them.
constexpr BoardTime writing_patience = 180s;

std::unique_ptr<Session> open_for_robot(SessionSpec spec, const RobotOptions& options) {
  spec.keeps_history = true;
  spec.records_by_default = false;
  spec.record_file = options.record_file;
  catch_interrupts();
  return open_session(spec).session;
}

bool all_are_read(const BoardState& state) {
  const auto is_found = [](const TableRobot& robot) { return robot.found; };
  const auto is_unread = [](const TableRobot& robot) {
    return robot.found && !robot.status.parameters_read;
  };
  return std::any_of(state.table.begin(), state.table.end(), is_found) &&
         std::none_of(state.table.begin(), state.table.end(), is_unread);
}

}  // namespace

RobotLine::RobotLine(SessionSpec spec, const RobotOptions& options)
    : session_(open_for_robot(std::move(spec), options)),
      playback_(*session_, 1),
      seat_(options.id > 0 ? std::optional(static_cast<Seat>(options.id - 1)) : std::nullopt) {
  const Client& client = session_->client();
  const auto ready = [&] {
    return seat_ ? client.state().table[*seat_].status.parameters_read
                 : all_are_read(client.state());
  };
  run_until([&](const Snapshot&) { return client.knows_board() || interrupted(); });
  const BoardTime due = session_->now() + finding_patience;
  run_until([&](const Snapshot&) { return ready() || session_->now() > due || interrupted(); });
  if (!client.knows_board() || !ready()) {
    throw std::runtime_error(
        fmt::format("the board has not found {}; switch it on and put it on the centre of a field",
                    seat_ ? fmt::format("robot {}", options.id) : "a robot"));
  }
}

Seats RobotLine::seats() {
  const auto now = snapshot();
  Seats found;
  for (const Seat seat : all_seats) {
    if (now->tuning[seat].found && seat_.value_or(seat) == seat) {
      found.add(seat);
    }
  }
  return found;
}

void RobotLine::run_until(const std::function<bool(const Snapshot&)>& done) {
  for (auto now = snapshot(); !done(*now); now = snapshot()) {
    if (!now->problem.empty()) {
      throw std::runtime_error(now->problem);
    }
    status_.update(*session_);
    if (now->source == Source::twin && !playback_.at_rest()) {
      playback_.advance(100ms);
    } else {
      std::this_thread::sleep_for(2ms);
      playback_.advance(pacer_.lap());
    }
  }
}

void RobotLine::finish_writing() {
  const ParameterWriter& writer = session_->client().parameters();
  const BoardTime due = session_->now() + writing_patience;
  // What has been sent lands even without us, so an interrupt only ends the wait.
  const BoardTime earliest_exit = session_->now() + 1s;
  run_until([&](const Snapshot&) {
    return writer.idle() || session_->now() > (interrupted() ? earliest_exit : due);
  });
  if (!writer.idle()) {
    throw std::runtime_error(
        "the robot has not confirmed yet; check with 'params get' what it has now");
  }
  for (const Seat seat : seats()) {
    if (const auto refused = writer.refused(seat)) {
      throw std::runtime_error(fmt::format("robot {} refused {} = {}, and keeps all that it had",
                                           seat + 1, info(refused->parameter).name,
                                           refused->value));
    }
  }
}

}  // namespace rally
