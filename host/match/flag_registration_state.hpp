// How far the registering of flags has come, and what the player is to do next.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "host/board/board.hpp"

namespace rally {

// When a host has the flags registered before its match.
enum class FlagChoice {
  never,
  if_missing,  // the board has no checkpoints
  by_player,
  by_twin,  // the twin's hand plugs in the board's checkpoints, and confirms
};

struct FlagRegistrationState {
  enum class Step { none, asking, pulling, plugging, saving };

  Step step = Step::none;
  std::vector<std::optional<Point>> course;  // by number; none where a flag was pulled again
  std::vector<Point> to_pull;
  int fewest = 1;  // flags that a race on this board needs
  // The board with just the flags that stand on it and have a number. Null until they are known.
  std::shared_ptr<const Board> board;
  std::string problem;  // why the latest registration could not begin, or broke off

  [[nodiscard]] bool running() const { return step != Step::none; }
  [[nodiscard]] bool awaits_player() const {
    return step == Step::pulling || step == Step::plugging;
  }

  // The number that the next flag gets.
  [[nodiscard]] int next_number() const;

  [[nodiscard]] bool can_confirm() const;
};

struct FlagInstruction {
  std::string headline;
  std::string detail;

  friend bool operator==(const FlagInstruction&, const FlagInstruction&) = default;
};

FlagInstruction instruction_for(const FlagRegistrationState& state);

}  // namespace rally
