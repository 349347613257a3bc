// How a bot or a player's program came to its choices, for the viewer. It may tell of the hand, so
// it is shown only once the round's programs are public.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "firmware/rules/robot.hpp"

namespace rally {

struct Reasoning {
  struct Figure {
    std::string name;
    double value = 0;
  };

  struct Line {
    bool from_agent = false;
    std::string text;
  };

  std::string player;  // a bot's kind, or the name that a program gave
  std::string note;    // a bot's tactic, or a program's own words
  std::vector<Figure> measurements;
  std::vector<Point> plan;      // where it expects to be, at the start and after each register
  std::vector<Figure> weights;  // of a bot
  std::vector<Line> lines;      // exactly what a program was sent and answered
  std::string error;            // why it got a default program
};

struct SeatReasoning {
  int round = 0;
  Seat seat = 0;
  Reasoning reasoning;
};

// By seat, of one round. A person's seat has none, and nor has any seat on a watcher's PC.
struct ReasoningPage {
  int round = 0;
  std::array<std::optional<Reasoning>, max_robots> seats;
};

}  // namespace rally
