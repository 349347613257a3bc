// The lines between the master and a player's program, as they are kept for the viewer.
#pragma once

#include <deque>
#include <span>
#include <string_view>

#include "host/bots/reasoning.hpp"

namespace rally {

// Of very many lines it keeps the first and the last, and says how many lay between them.
class Transcript {
 public:
  static constexpr std::size_t most_head_bytes = 192 << 10;
  static constexpr std::size_t most_tail_bytes = 64 << 10;

  void add(bool from_agent, std::string text);

  // Moves all since the last call to the end of `lines`.
  void move_to(std::vector<Reasoning::Line>& lines);

 private:
  std::vector<Reasoning::Line> head_;
  std::size_t head_bytes_ = 0;
  int left_out_ = 0;
  std::deque<Reasoning::Line> tail_;
  std::size_t tail_bytes_ = 0;
};

// It stands for lines that were left out, and was never sent.
bool is_gap(const Reasoning::Line& line);

// Lines of one type in a row, such as forecasts and their replies.
struct TranscriptPassage {
  std::string_view type;  // empty if they name none
  std::span<const Reasoning::Line> lines;
};

std::vector<TranscriptPassage> passages_of(std::span<const Reasoning::Line> lines);

}  // namespace rally
