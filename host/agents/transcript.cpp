#include "host/agents/transcript.hpp"

#include <algorithm>

#include "host/telemetry/names.hpp"

namespace rally {
namespace {

// The line need not be valid JSON.
std::string_view type_in(std::string_view line) {
  constexpr std::string_view key = R"("type")";
  const std::size_t at = line.find(key);
  if (at == std::string_view::npos) {
    return {};
  }
  line.remove_prefix(at + key.size());
  line.remove_prefix(std::min(line.find_first_not_of(" :\""), line.size()));
  return line.substr(0, line.find('"'));
}

}  // namespace

void Transcript::add(bool from_agent, std::string text) {
  if (tail_.empty() && head_bytes_ + text.size() <= most_head_bytes) {
    head_bytes_ += text.size();
    head_.push_back({from_agent, std::move(text)});
    return;
  }
  tail_bytes_ += text.size();
  tail_.push_back({from_agent, std::move(text)});
  while (tail_bytes_ > most_tail_bytes && tail_.size() > 1) {
    tail_bytes_ -= tail_.front().text.size();
    tail_.pop_front();
    ++left_out_;
  }
}

void Transcript::move_to(std::vector<Reasoning::Line>& lines) {
  std::ranges::move(head_, std::back_inserter(lines));
  if (left_out_ > 0) {
    lines.push_back({false, "[" + counted(left_out_, "line") + " left out]"});
  }
  std::ranges::move(tail_, std::back_inserter(lines));
  *this = {};
}

bool is_gap(const Reasoning::Line& line) {
  return !line.from_agent && line.text.starts_with('[');
}

std::vector<TranscriptPassage> passages_of(std::span<const Reasoning::Line> lines) {
  std::vector<TranscriptPassage> passages;
  while (!lines.empty()) {
    const std::string_view type = type_in(lines.front().text);
    std::size_t count = 1;
    while (!type.empty() && count < lines.size() && type_in(lines[count].text) == type) {
      ++count;
    }
    passages.push_back({type, lines.first(count)});
    lines = lines.subspan(count);
  }
  return passages;
}

}  // namespace rally
