#include "viewer/panels/bench/run_player.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace rally {

std::string motion_text(Motion motion) {
  // In the order of `MotionKind`.
  constexpr std::array names{"Centring", "Forward", "Back", "Left turn", "Right turn", "U-turn"};
  const char* name = names[static_cast<std::size_t>(motion.kind)];
  return motion.fields > 0 ? fmt::format("{} {}", name, motion.fields) : name;
}

std::string outcome_text(const DrivenMove& move) {
  const char* trouble = move.outcome.strayed ? "strayed, " : "";
  return fmt::format("{}up to {:.2f} mm off", move.report.lost ? "lost, " : trouble,
                     move.outcome.widest_mm);
}

std::size_t sample_at(const TracedMove& move, double time_s) {
  const auto later =
      std::ranges::upper_bound(move.samples, std::llround(time_s * 1e6), {}, &TraceSample::time_us);
  return std::max<std::ptrdiff_t>(later - move.samples.begin() - 1, 0);
}

double duration_s(const TracedMove& move) {
  return move.samples.back().time_us / 1e6;
}

void RunPlayer::offer(const std::shared_ptr<const WorstMove>& worst) {
  if (!open_) {
    run_ = worst;
    move_ = worst ? worst->move : 0;
    time_s_ = 0;
  }
}

void RunPlayer::close() {
  open_ = false;
  playing_ = false;
  offer(run_);
}

void RunPlayer::play_worst() {
  if (run_) {
    choose_move(run_->move);
    playing_ = true;
  }
}

void RunPlayer::toggle_playing() {
  if (!run_) {
    return;
  }
  if (!playing_ && time_s_ >= duration_s(move())) {
    time_s_ = 0;
  }
  open_ = true;
  playing_ = !playing_;
}

void RunPlayer::choose_move(int move) {
  if (run_) {
    open_ = true;
    move_ = std::clamp(move, 0, last_move());
    time_s_ = 0;
  }
}

void RunPlayer::seek(double time_s) {
  if (run_) {
    open_ = true;
    playing_ = false;
    time_s_ = std::clamp(time_s, 0.0, duration_s(move()));
  }
}

void RunPlayer::advance(double seconds) {
  if (!playing_) {
    return;
  }
  time_s_ += seconds * speed;
  if (time_s_ < duration_s(move())) {
    return;
  }
  if (move_ == run_->move || move_ == last_move()) {
    seek(duration_s(move()));
  } else {
    choose_move(move_ + 1);
  }
}

std::optional<RunCursor> RunPlayer::cursor() const {
  return open_ ? std::optional(RunCursor{move_, sample_at(move(), time_s_)}) : std::nullopt;
}

}  // namespace rally
