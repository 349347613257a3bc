#include "viewer/panels/parameter_row.hpp"

#include <algorithm>

#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/scene/seat_colors.hpp"

namespace rally {
namespace {

constexpr float knob_radius = 7;

void draw_slider(Pane& pane, const Rect& track, const ParameterInfo& parameter,
                 const Reading& reading, Rgb color, bool hot) {
  const auto spot_of = [&](int value) {
    return Spot{track.x + track.width * share_of(parameter, value), track.centre().y};
  };
  pane.fill(track, palette::raised, 2);
  pane.fill({spot_of(parameter.initial).x - 1, track.y - 3, 2, track.height + 6}, palette::faint);

  // The bar shows how far the value is from the default, or how far the robots differ.
  const int other_end = reading.mixed() ? reading.highest : parameter.initial;
  const float left = spot_of(std::min(reading.lowest, other_end)).x;
  const float right = spot_of(std::max(reading.lowest, other_end)).x;
  pane.fill({left, track.y, right - left, track.height}, reading.mixed() ? palette::faint : color);
  if (!reading.mixed()) {
    pane.disc(spot_of(reading.lowest), knob_radius, hot ? palette::text : color);
    return;
  }
  // A robot with a value of its own has a knob of its colour.
  for (const SeatValue& each : reading.values) {
    const bool alone = std::ranges::count(reading.values, each.value, &SeatValue::value) == 1;
    pane.disc(spot_of(each.value), knob_radius - 1,
              alone ? seat_colors[each.seat] : palette::paper);
  }
}

std::optional<int> slider(Pane& pane, const Rect& rect, Parameter parameter, const Reading& reading,
                          bool enabled) {
  const Rect track = rect.middle(rect.width - 2 * knob_radius, 4);
  const Touch touch = enabled ? pane.touch(rect, "slider", static_cast<int>(parameter)) : Touch{};
  const Rgb color = reading.pending ? palette::warning : palette::accent;
  draw_slider(pane, track, info(parameter), reading, enabled ? color : palette::faint,
              touch.hovered || touch.held);
  if (!touch.dragged) {
    return std::nullopt;
  }
  return value_at(info(parameter), (touch.mouse.x - track.x) / track.width);
}

void value_and_state(Pane& pane, Rect rect, const ParameterInfo& parameter,
                     const Reading& reading) {
  if (!reading.values.empty()) {
    pane.tip(rect, reading_text(parameter, reading));
    pane.text(rect.cut_right(14, 6), reading.pending ? icon::clock : icon::check,
              {Font::small, reading.pending ? palette::warning : palette::good, Align::centre});
  }
  pane.text(rect, value_text(parameter, reading.lowest, reading.highest),
            {Font::small, reading.pending ? palette::warning : palette::text, Align::right});
}

}  // namespace

float parameter_row_height(Parameter parameter) {
  return info(parameter).choices != nullptr ? 58 : 50;
}

std::optional<int> parameter_row(Pane& pane, Rect rect, Parameter parameter, const Reading& reading,
                                 bool enabled) {
  const ParameterInfo& about = info(parameter);
  Rect top = rect.cut_top(22, about.choices != nullptr ? 3 : 0);
  rect.height = 24;
  const Rect label = top.cut_left(pane.text_width(about.label, Font::small), 8);
  pane.text(label, about.label, {Font::small, enabled ? palette::paper : palette::muted});
  pane.tip(label, help_text(about));
  value_and_state(pane, top, about, reading);

  const auto holds = [&](int value) { return !reading.mixed() && reading.lowest == value; };
  const Button reset{.name = "reset",
                     .number = static_cast<int>(parameter),
                     .icon = icon::undo,
                     .tip = "Back to the default",
                     .enabled = enabled && !holds(about.initial)};
  const bool resetting = button(pane, rect.cut_right(24, 6).middle(24, 24), reset);

  const auto shared = reading.mixed() ? std::nullopt : std::optional(reading.lowest);
  const std::optional<int> asked =
      about.choices != nullptr
          ? choice(pane, rect, about.name, choice_names(about), shared, enabled)
          : slider(pane, rect, parameter, reading, enabled);
  if (resetting) {
    return about.initial;
  }
  return asked;
}

}  // namespace rally
