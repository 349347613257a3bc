#include "viewer/panels/differences.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/telemetry/names.hpp"

namespace rally {

std::span<const Difference> differences_between(const ShadowView& shadow, BoardTime from,
                                                BoardTime to) {
  if (!shadow.differences || from > to) {
    return {};
  }
  const std::vector<Difference>& all = *shadow.differences;
  return {std::ranges::lower_bound(all, from, {}, &Difference::time),
          std::ranges::upper_bound(all, to, {}, &Difference::time)};
}

std::optional<BoardTime> previous_difference(const Snapshot& snapshot) {
  const auto before = differences_between(snapshot.shadow, {}, snapshot.time - BoardTime(1));
  return before.empty() ? std::nullopt : std::optional(before.back().time);
}

std::optional<BoardTime> next_difference(const Snapshot& snapshot) {
  const auto after =
      differences_between(snapshot.shadow, snapshot.time + BoardTime(1), snapshot.timeline.end);
  return after.empty() ? std::nullopt : std::optional(after.front().time);
}

std::span<const Difference> differences_at_cursor(const Snapshot& snapshot) {
  const std::vector<Mark>& marks = *snapshot.timeline.marks;
  const auto next = std::find_if(std::ranges::upper_bound(marks, snapshot.time, {}, &Mark::time),
                                 marks.end(), [](const Mark& mark) {
                                   return mark.kind != Mark::Kind::checkpoint &&
                                          mark.kind != Mark::Kind::destroyed;
                                 });
  return differences_between(snapshot.shadow, snapshot.state.progress_since,
                             next == marks.end() ? BoardTime::max() : next->time - BoardTime(1));
}

std::string differences_text(std::span<const Difference> differences) {
  constexpr std::size_t most_lines = 4;
  const std::size_t told = differences.size() > most_lines ? most_lines - 1 : differences.size();
  std::string text;
  for (const Difference& difference : differences.first(told)) {
    text += "\n" + difference.words;
  }
  return told == differences.size()
             ? text
             : fmt::format("{}\nand {} more", text, differences.size() - told);
}

std::string tally_text(const ShadowView& shadow) {
  const auto count = static_cast<int>(shadow.differences ? shadow.differences->size() : 0);
  std::string tally = count == 0 ? "No differences" : counted(count, "difference");
  if (shadow.share_checked < 1) {
    return fmt::format("{} in {} %", tally, static_cast<int>(100 * shadow.share_checked));
  }
  if (shadow.registers_unchecked > 0) {
    tally += fmt::format("; {} unchecked", counted(shadow.registers_unchecked, "register"));
  }
  return tally;
}

}  // namespace rally
