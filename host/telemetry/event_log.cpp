#include "host/telemetry/event_log.hpp"

#include <algorithm>

namespace rally {

std::size_t EventLog::lines_by(BoardTime time) const {
  const auto told = [time](std::span<const LogLine> lines) {
    return std::ranges::upper_bound(lines, time, {}, &LogLine::time) - lines.begin();
  };
  std::size_t count = told(settled.items) + told(recent.items);
  while (count > 0 && (*this)[count - 1].seen > time) {
    --count;
  }
  return count;
}

bool LogFilter::passes(const LogLine& line) const {
  const bool concerned = !seat || !line.seat || line.seat == seat || line.other == seat;
  return concerned && (!important_only || is_important(line));
}

bool is_important(const LogLine& line) {
  using enum LogLine::Kind;
  constexpr std::array routine{set_up, card,  moved,       turned,       archive,
                               locked, freed, switched_on, switched_off, powered_up};
  return std::ranges::find(routine, line.kind) == routine.end();
}

}  // namespace rally
