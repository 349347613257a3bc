#include "viewer/panels/bench/desk_panel.hpp"

#include <fmt/core.h>

#include <utility>

#include "host/telemetry/names.hpp"
#include "twin/lab/condition_file.hpp"
#include "viewer/panels/bench/bench_pages.hpp"
#include "viewer/panels/bench/robot_health.hpp"
#include "viewer/panels/desktop/shell.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/tuning_panel.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float desk_margin = 16;

// In the order of `ConditionGroup`.
constexpr std::array world_headings{"HOW ROBOTS ARE BUILT", "HOW THEY DRIVE", "FLOOR AND ROOM"};

void tools(Pane& pane, Rect row, BenchDesk& desk, const DeskView& view, Shell& shell) {
  const Button undo{"undo", 0, icon::back, "", "Undo (Ctrl+Z)", Look::framed, desk.can_undo()};
  if (button(pane, row.cut_left(36, 4), undo)) {
    desk.undo();
  }
  const Button redo{"redo", 0, icon::forth, "", "Redo (Ctrl+Y)", Look::framed, desk.can_redo()};
  if (button(pane, row.cut_left(36, 10), redo)) {
    desk.redo();
  }
  const BenchFile kind = view.world ? BenchFile::condition : BenchFile::parameters;
  if (button(pane, row.cut_right(54, 4),
             {"save", 0, "", "Save", "As a TOML file (Ctrl+S)", Look::framed})) {
    ask_to_save(shell, desk, kind);
  }
  if (button(pane, row.cut_right(54, 10), {"load", 0, "", "Load", "A TOML file", Look::framed})) {
    ask_to_load(shell, desk, kind);
  }
  const Button defaults{"defaults",
                        0,
                        icon::undo,
                        "Defaults",
                        "Every parameter back to its default",
                        Look::framed,
                        desk.setup().parameters != Parameters{}};
  if (!view.world && button(pane, row, defaults)) {
    desk.set(Parameters{});
  }
}

void presets(Pane& pane, Rect& rest, BenchDesk& desk, DeskView& view, Toasts& toasts) {
  if (view.presets.empty()) {
    view.presets = condition_names();
  }
  heading(pane, rest.cut_top(28), "PRESETS");
  constexpr int columns = 3;
  Rect row;
  for (int number = 0; number < std::ssize(view.presets); ++number) {
    const std::string& name = view.presets[number];
    row = number % columns == 0 ? rest.cut_top(26, 4) : row;
    const Look look = name == desk.setup().condition.name ? Look::selected : Look::framed;
    if (button(pane, row.column(number % columns, columns, 4),
               {"preset", number, "", name, name, look})) {
      toasts.attempt([&] { desk.set(load_condition(name)); });
    }
  }
}

void world_list(Pane& pane, BenchDesk& desk, DeskView& view, Toasts& toasts) {
  Rect rest = pane.area().inset(desk_margin, 0);
  presets(pane, rest, desk, view, toasts);
  const Condition condition = desk.target_condition();
  std::optional<ConditionGroup> group;
  for (const ConditionInfo& figure : condition_table) {
    if (std::exchange(group, figure.group) != figure.group) {
      heading(pane, rest.cut_top(28), world_headings[static_cast<std::size_t>(figure.group)]);
    }
    const double value = condition.*figure.member;
    const Reading reading{.lowest = value, .highest = value};
    if (const auto asked = parameter_row(pane, rest, dial_of(figure), reading, view.typing)) {
      desk.set(figure, asked->value, asked->goes_on);
    }
  }
  pane.extend_to(rest.y + 8);
}

