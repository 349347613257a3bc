// One twin, with a whole session on each of its host interfaces.
#pragma once

#include "matches.hpp"
#include "serial_bridge/reconnecting_link.hpp"
#include "twin/lab/layout.hpp"

namespace rally {

class SharedTable {
 public:
  static constexpr int hosts = 5;

  explicit SharedTable(const Board& board, int robots, Faults faults = {})
      : world_(std::in_place, lay_out(board, 1, robots, hosts), WorldSettings{.faults = faults}) {}

  ~SharedTable() {
    for (int host = 0; host < hosts; ++host) {
      crash(host);
    }
  }

  Client& start(int host, SessionSetup setup) {
    Pc& pc = pcs_[host];
    Bytes unread;
    world_->read(host, unread);
    pc = {};
    setup.link = std::make_unique<Cable>(*this, host);
    setup.tell = [&pc](const std::string& sentence) { pc.told += sentence + "\n"; };
    pc.session = std::make_unique<Session>(std::move(setup));
    return pc.session->client();
  }

  Client& lead(int host, const MatchSettings& match) { return start(host, {.match = match}); }

  Client& join(int host, const std::vector<std::string>& seats, Joining how = Joining::always) {
    return start(host, {.match = MatchSettings{seats}, .joining = how});
  }

  void quit(int host) { pcs_[host].session.reset(); }

  void crash(int host) {
    pcs_[host].cut = true;
    quit(host);
  }

  // `noise` may change the bytes of that host's cable, both ways.
  void disturb(int host, std::function<void(Bytes&)> noise) { pcs_[host].noise = std::move(noise); }

  // Tells the host as a port would. It loses no bytes by itself.
  void unplug(int host, bool out) {
    const auto note = line_note_frame({out ? LineStatus::unplugged : LineStatus::catching_up, out});
    pcs_[host].notes.insert(pcs_[host].notes.end(), note.view().begin(), note.view().end());
  }

  // Switches the power off, lays `board`, and switches it on again.
  void restart(const Board& board) {
    switched_on_ = now();
    world_.emplace(lay_out(board, 1, 1, hosts), WorldSettings{});
  }

  // Throws if that takes two hours of board time.
  void run_until(const std::function<bool()>& done) {
    const BoardTime limit = now() + std::chrono::hours(2);
    while (!done()) {
      tick();
      if (now() > limit) {
        throw std::logic_error("the match is stuck");
      }
    }
  }

  void run_for(BoardTime time) {
    run_until([this, end = now() + time] { return now() >= end; });
  }

  [[nodiscard]] BoardTime now() const { return switched_on_ + BoardTime(world_->now_us()); }
  [[nodiscard]] int contacts() const { return world_->tabletop().mishaps().contacts(); }
  Session& session(int host) { return *pcs_[host].session; }

  // Since its latest start.
  [[nodiscard]] const Bytes& received_by(int host) const { return pcs_[host].received; }
  [[nodiscard]] const std::string& told_to(int host) const { return pcs_[host].told; }

  // As if from that host's PC.
  void send_from(int host, const Outbox& outbox) { world_->write(host, outbox.bytes); }

 private:
  struct Pc {
    std::unique_ptr<Session> session;
    bool cut = false;
    Bytes received;
    std::string told;
    Bytes notes;
    std::function<void(Bytes&)> noise;

    [[nodiscard]] Bytes disturbed(Bytes bytes) const {
      if (noise) {
        noise(bytes);
      }
      return bytes;
    }
  };

  class Cable final : public Link {
   public:
    Cable(SharedTable& table, int host) : table_(table), host_(host), opened_(table.now()) {}

    void send(std::span<const std::uint8_t> bytes) override {
      if (!table_.pcs_[host_].cut) {
        table_.world_->write(host_, table_.pcs_[host_].disturbed({bytes.begin(), bytes.end()}));
      }
    }

    // Only a session that is leaving waits, and the table has let go of that one.
    BoardTime receive(Bytes& received, BoardTime deadline) override {
      Pc& pc = table_.pcs_[host_];
      if (pc.cut) {
        throw std::runtime_error("the cable is cut");
      }
      if (!pc.session && deadline > table_.now() - opened_) {
        table_.tick();
      }
      Bytes arrived;
      table_.world_->read(host_, arrived);
      for (const Bytes& bytes : {std::exchange(pc.notes, {}), pc.disturbed(arrived)}) {
        received.insert(received.end(), bytes.begin(), bytes.end());
      }
      pc.received.insert(pc.received.end(), received.begin(), received.end());
      return table_.now() - opened_;
    }

   private:
    SharedTable& table_;
    int host_;
    BoardTime opened_;
  };

  void tick() {
    world_->run_until(world_->now_us() + 20'000);
    for (Pc& pc : pcs_) {
      if (pc.session) {
        pc.session->step({});
      }
    }
  }

  std::optional<World> world_;
  BoardTime switched_on_{};
  std::array<Pc, hosts> pcs_;
};

// The first seat of the people on that PC, if it has a hand to play.
inline std::optional<OwnSeat> open_seat(const Client& client) {
  for (const OwnSeat& seat : client.own_seats()) {
    if (seat.turn && !seat.confirmed) {
      return seat;
    }
  }
  return std::nullopt;
}

// Confirms any faultless program for that seat, and returns it.
inline Choices confirm_anything(Client& client) {
  const OwnSeat seat = open_seat(client).value();
  Random random(seat.turn->round, Concern::test);
  const Choices choices = filled_at_random(seat.draft, *seat.turn, random);
  client.act(seat.seat, seat_action::Confirm{seat.turn->round, choices});
  return choices;
}

}  // namespace rally
