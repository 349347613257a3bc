// The samples of one gauge and seat, in bounded memory. When there are too many, the older ones
// are thinned to the lowest, the highest and the last of each short time, so no peak is lost.
#pragma once

#include <optional>
#include <span>

#include "host/telemetry/shared_list.hpp"
#include "serial_bridge/link.hpp"

namespace rally {

struct SeriesPoint {
  BoardTime time{};
  double value = 0;  // NaN from where it is no longer known
};

// A series as it was at one moment. Copying it copies no point.
struct Series {
  SharedItems<SeriesPoint> shared;
  BoardTime thinned_until{};  // from then on it has every sample
  BoardTime grain{};          // the short time by which it was thinned

  [[nodiscard]] std::span<const SeriesPoint> points() const { return shared.items; }
};

class SeriesKeeper {
 public:
  static constexpr std::size_t most_points = 4096;

  // In order of time.
  void add(BoardTime time, std::optional<double> value);

  [[nodiscard]] Series series() const { return {points_.share(), thinned_until_, grain_}; }

 private:
  void thin();

  SharedList<SeriesPoint> points_;
  BoardTime thinned_until_{};
  BoardTime grain_{};
};

// Of points in order of time: those at or before `time`.
std::span<const SeriesPoint> points_by(std::span<const SeriesPoint> points, BoardTime time);

// Keeps the lowest, the highest and the last of each `grain`, counted from time 0.
std::vector<SeriesPoint> thinned(std::span<const SeriesPoint> points, BoardTime grain);

}  // namespace rally
