// Whoever leads the board: it makes one request at a time, and sees the result before the next.
#pragma once

#include <optional>

#include "firmware/protocol/match_messages.hpp"
#include "host/forecast/register_script.hpp"
#include "host/match/ruling.hpp"
#include "host/telemetry/reported_move.hpp"

namespace rally {

class OwnSeats;
struct Outbox;

class Master {
 public:
  virtual ~Master() = default;

  [[nodiscard]] virtual Seats robots_needed() const = 0;

  // Hears of every move of every robot.
  virtual void notice(const ReportedMove& /*move*/) {}

  // `state` is current, and all earlier requests are done. None when it has finished or waits.
  virtual std::optional<MasterRequest> next(const BoardState& state, BoardTime now) = 0;

  // After `next` had nothing: when to ask again unless someone acts, or none if it has finished.
  [[nodiscard]] virtual std::optional<BoardTime> waits_until() const { return std::nullopt; }

  // Null if it has no seats.
  virtual OwnSeats* own_seats() { return nullptr; }

  // While it leads: a packet from another host, and the time to answer such. `answer` returns when
  // to be called again.
  virtual void hear_host(const Packet& /*packet*/, BoardTime /*now*/) {}
  virtual BoardTime answer_hosts(BoardTime /*now*/, Outbox& /*outbox*/) { return BoardTime::max(); }

  // The ruling waits for its moment, and is checked then.
  virtual void rule(const RulingRequest& /*request*/) {}
  [[nodiscard]] virtual RefereeState referee_state() const { return {}; }

  // The board has refused its opening, which it is to make again from the start.
  virtual void start_over() {}

  // The board has restarted and forgotten everything. False if it cannot go on after that.
  virtual bool survive_restart() { return false; }

  // Of the board on which it has begun: the tiles that `board` lacks.
  [[nodiscard]] virtual std::vector<TilePoint> tiles_missed(const Board& /*board*/) const {
    return {};
  }
};

inline MasterRequest request_for(const Job& job) {
  return std::visit([](const auto& which) { return MasterRequest(which); }, job);
}

// Takes the master's seat and makes `course` the checkpoints.
inline std::vector<MasterRequest> course_requests(const std::vector<Point>& course) {
  std::vector<MasterRequest> requests{RegisterAll{}};
  for (std::size_t number = 1; number <= course.size(); ++number) {
    requests.emplace_back(CheckpointNumber{course[number - 1], static_cast<std::uint8_t>(number),
                                           number == course.size()});
  }
  return requests;
}

// Takes the master's seat and loads `state`.
inline std::vector<MasterRequest> opening_requests(const GameState& state) {
  std::vector<MasterRequest> requests{RegisterAll{}};
  for (const Seat seat : all_seats) {
    requests.emplace_back(Restore{seat, state.robots[seat], state.variants});
  }
  return requests;
}

}  // namespace rally
