// The workspace for measurements: the plots or the summary above the timeline, and beside them the
// 3D view and the choices. It also asks for the heat map's figures and saves files, whichever
// workspace is shown.
#pragma once

#include "viewer/panels/desktop/menu.hpp"
#include "viewer/panels/desktop/shell.hpp"
#include "viewer/panels/layout.hpp"
#include "viewer/panels/plots/measure_desk.hpp"
#include "viewer/panels/plots/plot_choice.hpp"
#include "viewer/panels/view_panel.hpp"

namespace rally {

class PlotsWorkspace {
 public:
  enum class Page { plots, summary };

  explicit PlotsWorkspace(Shell& shell);

  // Between frames, whether it is shown or not. `heat` is what the 3D view shows.
  void advance(const Snapshot& snapshot, const CommandSink& send, bool shown, HeatMap heat,
               double seconds);

  // All but the header. Returns the place of the 3D view.
  Rect panels(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
              ViewSettings& view, const CommandSink& send);

  // In every workspace: the progress of a file that is being saved.
  void draw_saving(const Theme& theme, const Layout& layout, const Snapshot& snapshot);

  [[nodiscard]] bool saving() const { return desk_.saving().has_value(); }

  void file_menu(MenuEntries& entries, const Snapshot& snapshot);

  // For another session. The choice of measurements stays.
  void begin_anew();

  void show(Page page) { page_ = page; }
  void other_tab() { page_ = page_ == Page::plots ? Page::summary : Page::plots; }
  [[nodiscard]] Page page() const { return page_; }
  [[nodiscard]] const PlotChoice& choice() const { return choice_; }

 private:
  void remember_choice();
  void ask_for_file(SaveOrder::Kind kind);
  void toolbar(Pane& pane, const Snapshot& snapshot);
  void span_buttons(Pane& pane, Rect& row);
  std::optional<Seat> draw_page(const Theme& theme, const Rect& place, const Snapshot& snapshot,
                                const CommandSink& send);

  Shell& shell_;
  Page page_ = Page::plots;
  PlotChoice choice_;
  bool span_chosen_ = false;
  MeasureDesk desk_;
};

}  // namespace rally
