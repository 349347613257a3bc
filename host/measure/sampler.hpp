// Reads every gauge as the board's messages come. It can be copied, and a copy goes on as the
// original would, so the same bytes give the same samples live and in a replay.
#pragma once

#include <memory>

#include "firmware/protocol/packet.hpp"
#include "host/measure/gauges.hpp"

namespace rally {

struct GaugeSample {
  std::size_t gauge = 0;
  Seat seat = 0;                // 0 for the link
  std::optional<double> value;  // nothing once it is no longer known
};

class Sampler {
 public:
  // Call it after every packet, once `state` has taken that in. The samples are in the order of
  // the gauges, and last until the next call.
  const std::vector<GaugeSample>& notice(const Packet& packet, const BoardState& state,
                                         BoardTime time);

  // The news up to `state` may be lost.
  void skip_to(const BoardState& state) { moves_.notice(state); }

  // The one that the latest packet has ended.
  [[nodiscard]] const std::optional<ReportedMove>& move() const { return move_; }

  // By `series_number`.
  [[nodiscard]] const std::vector<std::optional<double>>& latest() const { return latest_; }

  // The values that hold now, of robots and of the link.
  [[nodiscard]] std::vector<GaugeSample> levels() const;

 private:
  void count(const Packet& packet, BoardTime time);
  void put(std::size_t gauge, Seat seat, std::optional<double> value);

  MoveFinder moves_;
  std::optional<ReportedMove> move_;
  std::weak_ptr<const Board> board_;
  RaceCourse course_;
  std::optional<BoardTime> counting_since_;
  int messages_ = 0;
  std::optional<double> messages_per_s_;
  std::vector<std::optional<double>> latest_ = std::vector<std::optional<double>>(series_count());
  std::vector<GaugeSample> samples_;
};

}  // namespace rally
