// One connection to a board, real or twin. It owns the link, the client and the recorder, and is
// used from one thread.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "host/match/match_start.hpp"
#include "host/session/client.hpp"
#include "host/session/flag_hand.hpp"
#include "host/session/seat_news.hpp"
#include "host/session/session_record.hpp"
#include "host/telemetry/summary.hpp"

namespace rally {

class RemoteSeat;

struct SessionSetup {
  std::string title;
  std::unique_ptr<Link> link;
  Probe* probe = nullptr;              // of a twin; it lives as long as the link
  std::optional<MatchSettings> match;  // none to watch
  std::unique_ptr<Master> script;      // leads the board instead of a match
  bool keeps_history = false;          // for a timeline
  std::string record_file;             // empty for none
  // With the wait for the next step, a second at most.
  BoardTime flush_interval = std::chrono::milliseconds(800);
  SessionFacts facts;
  FlagChoice register_flags = FlagChoice::never;
  Joining joining = Joining::never;
  std::shared_ptr<const SavedRound> resume;  // where `match` is to go on from
  bool records_by_default = false;           // even without `record_file`
  Teller tell;                               // may be empty
  BoardTime patience = default_patience;     // with a board that does not answer
  bool remote = false;                       // the link only listens to another PC's board
  // Hears all that comes from the board; may be empty.
  std::function<void(std::span<const std::uint8_t>, BoardTime)> tap;
  std::shared_ptr<RemoteSeat> seat;  // that a person here plays in that PC's match; may be null
};

class Session {
 public:
  explicit Session(SessionSetup setup);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  // Talks to the board until something arrives or `deadline` has come. Throws if the link or the
  // match fails. False if nothing arrived.
  bool step(BoardTime deadline);

  // Steps until `deadline`. On a port, a deadline in the past takes in what has arrived.
  void run_until(BoardTime deadline);

  // Leaves the match of another PC. Finishes the recording, and throws if that fails. Destruction
  // does it too, but silently.
  void close();

  [[nodiscard]] std::string title() const;
  [[nodiscard]] bool remote() const { return setup_.remote; }
  [[nodiscard]] BoardTime now() const { return now_; }
  [[nodiscard]] const Client& client() const { return client_; }
  Client& client() { return client_; }
  [[nodiscard]] Summary summary() const;

  // Each is null if there is none.
  [[nodiscard]] AgentHall* agents() const {
    return setup_.match ? setup_.match->agents.get() : nullptr;
  }
  [[nodiscard]] RemoteSeat* remote_seat() const { return setup_.seat.get(); }

  // In words, if nothing comes from the board; otherwise empty.
  [[nodiscard]] std::string line_trouble() const;

  [[nodiscard]] BoardTime patience() const { return setup_.patience; }

  // In words, if the board has not answered for longer than that; otherwise empty.
  [[nodiscard]] std::string silence() const;

  // In words, if it waits for someone to do something; otherwise empty.
  [[nodiscard]] std::string notice() const;

  // Has a twin's hand plug or pull a flag, while flags are being registered.
  void set_flag(Point field, bool plugged);

  // Only of a twin.
  [[nodiscard]] std::optional<TwinFaults> faults() const;

  // Null unless the board is a twin.
  [[nodiscard]] Probe* probe() const { return setup_.probe; }

  // As `Probe::swap_battery`, and only on a twin that is held.
  bool swap_battery(Seat seat);

  // Only if the session keeps it.
  [[nodiscard]] const History& history() const { return record_.history(); }
  SessionRecord& record() { return record_; }

 private:
  std::unique_ptr<Master> make_master();
  [[nodiscard]] std::unique_ptr<JoinedSeats> make_joined_seats() const;
  void tell(const std::string& sentence) const;
  void leave() noexcept;

  SessionSetup setup_;
  SessionRecord record_;
  Client client_;
  FlagHand flag_hand_{setup_.register_flags == FlagChoice::by_twin};
  SeatNews seat_news_;
  BoardTime now_{};
  Outbox outbox_;
  Bytes received_;
};

}  // namespace rally
