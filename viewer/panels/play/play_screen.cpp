#include "viewer/panels/play/play_screen.hpp"

#include "viewer/panels/play/options_panel.hpp"
#include "viewer/panels/play/play_keys.hpp"
#include "viewer/panels/play/tray.hpp"

namespace rally {
namespace {

constexpr float tray_height = 198;
constexpr float bar_height = 44;

}  // namespace

Rect tray_place(const Layout& layout) {
  return {0, layout.timeline.bottom() - tray_height, layout.header.width, tray_height};
}

bool PlayScreen::begin_frame(const InputFrame& keys, const Snapshot& snapshot,
                             const CommandSink& send) {
  desk_.follow(snapshot);
  const Gesture gesture = gesture_for(keys, desk_, seats_away(snapshot));
  desk_.perform(gesture, snapshot, send);
  return gesture.kind != Gesture::Kind::none;
}

void PlayScreen::put_away(const Snapshot& snapshot, const CommandSink& send) {
  desk_.follow(snapshot);
  if (desk_.shared()) {
    desk_.perform({Gesture::Kind::hide}, snapshot, send);
  }
}

Layout PlayScreen::panels(const Theme& theme, Layout layout, const Snapshot& snapshot,
                          const CommandSink& send) {
  Gesture gesture;
  if (desk_.screen() == PlayDesk::Screen::hand || desk_.screen() == PlayDesk::Screen::cover) {
    const Rect place = tray_place(layout);
    layout.view.height = place.y - layout.view.y;
    layout.sidebar.height = place.y - layout.sidebar.y;
    layout.timeline = {};
    Pane pane(theme, "tray", place);
    if (desk_.editor() != nullptr) {
      hand_tray(pane, snapshot, desk_, carrying_, gesture);
    } else {
      cover_tray(pane, snapshot, desk_, gesture);
    }
  }
  if (const ProgramEditor* editor = desk_.editor();
      editor != nullptr && editor->choices().options.count > 0) {
    const float height = options_panel_height(editor->choices().options.count);
    Pane pane(theme, "option cards", layout.sidebar.cut_bottom(height));
    options_panel(pane, snapshot.state.lineup, desk_, gesture);
  }
  if (needs_seat_bar(snapshot, desk_)) {
    Pane pane(theme, "seat bar", layout.view.cut_bottom(bar_height));
    seat_bar(pane, snapshot, desk_, gesture);
  }
  desk_.perform(gesture, snapshot, send);
  return layout;
}

}  // namespace rally
