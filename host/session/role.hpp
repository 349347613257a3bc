// A PC's part in a match: master, client or watcher. One that could be master or client first calls
// the board's last master, and leads only if that does not answer.
#pragma once

#include <memory>
#include <string>

#include "host/match/joined_seats.hpp"
#include "host/match/master.hpp"

namespace rally {

class Role {
 public:
  // With neither it watches.
  Role(std::unique_ptr<Master> master, std::unique_ptr<JoinedSeats> joined)
      : master_(std::move(master)), joined_(std::move(joined)) {}

  // Every packet for this host, news or not. `leading`: its master has made a request.
  void heard(const Packet& packet, const BoardState& state, bool leading, BoardTime now);

  // Talks to the other PCs, once the board is known. Returns when to be called again.
  BoardTime poll(const BoardState& state, BoardTime now, Outbox& outbox);

  // The master, if it is to lead now.
  [[nodiscard]] Master* leader() const { return may_lead_ && !led_ ? master_.get() : nullptr; }
  void end_leading() { led_ = true; }

  // The board has another master. False if there is no asking that one for seats.
  bool give_way();

  // It is a client, or may yet become one.
  [[nodiscard]] bool joins() const { return joined_ && leader() == nullptr; }
  [[nodiscard]] JoinedSeats* joined() const { return joined_.get(); }
  [[nodiscard]] bool has_led() const { return begun_; }

  // It has no match of its own, or no longer.
  [[nodiscard]] bool idle() const;

  // Until its own match has begun, the board shows that of someone else.
  [[nodiscard]] bool pending() const;

  [[nodiscard]] bool watches() const { return !master_ && !joined_; }

  // Null if it has no seats.
  [[nodiscard]] OwnSeats* own_seats() const;

  [[nodiscard]] RefereeState referee_state() const {
    return master_ ? master_->referee_state() : RefereeState{};
  }

  // In words, if it has no master to talk to; otherwise empty.
  [[nodiscard]] std::string notice(BoardTime now) const;

 private:
  [[nodiscard]] std::optional<Address> other_master() const;

  std::unique_ptr<Master> master_;
  std::unique_ptr<JoinedSeats> joined_;
  Address own_address_;
  Address master_address_;
  bool may_lead_ = joined_ == nullptr;
  bool begun_ = false;
  bool led_ = false;
  int refusals_ = 0;
  std::optional<BoardTime> asking_since_;
};

}  // namespace rally
