// The camera that follows the action. It keeps to one side of the table, widens as soon as
// something would be missed, and moves in only once a shot has stood for a while.
#pragma once

#include <deque>

#include "viewer/scene/cameras/damper.hpp"
#include "viewer/scene/cameras/happening.hpp"

namespace rally {

class Director {
 public:
  // It looks from the direction of `side`. The snapshot must have a board.
  void advance(const Snapshot& snapshot, const OrbitCamera& side, const CameraStep& step);

  [[nodiscard]] const Viewpoint& viewpoint() const { return damper_.shown(); }

 private:
  struct Memory {
    double time_s = 0;
    Area area;
  };

  struct Studio {
    const Board& board;
    Viewpoint wide;
    float aspect = 1;

    [[nodiscard]] Viewpoint framing(const std::optional<Area>& area, bool close) const;
    [[nodiscard]] bool shows(const Viewpoint& viewpoint, const Area& area) const;
  };

  void cut(const Happening& now, const Studio& studio);
  void choose_shot(const Happening& now, const Studio& studio);
  void remember(const Area& area);
  [[nodiscard]] Area remembered() const;
  void take(const std::optional<Area>& area, bool close);

  bool placed_ = false;
  double clock_s_ = 0;  // the viewer's, which stands while the match is paused
  std::deque<Memory> lately_;
  std::optional<Area> shot_;  // none for the whole table
  bool close_ = false;
  double shot_since_s_ = 0;
  Damper damper_;
};

}  // namespace rally
