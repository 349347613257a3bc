#include "viewer/panels/parameter_row.hpp"

#include <algorithm>

#include "host/telemetry/seat_colors.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float knob_radius = 7;

struct DeliveryLook {
  const char* icon;
  Rgb color;
};

// In the order of `Delivery`.
constexpr std::array delivery_looks{
    DeliveryLook{"", palette::muted}, DeliveryLook{icon::check, palette::good},
    DeliveryLook{icon::flask, palette::accent}, DeliveryLook{icon::clock, palette::warning},
    DeliveryLook{icon::ban, palette::bad}};

const DeliveryLook& look_of(Delivery delivery) {
  return delivery_looks[static_cast<std::size_t>(delivery)];
}

Rgb color_of(const Reading& reading, Rgb settled) {
  return reading.delivery >= Delivery::pending ? look_of(reading.delivery).color : settled;
}

// A robot with a value of its own is marked in its colour.
Rgb color_of(const Reading& reading, const SeatValue& robot) {
  const bool alone = std::ranges::count(reading.values, robot.value, &SeatValue::value) == 1;
  return alone ? seat_colors[robot.seat] : palette::paper;
}

void draw_slider(Pane& pane, const Rect& track, const Dial& dial, const Reading& reading, Rgb color,
                 bool hot) {
  const auto spot_of = [&](double value) {
    return Spot{track.x + track.width * share_of(dial, value), track.centre().y};
  };
  pane.fill(track, palette::raised, 2);
  pane.fill({spot_of(dial.initial).x - 1, track.y - 3, 2, track.height + 6}, palette::faint);

  // The bar shows how far the value is from the default, or how far the robots differ.
  const double other_end = reading.mixed() ? reading.highest : dial.initial;
  const float left = spot_of(std::min(reading.lowest, other_end)).x;
  const float right = spot_of(std::max(reading.lowest, other_end)).x;
  pane.fill({left, track.y, right - left, track.height}, reading.mixed() ? palette::faint : color);
  for (const SeatValue& each : reading.values) {
    const Spot at = spot_of(each.value);
    if (reading.mixed()) {
      pane.disc(at, knob_radius - 1, color_of(reading, each));
    } else if (each.value != reading.lowest) {
      pane.polygon({{at.x, at.y + 4}, {at.x + 4, at.y + 11}, {at.x - 4, at.y + 11}},
                   color_of(reading, each));
    }
  }
  if (!reading.mixed()) {
    pane.disc(spot_of(reading.lowest), knob_radius, hot ? palette::text : color);
  }
}

std::optional<AskedValue> slider(Pane& pane, const Rect& rect, const Dial& dial,
                                 const Reading& reading, bool enabled) {
  const Rect track = rect.middle(rect.width - 2 * knob_radius, 4);
  const Touch touch = enabled ? pane.touch(rect, dial.name, -1) : Touch{};
  draw_slider(pane, track, dial, reading,
              enabled ? color_of(reading, palette::accent) : palette::faint,
              touch.hovered || touch.held);
  if (!touch.dragged) {
    return std::nullopt;
  }
  return AskedValue{value_at(dial, (touch.mouse.x - track.x) / track.width),
                    !ImGui::IsMouseClicked(ImGuiMouseButton_Left)};
}

std::optional<AskedValue> options(Pane& pane, const Rect& rect, const Dial& dial,
                                  const Reading& reading, bool enabled) {
  const auto shared = reading.mixed() ? std::nullopt : std::optional<int>(reading.lowest);
  const std::optional<int> clicked = choice(pane, rect, dial.name, dial.choices, shared, enabled);
  return clicked ? std::optional(AskedValue{static_cast<double>(*clicked)}) : std::nullopt;
}

std::optional<AskedValue> typed_entry(Pane& pane, const Rect& rect, const Dial& dial,
                                      const Reading& reading, Typing& typing) {
  const std::string shown = value_text({}, reading.lowest, reading.highest);
  const bool typing_here = typing.dial == dial.name;
  std::string text = typing_here ? typing.text : shown;
  const Edit edit = text_field(pane, rect, dial.name, 0, text, color_of(reading, palette::text));
  if (edit.active) {
    typing.dial = dial.name;
    typing.text = text;
  } else if (typing_here) {
    typing.dial = nullptr;
  }
  if (!edit.left || text == shown) {
    return std::nullopt;
  }
  const std::optional<double> value = typed_value(dial, text);
  typing.refused_dial = value ? nullptr : dial.name;
  return value ? std::optional(AskedValue{*value}) : std::nullopt;
}

std::optional<AskedValue> name_and_value(Pane& pane, Rect rect, const Dial& dial,
                                         const Reading& reading, Typing& typing, bool enabled) {
  const Rect state = rect.cut_right(24, 2);
  if (reading.delivery != Delivery::none) {
    pane.tip(state, reading_text(dial, reading));
    delivery_text(pane, state, reading.delivery);
  }
  std::optional<AskedValue> asked;
  if (enabled && dial.choices.empty()) {
    // As it reads after this value, which may want its singular.
    const std::string with_value = value_text(dial, reading.highest);
    const std::string unit = dial.unit.empty() ? "" : with_value.substr(with_value.find(' ') + 1);
    pane.text(rect.cut_right(60, 5), unit, {Font::small, palette::muted});
    asked = typed_entry(pane, rect.cut_right(reading.mixed() ? 76 : 56, 6), dial, reading, typing);
  } else if (dial.choices.empty() || reading.mixed()) {
    pane.text(rect.cut_right(116), value_text(dial, reading.lowest, reading.highest),
              {Font::small, color_of(reading, palette::text), Align::right});
  }
  pane.text(rect, dial.label, {Font::small, enabled ? palette::paper : palette::muted});
  pane.tip(rect, help_text(dial));
  return asked;
}

}  // namespace

std::optional<AskedValue> parameter_row(Pane& pane, Rect& rest, const Dial& dial,
                                        const Reading& reading, Typing& typing, bool enabled) {
  const bool chosen = !dial.choices.empty();
  if (typing.refused_dial == dial.name && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    typing.refused_dial = nullptr;
  }
  std::optional<AskedValue> asked =
      name_and_value(pane, rest.cut_top(22, chosen ? 3 : 0), dial, reading, typing, enabled);
  Rect control = rest.cut_top(24, chosen ? 9 : 4);
  const Button reset{.name = dial.name,
                     .number = -2,
                     .icon = icon::undo,
                     .tip = "Back to the default",
                     .enabled = enabled && (reading.mixed() || reading.lowest != dial.initial)};
  if (button(pane, control.cut_right(24, 6), reset)) {
    asked = AskedValue{dial.initial};
  }
  if (typing.refused_dial == dial.name) {
    pane.text(control, typing_advice(dial), {Font::small, palette::bad});
  } else if (const auto moved =
                 (chosen ? options : slider)(pane, control, dial, reading, enabled)) {
    asked = moved;
  }
  return asked;
}

void delivery_text(Pane& pane, const Rect& rect, Delivery delivery, std::string_view words) {
  icon_text(pane, rect, look_of(delivery).icon, look_of(delivery).color, words,
            {Font::small, palette::muted, words.empty() ? Align::centre : Align::left});
}

}  // namespace rally
