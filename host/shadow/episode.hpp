// What a board did from one status update or restore to the next: a register, or the time before or
// after the registers. It holds only public news, and enough of it for a twin to do the same.
#pragma once

#include <optional>
#include <vector>

#include "host/forecast/register_script.hpp"
#include "host/shadow/shadow_view.hpp"
#include "host/telemetry/board_state.hpp"

namespace rally {

struct Episode {
  struct Step {
    Job job;
    BoardTime time{};
    Robots before{};
  };

  struct Journey {
    Seat seat = 0;
    Trip trip;
    BoardTime since{};
    BoardTime until{};
    Point at;  // as the robot arrived
    Direction heading = Direction::north;
    BoardTime driven{};  // by the robot's own clock
  };

  struct Loss {
    Seat seat = 0;
    BoardTime time{};
    Point field;  // where it belongs
  };

  // 0 before and after the registers.
  [[nodiscard]] int register_number() const;

  // Without holds.
  [[nodiscard]] BoardTime length() const { return end - begin - held; }

  [[nodiscard]] Difference difference(Difference::Kind kind, BoardTime time,
                                      std::optional<Seat> seat, std::string words) const;

  // The last moment that belongs to it.
  [[nodiscard]] BoardTime last_moment() const { return std::max(begin, end - BoardTime(1)); }

  BoardState start;
  BoardTime begin{};
  BoardTime end{};  // so far

  std::vector<Step> steps;
  std::vector<Journey> journeys;  // that began and ended in it
  std::vector<Loss> losses;

  BoardTime held{};
  BoardTime standstill{};  // no robot was under way, although the board was not held
  bool handled = false;    // a robot was restarted, retuned or restored, so times say nothing

  bool lasts = true;
  // None while it lasts, and if a gap or a restore has cut it short.
  std::optional<BoardState> outcome;
};

class EpisodeReader {
 public:
  // Call it after every packet, with the state that has taken it in.
  void notice(const Packet& packet, const BoardState& state, BoardTime time);

  // Oldest first. The last may still be under way.
  [[nodiscard]] const std::vector<Episode>& episodes() const { return episodes_; }

 private:
  [[nodiscard]] bool under_way() const { return !episodes_.empty() && episodes_.back().lasts; }
  void begin(const BoardState& state, BoardTime time);
  void cut_short();
  void pass_time(BoardTime time);
  void note_job(const Job& job, const BoardState& state, BoardTime time);
  void note_traffic(const Packet& packet, const BoardState& state, BoardTime time);
  void note_loss(Seat seat, const BoardState& state, BoardTime time);

  std::vector<Episode> episodes_;
  bool restored_ = false;  // the next job begins an episode
  std::array<std::optional<Episode::Journey>, max_robots> journeys_{};
  bool held_ = false;
  bool driving_ = false;
};

}  // namespace rally
