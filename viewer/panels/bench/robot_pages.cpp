// The two pages about the running robots: their table, and the guided fix of one.
#include <fmt/core.h>

#include <algorithm>

#include "host/telemetry/names.hpp"
#include "viewer/panels/bench/bench_pages.hpp"
#include "viewer/panels/bench/robot_health.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/parameter_row.hpp"
#include "viewer/panels/playback.hpp"
#include "viewer/panels/tuning_panel.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

struct RobotColumns {
  explicit RobotColumns(Rect row)
      : name(row.cut_left(96)),
        fix(row.cut_right(64, 6)),
        reset(row.cut_right(32, 10)),
        trims(row.cut_right(row.width * 0.46F, 16)),
        store(row.cut_right(80, 8)),
        values(row) {}

  Rect name;
  Rect fix;
  Rect reset;
  Rect trims;
  Rect store;
  Rect values;
};

// The bar runs from the middle, and the limit is halfway to either end.
void trim_gauge(Pane& pane, Rect rect, const TrimGauge& gauge, const LearnedTrims& trims) {
  const bool far_off = gauge.far_off(trims);
  pane.tip(rect, fmt::format("How much larger than designed the robot has found its {}. From {} % "
                             "either way, that is far off.",
                             gauge.name, gauge.limit_percent));
  const Rect track = rect.cut_bottom(4, 3);
  icon_text(pane, rect, far_off ? icon::warning : "", palette::bad,
            fmt::format("{:+.2f} %", gauge.percent(trims)),
            {Font::small, far_off ? palette::bad : palette::text, Align::centre});
  const auto share = static_cast<float>(gauge.percent(trims) / gauge.limit_percent / 4);
  const float length = std::clamp(share, -0.5F, 0.5F) * track.width;
  pane.fill(track, palette::raised);
  pane.fill({track.centre().x + std::min(length, 0.0F), track.y, std::abs(length), track.height},
            far_off ? palette::bad : palette::accent);
  pane.fill(track.middle(1, 8), palette::muted);
}

// True if the user wants it fixed.
bool robot_row(Pane& pane, const Rect& rect, Seat seat, const Snapshot& snapshot,
               const CommandSink& send, const BenchDesk& desk, bool may_send) {
  pane.fill(rect, palette::surface, 6);
  RobotColumns columns(rect.inset(10, 8));
  seat_badge(pane, columns.name.cut_left(24, 8), seat);
  pane.text(columns.name, seat_names[seat]);
  const SetDelivery state = delivery_of(snapshot, seat, desk.setup().parameters);
  delivery_text(pane, columns.values, state.delivery, state.words);
  pane.tip(columns.values, state.words);
  if (button(pane, columns.store, store_button(snapshot, seat, may_send))) {
    send(command::StoreParameters{seat});
  }
  const LearnedTrims trims = tuning_of(snapshot, seat).status.trims;
  for (int number = 0; number < std::ssize(trim_gauges); ++number) {
    trim_gauge(pane, columns.trims.column(number, trim_gauges.size(), 10), trim_gauges[number],
               trims);
  }
  const Button reset{"reset",      seat,    icon::undo, "", "Reset the trims, as after a new tyre",
                     Look::framed, may_send};
  if (button(pane, columns.reset, reset)) {
    send(command::ResetTrims{seat});
  }
  return button(pane, columns.fix,
                {"fix", seat, icon::wrench, "Fix", "Measure and tune this robot", Look::framed});
}

// In the order of `FixStep`.
constexpr std::array step_helps{"It makes test moves",       "The twin is fitted to them",
                                "Better values are sought",  "They go to the robot",
                                "It makes test moves again", "Only if it got worse"};

// `reached` is the step that the flow is at, or at which it ended.
void step_row(Pane& pane, Rect row, FixStep step, const FixStatus* status, FixStep reached) {
  const auto number = static_cast<std::size_t>(step);
  const bool running = status != nullptr && status->step == step;
  const bool broken =
      status != nullptr && step == reached &&
      (status->outcome == FixOutcome::cancelled || status->outcome == FixOutcome::failed);
  const bool passed = status != nullptr && !running && step <= reached;
  const Rect badge = row.cut_left(20, 8);
  Rgb color = running ? palette::accent : palette::raised;
  std::string mark = std::to_string(number + 1);
  if (passed) {
    color = broken ? palette::warning : palette::good;
    mark = broken ? icon::close : icon::check;
  }
  pane.disc(badge.centre(), 10, color);
  pane.text(badge, mark,
            {Font::tiny, running || passed ? palette::panel : palette::muted, Align::centre});
  pane.text(row.cut_left(76, 4), fix_step_names[number],
            {Font::body, running || passed ? palette::text : palette::muted});
  if (running) {
    progress_bar(pane, row, status->progress);
  } else {
    pane.text(row, step_helps[number], {Font::small, palette::muted});
  }
}

void steps(Pane& pane, Rect& rest, const BenchJobs& jobs) {
  const FixStatus* status = jobs.fix() != nullptr ? &jobs.fix()->status() : nullptr;
  for (std::size_t number = 0; number < step_helps.size(); ++number) {
    const auto step = static_cast<FixStep>(number);
    step_row(pane, rest.cut_top(27), step, status, jobs.fix_reached());
  }
  rest.cut_top(10);
}

void fix_setup(Pane& pane, Rect& rest, BenchJobs& jobs, const Snapshot& snapshot) {
  std::optional<Seat> seat = jobs.fix_request.seat;
  robot_picker(pane, rest.cut_top(30, 10), tuning_seats(snapshot), seat, false);
  jobs.fix_request.seat = *seat;
  steps(pane, rest, jobs);
  caption(pane, rest.cut_top(20), "TEST MOVES, BEFORE AND AFTER");
  constexpr std::array counts{50, 100, 200, 400};
  number_choice(pane, rest.cut_top(28, 8), "moves", counts, jobs.fix_request.moves,
                [](int moves) { return std::to_string(moves); });
  search_choices(pane, rest, jobs.search_choice, true);
}

