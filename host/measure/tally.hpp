// What has added up in a match so far: for each seat, for the summary, and on each field, for the
// heat maps. Rounds that a referee has had played again count each time.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "firmware/protocol/packet.hpp"
#include "firmware/rules/records.hpp"
#include "host/telemetry/reported_move.hpp"

namespace rally {

struct CheckpointTime {
  int round = 0;
  int register_number = 0;
  BoardTime time{};

  friend bool operator==(const CheckpointTime&, const CheckpointTime&) = default;
};

struct SeatTally {
  // By number, from the first. Nothing for one that was not seen being taken.
  std::array<std::optional<CheckpointTime>, max_checkpoints> checkpoints{};
  int damage_taken = 0;
  int damage_dealt = 0;  // to other robots, also where a shield or a coat took it
  int repairs = 0;
  int deaths = 0;
  int moves = 0;
  int fields = 0;  // driven, detours and the ways to and from the parking tile included
  int corrected_steps = 0;
  std::int64_t driving_ms = 0;
  int battery_used_mv = 0;  // by which its cells have fallen

  friend bool operator==(const SeatTally&, const SeatTally&) = default;
};

struct FieldTally {
  Point at;
  int visits = 0;           // times that the rules moved a robot on to it
  int damage = 0;           // points taken on it
  int moves = 0;            // that led on to it, or turned on it
  int corrected_steps = 0;  // of those moves

  friend bool operator==(const FieldTally&, const FieldTally&) = default;
};

struct MatchTally {
  int number = 1;  // of the match, in its session
  BoardTime since{};
  bool joined_late = false;
  std::array<SeatTally, max_robots> seats{};
  std::vector<FieldTally> fields;  // those with something to tell, row by row

  friend bool operator==(const MatchTally&, const MatchTally&) = default;
};

class TallyKeeper {
 public:
  // Call it after every packet, once `state` has taken that in, with the move that it has ended.
  void notice(const Packet& packet, const BoardState& state,
              const std::optional<ReportedMove>& move, BoardTime time);

  // The news up to `state` may be lost.
  void skip_to(const BoardState& state) { robots_ = state.robots; }

  [[nodiscard]] const MatchTally& tally() const { return tally_; }

 private:
  void follow_match(const Progress& progress, BoardTime time);
  void take_news(const Packet& packet, const Progress& progress, BoardTime time);
  void take_report(const Report& report, const Progress& progress, BoardTime time);
  void take_move(const ReportedMove& move, const TableRobot& robot);
  void take_battery(Seat seat, BatteryLevel battery);
  FieldTally& field(Point at);

  MatchTally tally_;
  Robots robots_{};
  std::optional<Progress> progress_;  // the latest of a match under way or finished
  bool has_started_ = false;          // since then
  std::optional<Seat> card_player_;
  std::array<int, max_robots> lowest_mv_{};  // of the cell that is in; 0 until it is measured
};

}  // namespace rally
