// A client's registering of flags: when one begins, how its requests go out, and how it ends.
#pragma once

#include <memory>

#include "host/match/flag_registration_state.hpp"
#include "host/telemetry/board_state.hpp"
#include "serial_bridge/requester.hpp"

namespace rally {

class FlagRegistration;

class FlagSetter {
 public:
  FlagSetter();
  ~FlagSetter();

  // Has one begin as soon as the board is known. If that one fails, `heard` or `lead` throws.
  void before_match(FlagChoice choice) { planned_ = choice; }

  // If this one fails, the state says why.
  void begin(const Board& board);
  void refuse();

  void confirm();
  void cancel();

  // While it is `active`, the requester is its own.
  void heard(const Packet& packet, const BoardState& state, Requester& requester);
  void lead(const BoardState& state, BoardTime now, Requester& requester);

  // One is planned, or under way.
  [[nodiscard]] bool active() const { return planned_ != FlagChoice::never || registration_; }

  [[nodiscard]] const FlagRegistrationState& state() const;

 private:
  void fail(const std::string& problem, Requester& requester);

  FlagChoice planned_ = FlagChoice::never;
  std::unique_ptr<FlagRegistration> registration_;
  FlagRegistrationState ended_;
};

}  // namespace rally
