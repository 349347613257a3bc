#include "viewer/panels/bench/tuning_workspace.hpp"

#include <algorithm>

#include "viewer/panels/bench/robot_health.hpp"
#include "viewer/panels/desktop/shell.hpp"
#include "viewer/panels/icons.hpp"

namespace rally {
namespace {

struct PageTab {
  const char* icon;
  const char* label;
};

// In the order of `Page`.
constexpr std::array page_tabs{PageTab{icon::flask, "Bench"}, PageTab{icon::chart, "Sweep"},
                               PageTab{icon::wand, "Auto-tune"}, PageTab{icon::players, "Robots"},
                               PageTab{icon::wrench, "Fix a robot"}};

struct BenchLayout {
  Rect floor;
  Rect ends;
  Rect traces;
};

Rect page_place(const Layout& layout) {
  return {layout.view.x, layout.view.y, layout.view.width,
          layout.view.height + layout.timeline.height};
}

BenchLayout bench_layout(const Layout& layout) {
  BenchLayout parts{page_place(layout)};
  parts.floor.cut_top(results_height);
  parts.traces =
      parts.floor.cut_bottom(std::max(170.0F, std::round(parts.floor.height * layout.lower_share)));
  parts.ends = parts.floor.cut_right(
      std::round(std::min(parts.floor.height - 24, parts.floor.width * 0.34F)));
  return parts;
}

}  // namespace

TuningWorkspace::TuningWorkspace(const TuningStart& start, Shell& shell)
    : shell_(shell), desk_(start.parameters, start.condition), jobs_(start.seed) {
  if (start.seat_to_fix) {
    page_ = Page::fix;
    jobs_.fix_request.seat = *start.seat_to_fix;
  }
}

bool TuningWorkspace::advance(const Snapshot& snapshot, const CommandSink& send, bool shown,
                              double seconds) {
  desk_.update(snapshot, send, shown && obstacle(snapshot).empty());
  note_unsaved(snapshot);
  const BenchJobs::Wanted wanted{.drive = shown && page_ <= Page::search,
                                 .sweep = shown && page_ == Page::sweep,
                                 .dragging = ImGui::IsAnyMouseDown()};
  const bool was_fixing = jobs_.fixing();
  const bool news = jobs_.update(desk_, wanted, snapshot, send);
  // Otherwise the next send from the sliders would undo the fix.
  if (was_fixing && jobs_.fix()->status().outcome == FixOutcome::improved) {
    desk_.choose(jobs_.fix_request.seat, snapshot);
    desk_.take_from_robot(snapshot);
  }
  if (!shown || page_ != Page::bench || played_setup_ != desk_.setup()) {
    played_setup_ = desk_.setup();
    player_.close();
  }
  player_.offer(jobs_.traced() != nullptr ? jobs_.traced()->worst : nullptr);
  const bool playing = player_.playing();
  player_.advance(seconds);
  return shown && (news || playing);
}

void TuningWorkspace::note_unsaved(const Snapshot& snapshot) {
  const bool parameters = desk_.unsaved_parameters(snapshot);
  const bool world = desk_.unsaved_condition();
  const char* loss = parameters ? "The parameters on the tuning bench were never saved or sent."
                     : world    ? "The changes to the tuning bench's world were never saved."
                                : "";
  shell_.unsaved.note(UnsavedWork::Kind::tuning, loss,
                      [this, parameters, world](const std::function<void()>& then) {
                        const std::function<void()> save_world = [this, then] {
                          ask_to_save(shell_, desk_, BenchFile::condition, then);
                        };
                        if (parameters) {
                          ask_to_save(shell_, desk_, BenchFile::parameters,
                                      world ? save_world : then);
                        } else {
                          save_world();
                        }
                      });
}

void TuningWorkspace::open(const std::string& file) {
  desk_view_.world = load_bench_file(shell_, desk_, file) == BenchFile::condition;
  page_ = page_ == Page::fix ? Page::bench : page_;
}

void TuningWorkspace::save() {
  ask_to_save(shell_, desk_, desk_view_.world ? BenchFile::condition : BenchFile::parameters);
}

bool TuningWorkspace::perform(Shortcut shortcut) {
  if (page_ == Page::fix) {
    return false;
  }
  switch (shortcut) {
    case Shortcut::undo:
      desk_.undo();
      break;
    case Shortcut::redo:
      desk_.redo();
      break;
    case Shortcut::other_tab:
      desk_view_.world = !desk_view_.world;
      break;
    case Shortcut::play:
      player_.toggle_playing();
      break;
    case Shortcut::previous_register:
      player_.choose_move(player_.move_number() - 1);
      break;
    case Shortcut::next_register:
      player_.choose_move(player_.move_number() + 1);
      break;
    case Shortcut::close_help:
      player_.close();
      break;
    case Shortcut::reset_view:
      floor_.camera = bench_camera;
      break;
    default:
      break;
  }
  return true;
}

void TuningWorkspace::header(Pane& pane, Rect rect, const Snapshot& snapshot) {
  if (!snapshot.problem.empty()) {
    const Rect place = rect.cut_right(rect.width - 530);
    icon_text(pane, place, icon::warning, palette::bad, snapshot.problem,
              {Font::small, palette::bad, Align::right});
    pane.tip(place, snapshot.problem);
  }
  const bool warned = !trim_warnings(snapshot).empty();
  for (std::size_t number = 0; number < page_tabs.size(); ++number) {
    const auto page = static_cast<Page>(number);
    const PageTab& look = page_tabs[number];
    const Rect place = rect.cut_left(pane.text_width(look.label, Font::body) + 46);
    if (tab(pane, place, look.icon, look.label, page == page_)) {
      page_ = page;
    }
    const Spot corner{place.right() - 8, place.centre().y - 10};
    if (page == Page::robots && warned) {
      pane.text({corner.x - 8, corner.y - 8, 16, 16}, icon::warning, {Font::small, palette::bad});
    } else if ((page == Page::search && (jobs_.searching() || jobs_.proposal() != nullptr)) ||
               (page == Page::fix && jobs_.fixing())) {
      pane.disc(corner, 3, palette::accent);
    }
  }
}

void TuningWorkspace::panels(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
                             const CommandSink& send) {
  if (page_ == Page::fix) {
    fix_panel(theme, layout.side(), jobs_, snapshot, send);
    return;
  }
  desk_panel(theme, layout, desk_, desk_view_, shell_, snapshot, send, obstacle(snapshot));
  page_panels(theme, layout, snapshot, send);
}

Rect TuningWorkspace::floor_place(const Layout& layout) {
  return bench_layout(layout).floor;
}

void TuningWorkspace::page_panels(const Theme& theme, const Layout& layout,
                                  const Snapshot& snapshot, const CommandSink& send) {
  Rect place = page_place(layout);
  if (page_ == Page::robots) {
    Pane pane(theme, "robots", place, Pane::Scrolling::on);
    if (const auto seat = robots_panel(pane, snapshot, send, desk_, obstacle(snapshot).empty())) {
      jobs_.prepare_fix(*seat);
      page_ = Page::fix;
    }
    return;
  }
  {
    Pane pane(theme, "results", place.cut_top(results_height));
    results_panel(pane, jobs_, desk_);
  }
  if (page_ == Page::sweep) {
    Pane pane(theme, "sweep", place);
    sweep_panel(pane, jobs_, desk_);
  } else if (page_ == Page::search) {
    search_panel(theme, place, jobs_, desk_);
  } else {
    bench_page(theme, layout);
  }
}

void TuningWorkspace::bench_page(const Theme& theme, const Layout& layout) {
  const BenchLayout parts = bench_layout(layout);
  {
    Pane pane(theme, "floor", parts.floor);
    floor_panel(pane, scene(), floor_, player_);
  }
  {
    Pane pane(theme, "ends", parts.ends);
    ends_panel(pane, jobs_, ends_close_up_);
  }
  Pane pane(theme, "traces", parts.traces);
  traces_panel(pane, player_);
}

std::string TuningWorkspace::obstacle(const Snapshot& snapshot) const {
  if (jobs_.fixing()) {
    return "A robot is being fixed. Nothing else is sent until that has ended.";
  }
  if (snapshot.source == Source::recording) {
    return "This is a replay, so there are no robots to send to.";
  }
  return snapshot.tunable && !tuning_seats(snapshot).empty() ? "" : why_not_tunable(snapshot);
}

}  // namespace rally
