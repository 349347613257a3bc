// The Firmware tab: the version, states, queues, LEDs, sensors and battery of one tile or robot.
#pragma once

#include "host/session/device_page.hpp"
#include "viewer/panels/standing_query.hpp"
#include "viewer/panels/view_panel.hpp"

namespace rally {

class FirmwarePanel {
 public:
  // Between frames, whether it is shown or not. The device is asked only while it is.
  void advance(const Snapshot& snapshot, const CommandSink& send, bool shown, double seconds);

  void draw(Pane& pane, const Snapshot& snapshot);

  // Takes a click in the 3D view.
  void pick(const Pane& pane, const Snapshot& snapshot, const View& view, Spot mouse);

  void select(DeviceId device) { selected_ = device; }
  [[nodiscard]] const std::optional<DeviceId>& selected() const { return selected_; }

 private:
  std::optional<DeviceId> selected_;
  StandingQuery<DeviceId> query_;
};

}  // namespace rally
