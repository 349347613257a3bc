#include "cli/status_line.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <utility>

#include "host/telemetry/names.hpp"

namespace rally {
namespace {

std::string words_for(const Progress& progress) {
  switch (progress.phase) {
    case Phase::no_match:
      return "Waiting for a match";
    case Phase::starting:
      return "The robots drive to the start";
    case Phase::finished:
      return "The match is over";
    default:
      return fmt::format("Round {}, register {}", progress.round,
                         std::min(progress.registers_done + 1, registers_per_round));
  }
}

}  // namespace

StatusLine::StatusLine(bool shows_progress)
    : terminal_(shows_progress && isatty(STDERR_FILENO) != 0) {}

void StatusLine::update(const BoardState& state) {
  const std::string pause = pause_text(state.mesh);
  if (pause != pause_ && (!pause.empty() || (state.current && !state.mesh.paused()))) {
    pause_ = pause;
    print(pause.empty() ? "The board is whole again." : pause);
  }
  for (const Seat seat : all_seats) {
    const TableRobot& robot = state.table[seat];
    if (!robot.lost) {
      lost_.remove(seat);
    } else if (!lost_.has(seat)) {
      lost_.add(seat);
      const Point field = robot.trip ? robot.trip->destination() : robot.at;
      print(fmt::format("{} is lost: put it on the centre of field {}.",
                        player_name(state.lineup, seat), place_text(field)));
    }
  }
  if (terminal_ && state.current && shown_ != state.progress) {
    shown_ = state.progress;
    clear();
    std::fputs(words_for(state.progress).c_str(), stderr);
  }
}

void StatusLine::update(const Session& session) {
  const BoardState& state = session.client().state();
  const std::string trouble = session.line_trouble();
  const bool gap = std::exchange(gaps_, state.gaps) != state.gaps;
  if (!trouble.empty() && trouble != trouble_) {
    const auto patience_s = session.patience() / std::chrono::seconds(1);
    // A viewer waits for as long as its host does.
    const bool limited = !session.remote() || state.line() == LineStatus::disconnected;
    say(trouble_.empty() && limited ? fmt::format("{} (waiting up to {} s)", trouble, patience_s)
                                    : trouble);
  } else if (gap) {
    say("some of the board's messages went missing; asking for its state again");
  }
  trouble_ = trouble;
  if (std::exchange(restarts_, state.restarts) != state.restarts) {
    say("the board has restarted");
  }
  catching_up_ = catching_up_ || gap || !trouble.empty();
  if (state.current && std::exchange(catching_up_, false)) {
    say("up to date with the board on " + session.title());
  }
  update(state);
}

void StatusLine::print(const std::string& line) {
  clear();
  shown_.reset();
  fmt::print(stderr, "{}\n", line);
}

void StatusLine::update(const std::string& activity, double share) {
  const std::string text = fmt::format("{:3.0f} % {}", share * 100, activity);
  if (terminal_ && text != shown_text_) {
    shown_text_ = text;
    clear();
    std::fputs(text.c_str(), stderr);
  }
}

void StatusLine::clear() const {
  if (terminal_) {
    std::fputs("\r\033[K", stderr);
  }
}

}  // namespace rally
