// A host's conversation with a board: it follows the news, and may lead or join a match and
// write parameters. Bytes and time go in; bytes and the next deadline come out.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "host/session/flag_setter.hpp"
#include "host/session/lead.hpp"
#include "host/session/restart_watch.hpp"
#include "host/session/role.hpp"
#include "host/session/test_driver.hpp"
#include "host/telemetry/link_poll.hpp"
#include "host/telemetry/subscription.hpp"
#include "serial_bridge/hold_request.hpp"
#include "serial_bridge/parameter_writer.hpp"
#include "serial_bridge/repeated_questions.hpp"
#include "serial_bridge/requester.hpp"

namespace rally {

class Doctor;
struct CheckupRequest;

inline constexpr BoardTime default_patience = std::chrono::seconds(10);

class Client {
 public:
  // With neither a master nor seats to ask for, it only watches. A twin in the same process needs
  // no pings.
  explicit Client(std::unique_ptr<Master> master, bool pings = true,
                  std::unique_ptr<JoinedSeats> joined = nullptr)
      : subscription_(pings), role_(std::move(master), std::move(joined)) {}

  void receive(std::span<const std::uint8_t> bytes, BoardTime now);

  // Returns when to be called again if nothing arrives. Throws if the match cannot go on.
  BoardTime poll(BoardTime now, Outbox& outbox);

  // Only when no match is under way and no other test drive. If it fails, the client carries on.
  void start_test_drive(Seat seat, int moves, std::uint64_t seed);
  void stop_test_drive();
  [[nodiscard]] bool can_test_drive() const;
  [[nodiscard]] const TestDriveState& test_drive() const { return driver_.state(); }

  // The seats that people play here, with their secrets.
  [[nodiscard]] std::vector<OwnSeat> own_seats() const;
  void act(Seat seat, const SeatAction& action);

  // Only the master's PC can.
  void rule(const RulingRequest& request);
  [[nodiscard]] RefereeState referee_state() const { return role_.referee_state(); }

  // Its match goes on only when a person acts.
  [[nodiscard]] bool awaits_people() const { return lead_.awaits_people(); }

  // Only when nothing else is under way; otherwise the setter's state says so.
  void register_flags();
  [[nodiscard]] bool can_register_flags() const {
    return can_test_drive() && driver_.drive() == nullptr;
  }
  FlagSetter& flags() { return flags_; }
  [[nodiscard]] const FlagSetter& flags() const { return flags_; }

  // The doctor's page says if it is refused. It is null before the first request.
  void examine(const CheckupRequest& request);
  [[nodiscard]] const Doctor* doctor() const { return doctor_.get(); }

  [[nodiscard]] const BoardState& state() const { return tracker_.state(); }

  [[nodiscard]] bool knows_board() const { return state().current && state().board; }

  // Its own match is over, or else the one that it watches.
  [[nodiscard]] bool finished() const;

  // Until its own match has begun, the board shows that of someone else.
  [[nodiscard]] bool match_pending() const { return role_.pending(); }

  [[nodiscard]] const Role& role() const { return role_; }

  // The id of a robot that it has been waiting for a while.
  [[nodiscard]] std::optional<int> awaited_robot(BoardTime now) const {
    return lead_.awaited_robot(now);
  }

  // It has asked, and the board has long said nothing.
  [[nodiscard]] bool unanswered(BoardTime now, BoardTime patience = default_patience) const;

  // The board has stopped answering, and the state does not say so yet.
  [[nodiscard]] bool falls_silent() const {
    return subscription_.silent() && state().line() != LineStatus::silent;
  }

  // Any host may hold the robots, and any may release them.
  void hold(bool held) { hold_.start(held); }
  [[nodiscard]] bool hold_pending() const { return hold_.busy(); }

  [[nodiscard]] const RestartWatch& restart() const { return restart_; }
  LinkPoll& links() { return links_; }
  RepeatedQuestions& questions() { return questions_; }

  ParameterWriter& parameters() { return parameters_; }
  [[nodiscard]] const ParameterWriter& parameters() const { return parameters_; }

 private:
  void take(const Packet& packet, BoardTime now);
  void take_answer(const Packet& packet);
  BoardTime try_to_lead(BoardTime now);
  BoardTime lead(BoardTime now);
  void end_test_drive(const std::string& problem);
  void stop_leading();
  void note_restart();
  [[nodiscard]] bool expects_answer() const;

  Tracker tracker_;
  Subscription subscription_;
  Requester requester_;
  ParameterWriter parameters_;
  HoldRequest hold_;
  LinkPoll links_;
  RepeatedQuestions questions_;
  Role role_;
  Lead lead_;
  RestartWatch restart_;
  TestDriver driver_;
  FlagSetter flags_;
  std::shared_ptr<Doctor> doctor_;
  BoardTime expected_since_{};
};

}  // namespace rally