void fix_progress(Pane& pane, Rect& rest, const BenchJobs& jobs, const Snapshot& snapshot) {
  const FixStatus& status = jobs.fix()->status();
  steps(pane, rest, jobs);
  if (!status.outcome) {
    remark(pane, rest, icon::info, palette::accent, status.headline);
  } else if (status.outcome == FixOutcome::improved || status.outcome == FixOutcome::unchanged) {
    remark(pane, rest, icon::check, palette::good, status.headline);
  } else {
    remark(pane, rest, icon::warning, palette::warning, status.headline);
  }
  if (!status.outcome && snapshot.timeline.paused) {
    remark(pane, rest, icon::pause, palette::warning, "The view is paused, which holds a twin.");
  }
  if (!status.findings.empty()) {
    heading(pane, rest.cut_top(26), "FINDINGS");
  }
  for (const std::string& finding : status.findings) {
    prose(pane, rest, finding, palette::paper);
  }
}

void fix_buttons(Pane& pane, Rect row, BenchJobs& jobs, const Snapshot& snapshot,
                 const CommandSink& send) {
  FixFlow* flow = jobs.fix();
  if (flow == nullptr) {
    const Seat seat = jobs.fix_request.seat;
    const std::string label = fmt::format("Start: {} will drive", seat_names[seat]);
    const bool possible = why_no_test_drive(snapshot, seat).empty();
    if (button(pane, row, {"start", 0, icon::play, label, "", Look::primary, possible})) {
      jump_to_now(snapshot, send);
      jobs.start_fix();
    }
    return;
  }
  if (jobs.fixing()) {
    const char* tip = "The robot stops, and gets its old values back";
    if (button(pane, row, {"cancel", 0, icon::close, "Cancel", tip, Look::framed})) {
      flow->cancel();
    }
    return;
  }
  const FixStatus& status = flow->status();
  const Button store{.name = "store",
                     .icon = status.stored ? icon::check : icon::chip,
                     .label = status.stored ? "Stored" : "Store in robot",
                     .tip = "It keeps the new values when switched off",
                     .look = Look::primary,
                     .enabled = status.can_store && !status.stored};
  if ((status.can_store || status.stored) && button(pane, row.cut_left(180, 6), store)) {
    flow->store();
  }
  if (button(pane, row, {"close", 0, "", "Close", "", Look::framed})) {
    jobs.forget_fix();
  }
}

}  // namespace

Button store_button(const Snapshot& snapshot, std::optional<Seat> seat, bool enabled) {
  const bool stored = all_stored(snapshot, seat);
  return {.name = "store",
          .number = seat.value_or(max_robots),
          .icon = stored ? icon::check : icon::chip,
          .label = stored ? "Stored" : "Store",
          .tip = "Store in robot: it keeps the values that it has now when switched off",
          .look = Look::framed,
          .enabled = enabled && !stored};
}

std::optional<Seat> robots_panel(Pane& pane, const Snapshot& snapshot, const CommandSink& send,
                                 const BenchDesk& desk, bool may_send) {
  const std::vector<Seat> seats = tuning_seats(snapshot);
  if (seats.empty()) {
    empty_state(pane, pane.area(), icon::players, "No robot yet",
                "Robots appear here as soon as the board has found them.");
    return std::nullopt;
  }
  Rect rest = pane.area().inset(16, 12);
  for (const std::string& warning : trim_warnings(snapshot)) {
    remark(pane, rest, icon::warning, palette::bad, warning);
  }
  const RobotColumns columns(rest.cut_top(24).inset(10, 0));
  caption(pane, columns.name, "ROBOT");
  caption(pane, columns.values, "BESIDE THE SLIDERS");
  for (int number = 0; number < std::ssize(trim_gauges); ++number) {
    caption(pane, columns.trims.column(number, trim_gauges.size(), 10), trim_gauges[number].heading,
            Align::centre);
  }
  std::optional<Seat> to_fix;
  for (const Seat seat : seats) {
    if (robot_row(pane, rest.cut_top(46, 6), seat, snapshot, send, desk, may_send)) {
      to_fix = seat;
    }
  }
  rest.cut_top(6);
  prose(pane, rest,
        "With the tracking correction, a robot learns how far its wheels and wheel base are from "
        "their designed sizes. A trim that keeps growing points to a failing tyre.");
  pane.extend_to(rest.y);
  return to_fix;
}

void fix_panel(const Theme& theme, Rect place, BenchJobs& jobs, const Snapshot& snapshot,
               const CommandSink& send) {
  {
    Pane pane(theme, "fix buttons", place.cut_bottom(56));
    pane.fill(pane.area().cut_top(1), palette::raised);
    fix_buttons(pane, pane.area().inset(16, 12), jobs, snapshot, send);
  }
  Pane pane(theme, "fix", place, Pane::Scrolling::on);
  Rect rest = pane.area().inset(16, 10);
  const Seat seat = jobs.fix_request.seat;
  pane.text(rest.cut_top(28, 6), fmt::format("Fix {}", seat_names[seat]), {Font::strong});
  if (jobs.fix() != nullptr) {
    fix_progress(pane, rest, jobs, snapshot);
  } else {
    if (const std::string reason = why_no_test_drive(snapshot, seat); !reason.empty()) {
      remark(pane, rest, icon::warning, palette::warning, reason);
    }
    fix_setup(pane, rest, jobs, snapshot);
  }
  pane.extend_to(rest.y);
}

}  // namespace rally