void sending_buttons(Pane& pane, Rect row, BenchDesk& desk, const Snapshot& snapshot,
                     const CommandSink& send, Delivery delivery) {
  if (button(pane, row.cut_right(80, 4), store_button(snapshot, desk.target(), true))) {
    send(command::StoreParameters{desk.target()});
  }
  const Button live{.name = "live",
                    .icon = icon::bolt,
                    .label = "Live",
                    .tip = "Send each change as you make it",
                    .look = desk.live() ? Look::caution : Look::framed};
  if (button(pane, row.cut_right(68, 4), live)) {
    desk.set_live(!desk.live());
  }
  const bool differs = delivery == Delivery::unsent || delivery == Delivery::refused;
  const std::string label =
      fmt::format("Send to {}", desk.target() ? seat_names[*desk.target()] : "all robots");
  if (button(pane, row,
             {"send", 0, icon::send, label, "Write every parameter", Look::primary, differs})) {
    desk.send_to_robots(send);
  }
}

void robots_footer(Pane& pane, BenchDesk& desk, const Snapshot& snapshot, const CommandSink& send,
                   std::string_view obstacle) {
  const Rgb tint = desk.live() ? palette::warning : palette::raised;
  pane.fill(pane.area(), mixed(palette::panel, tint, 0.12F));
  pane.fill(pane.area().cut_top(desk.live() ? 2 : 1), tint);
  Rect rest = pane.area().inset(desk_margin, 6);
  pane.text(rest.cut_top(22, 2),
            desk.live() ? "LIVE: EVERY CHANGE GOES TO THE ROBOTS"
                        : "BENCH ONLY: ROBOTS CHANGE WHEN YOU SEND",
            {Font::tiny, desk.live() ? palette::warning : palette::muted});
  std::optional<Seat> target = desk.target();
  robot_picker(pane, rest.cut_top(28, 6), tuning_seats(snapshot), target);
  desk.choose(target, snapshot);
  if (!obstacle.empty()) {
    remark(pane, rest, icon::info, palette::accent, obstacle);
    return;
  }
  const SetDelivery state = delivery_of(snapshot, target, desk.setup().parameters);
  sending_buttons(pane, rest.cut_top(30, 4), desk, snapshot, send, state.delivery);
  Rect line = rest.cut_top(24);
  const Button take{"take", 0, "", "Read back", "Put the robot's own values on the sliders"};
  if (state.delivery != Delivery::confirmed && button(pane, line.cut_right(80), take)) {
    desk.take_from_robot(snapshot);
  }
  delivery_text(pane, line, state.delivery, state.words);
}

void world_footer(Pane& pane) {
  pane.fill(pane.area().cut_top(1), palette::raised);
  Rect rest = pane.area().inset(desk_margin, 8);
  prose(pane, rest,
        "The world is the bench's alone. It changes neither a board nor a running twin.");
}

}  // namespace

void desk_panel(const Theme& theme, const Layout& layout, BenchDesk& desk, DeskView& view,
                Shell& shell, const Snapshot& snapshot, const CommandSink& send,
                std::string_view obstacle) {
  {
    Pane pane(theme, "desk tabs", layout.tabs);
    pane.rule_down(layout.side().height);
    tab_row(pane, pane.area().inset(10, 0), {{icon::sliders, "Parameters"}, {icon::globe, "World"}},
            view.world);
  }
  Rect place = layout.sidebar;
  if (view.world) {
    Pane pane(theme, "world footer", place.cut_bottom(48));
    world_footer(pane);
  } else {
    Pane pane(theme, "robots footer", place.cut_bottom(obstacle.empty() ? 128 : 134));
    robots_footer(pane, desk, snapshot, send, obstacle);
  }
  {
    Pane pane(theme, "desk tools", place.cut_top(40));
    tools(pane, pane.area().inset(desk_margin, 8).cut_top(28), desk, view, shell);
  }
  if (view.world) {
    Pane pane(theme, "world list", place, Pane::Scrolling::on);
    world_list(pane, desk, view, shell.toasts);
    return;
  }
  Pane pane(theme, "desk list", place, Pane::Scrolling::on);
  parameter_list(
      pane, view.typing, true,
      [&](Parameter parameter) {
        return reading_of(snapshot, desk.target(), parameter, desk.setup().parameters[parameter]);
      },
      [&](Parameter parameter, int value, bool goes_on) { desk.set(parameter, value, goes_on); });
}

}  // namespace rally
