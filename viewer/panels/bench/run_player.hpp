// Plays the worst run of a drive in slow motion, move by move.
#pragma once

#include <array>
#include <memory>
#include <string>

#include "viewer/scene/bench_scene.hpp"

namespace rally {

inline constexpr std::array slow_speeds{0.05, 0.1, 0.25, 0.5, 1.0};

// "Forward 2", "Left turn".
std::string motion_text(Motion motion);

// What came of a move: "up to 0.31 mm off", "strayed, up to 2.40 mm off".
std::string outcome_text(const DrivenMove& move);

// The last sample that was taken by then.
std::size_t sample_at(const TracedMove& move, double time_s);

double duration_s(const TracedMove& move);

class RunPlayer {
 public:
  // Shows the worst move of `worst`, which may be null. An open player keeps the run that it has.
  void offer(const std::shared_ptr<const WorstMove>& worst);

  // Whether the floor shows the run, and not the bundle. Playing, seeking and choosing open it.
  [[nodiscard]] bool open() const { return open_; }
  void close();

  void play_worst();
  void toggle_playing();
  void choose_move(int move);
  void seek(double time_s);

  // It holds at the end of the worst move, and at the end of the run.
  void advance(double seconds);

  [[nodiscard]] const std::shared_ptr<const WorstMove>& run() const { return run_; }
  [[nodiscard]] bool playing() const { return playing_; }
  [[nodiscard]] int move_number() const { return move_; }
  [[nodiscard]] double time_s() const { return time_s_; }

  // There must be a run.
  [[nodiscard]] const TracedMove& move() const { return run_->moves[move_]; }

  // None unless it is open.
  [[nodiscard]] std::optional<RunCursor> cursor() const;

  double speed = 0.25;

 private:
  [[nodiscard]] int last_move() const { return static_cast<int>(run_->moves.size()) - 1; }

  std::shared_ptr<const WorstMove> run_;
  bool open_ = false;
  bool playing_ = false;
  int move_ = 0;
  double time_s_ = 0;
};

}  // namespace rally
