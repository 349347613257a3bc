#include "viewer/panels/bench/measures.hpp"

#include <fmt/core.h>

#include <cmath>

namespace rally {

Measured DriveMeasure::of(const DriveStatistics& statistics) const {
  const Measured& raw = statistics.*member;
  return {raw.value * scale, raw.low * scale, raw.high * scale};
}

std::string DriveMeasure::title() const {
  return fmt::format("{}, {}", name, unit);
}

std::string DriveMeasure::text(double value) const {
  if (value >= 100 || value == 0) {
    return grouped_text(std::llround(value));
  }
  // One stray in a long drive must not read as none.
  return value < 0.1 ? fmt::format("{:.2g}", value) : fmt::format("{:.{}f}", value, decimals);
}

std::string DriveMeasure::interval_text(const DriveStatistics& statistics) const {
  return text(of(statistics).low) + "–" + text(of(statistics).high);
}

std::string DriveMeasure::full_text(const DriveStatistics& statistics) const {
  return fmt::format("{} ({})", text(of(statistics).value), interval_text(statistics));
}

Comparison compared(const Measured& now, const Measured& before) {
  if (now.high < before.low) {
    return Comparison::better;
  }
  return now.low > before.high ? Comparison::worse : Comparison::alike;
}

std::string grouped_text(long long number) {
  return number < 1000 ? std::to_string(number)
                       : fmt::format("{},{:03}", grouped_text(number / 1000), number % 1000);
}

}  // namespace rally
