#include <fmt/core.h>

#include <cmath>

#include "viewer/panels/bench/bench_pages.hpp"
#include "viewer/panels/bench/measures.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/tuning.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr std::array budgets{1e-2, 1e-3, 1e-4, 1e-5};
constexpr std::array efforts{0.25, 1.0, 4.0};

std::string effort_text(double effort) {
  if (effort == 1) {
    return "Normal";
  }
  return effort < 1 ? "Quick" : "Thorough";
}

void controls(Pane& pane, Rect rest, BenchJobs& jobs, const BenchDesk& desk) {
  pane.text(rest.cut_top(28, 4), "Auto-tune", {Font::strong});
  prose(pane, rest,
        "Searches for the fastest parameters that keep to a stray budget, and confirms them on "
        "fresh seeds. It starts from the sliders, keeps their correction, and sends nothing to the "
        "robots.");
  search_choices(pane, rest, jobs.search_choice, !jobs.searching());
  const Rect row = rest.cut_top(32, 12);
  if (!jobs.searching()) {
    const std::string label = fmt::format("Tune for '{}'", desk.setup().condition.name);
    const Look look = jobs.proposal() != nullptr ? Look::framed : Look::primary;
    if (button(pane, row, {"start", 0, icon::wand, label, "Choose another under World", look})) {
      jobs.start_search(desk);
    }
    return;
  }
  const TuneProgress progress = jobs.search_progress();
  progress_bar(pane, rest.cut_top(8, 4), progress.share);
  prose(pane, rest, fmt::format("{:.0f} %  {}", progress.share * 100, progress.activity));
  if (button(pane, row, {"cancel", 0, icon::close, "Cancel", "", Look::framed})) {
    jobs.drop_search();
  }
}

void table_heading(Pane& pane, Rect& rest, std::string_view words) {
  const Rect row = rest.cut_top(24);
  caption(pane, row.column(0, 3), words);
  caption(pane, row.column(1, 3), "START");
  caption(pane, row.column(2, 3), "PROPOSAL");
}

void table_row(Pane& pane, Rect& rest, std::string_view name, std::string_view start,
               std::string_view proposal, Rgb color) {
  Rect row = rest.cut_top(25);
  pane.fill(row.cut_top(1), palette::raised);
  pane.text(row.column(0, 3, 4), name, {Font::small, palette::paper});
  pane.text(row.column(1, 3), start, {Font::small, palette::muted});
  pane.text(row.column(2, 3), proposal, {Font::small, color});
}

void figures(Pane& pane, Rect& rest, const TuneResult& result) {
  // In the order of `Comparison`.
  constexpr std::array colors{palette::text, palette::good, palette::bad};
  table_heading(pane, rest, grouped_text(result.after.moves) + " FRESH MOVES");
  for (const DriveMeasure& measure : drive_measures) {
    const Comparison comparison = compared(measure.of(result.after), measure.of(result.before));
    table_row(pane, rest, measure.title(), measure.full_text(result.before),
              measure.full_text(result.after), colors[static_cast<int>(comparison)]);
  }
  rest.cut_top(12);
}

void changes(Pane& pane, Rect& rest, const Parameters& start, const Parameters& proposal) {
  table_heading(pane, rest, "CHANGES");
  for (const Parameter parameter : differences(start, proposal)) {
    const Dial dial = dial_of(info(parameter));
    table_row(pane, rest, dial.label, value_text(dial, start[parameter]),
              value_text(dial, proposal[parameter]), palette::accent);
  }
  rest.cut_top(12);
}

void proposal(Pane& pane, Rect rest, BenchJobs& jobs, BenchDesk& desk) {
  const TuneResult& result = *jobs.proposal();
  Rect row = rest.cut_top(30, 10);
  const bool accepted = button(pane, row.cut_right(100, 6),
                               {"accept", 0, icon::check, "Accept", "Put it on the sliders",
                                Look::primary, result.improved});
  const bool dropped =
      button(pane, row.cut_right(84), {"drop", 0, icon::close, "Drop", "", Look::framed});
  pane.text(row, result.improved ? "Proposal" : "Nothing better was found", {Font::strong});
  remark(pane, rest, result.within_budget ? icon::check : icon::warning,
         result.within_budget ? palette::good : palette::warning, result.verdict);
  figures(pane, rest, result);
  if (result.improved) {
    changes(pane, rest, jobs.search_request().start, result.parameters);
  }
  for (const std::string& note : result.notes) {
    prose(pane, rest, note);
  }
  pane.extend_to(rest.y + 8);
  if (accepted) {
    jobs.accept_proposal(desk);
  } else if (dropped) {
    jobs.drop_search();
  }
}

}  // namespace

void search_choices(Pane& pane, Rect& rest, SearchChoice& chosen, bool enabled) {
  caption(pane, rest.cut_top(20), "STRAY BUDGET: ONE MOVE IN");
  number_choice(
      pane, rest.cut_top(28, 8), "budget", budgets, chosen.budget,
      [](double budget) { return grouped_text(std::llround(1 / budget)); }, enabled);
  caption(pane, rest.cut_top(20), "SEARCH");
  number_choice(pane, rest.cut_top(28, 16), "effort", efforts, chosen.effort, effort_text, enabled);
}

void search_panel(const Theme& theme, Rect place, BenchJobs& jobs, BenchDesk& desk) {
  {
    Pane pane(theme, "search", place.cut_left(292));
    pane.fill(pane.area().cut_top(1), palette::raised);
    pane.fill(pane.area().cut_right(1), palette::raised);
    controls(pane, pane.area().inset(16, 12), jobs, desk);
  }
  Pane pane(theme, "proposal", place, Pane::Scrolling::on);
  pane.fill(pane.area().cut_top(1), palette::raised);
  if (jobs.proposal() != nullptr) {
    proposal(pane, pane.area().inset(18, 12), jobs, desk);
  } else {
    empty_state(pane, pane.area(), icon::wand, jobs.searching() ? "Searching" : "No proposal",
                "It appears here beside the start, to accept or to drop.");
  }
}

}  // namespace rally
