// The workspace for the mesh: its map over the board, the messages below, and the side panel with
// counters, firmware and faults.
#pragma once

#include "viewer/panels/layout.hpp"
#include "viewer/panels/network/faults_panel.hpp"
#include "viewer/panels/network/firmware_panel.hpp"
#include "viewer/panels/network/message_table.hpp"
#include "viewer/panels/network/network_overlay.hpp"
#include "viewer/panels/view_panel.hpp"

namespace rally {

class NetworkWorkspace {
 public:
  // Between frames, whether it is shown or not. The board is asked only while it is.
  void advance(const Snapshot& snapshot, const CommandSink& send, bool shown, double seconds);

  // All but the header. Returns the place of the 3D view.
  Rect panels(const Theme& theme, Layout layout, const Snapshot& snapshot, ViewSettings& view,
              const CommandSink& send);

  [[nodiscard]] bool table_enlarged() const { return table_.enlarged(); }
  [[nodiscard]] const MeshPart& selected() const { return selected_; }
  void other_tab();

 private:
  enum class Tab { mesh, firmware, faults };

  void over_devices(Pane& pane, const Snapshot& snapshot, const NetworkMap& map,
                    ViewSettings& view);
  void over_view(Pane& pane, const Snapshot& snapshot, const NetworkMap& map, ViewSettings& view);
  void tabs(Pane& pane, std::size_t faults);

  WireTrends trends_;
  MeshPart selected_;
  MessageTable table_;
  FaultsView faults_;
  FirmwarePanel firmware_;
  Tab tab_ = Tab::mesh;
  StandingQuery<MessageQuery> query_;
};

}  // namespace rally
