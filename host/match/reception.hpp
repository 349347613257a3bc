// The master's side of the other PCs: it gives client seats to the host interfaces that ask, passes
// on what their players do, answers with their hands, and notices who has gone.
#pragma once

#include "firmware/protocol/match_messages.hpp"
#include "host/match/seat_mail.hpp"
#include "host/match/seating.hpp"

namespace rally {

// A PC that has been silent for this long has gone.
inline constexpr std::chrono::seconds client_patience{10};

class Reception {
 public:
  Reception(Seating& seating, const MatchSettings& settings);

  // Before the first round that this master plays. A resumed match has its owners already.
  void expect(const SeatOwners& owners);

  // For a rematch: the seats of those who have gone are free again.
  void forget_the_gone();

  // From another host.
  void heard(const Packet& packet, BoardTime now);

  // Returns when to be called again.
  BoardTime drop_the_silent(BoardTime now);

  // Answers the calls since the last time. So a hand goes only to a PC that has just asked for it.
  void answer(Outbox& outbox);

  [[nodiscard]] SeatOwners owners() const;

  // As their PCs have asked to have them shown.
  [[nodiscard]] const PlayerName& name(Seat seat) const { return places_[seat].name; }

 private:
  struct Place {
    std::optional<Address> owner;
    std::optional<BoardTime> heard_at;  // none while its PC is gone
    PlayerName name{};
    std::optional<DraftSettings> settings;  // the first half of a draft
  };

  struct Call {
    Address host;
    Seats seats;
    Seats lacks_draft;
  };

  [[nodiscard]] Seats seats_of(const std::optional<Address>& host) const;
  [[nodiscard]] bool plays(Address host, Seat seat) const;
  Seats grant(Address host, int players);
  void drop(Seat seat);
  void remember(const Call& call);

  void take(const Join& join, Address host, BoardTime now);
  void take(const Leaving& leaving, Address host, BoardTime now);
  void take(const auto& message, Address host, BoardTime now);
  void take(const SeatName& name) { places_[name.seat].name = name.name; }
  void take(const DraftSettings& settings) { places_[settings.seat].settings = settings; }
  void take(const ReturnCards& cards);
  void take(const AskNewHand& request);
  void take(const SeatVote& vote);

  Seating& seating_;
  bool loops_;
  bool resumed_ = false;
  std::array<Place, max_robots> places_{};
  std::vector<Call> calls_;
};

}  // namespace rally
