#include "viewer/panels/play/options_panel.hpp"

#include <fmt/core.h>

#include "host/telemetry/names.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

using Kind = Gesture::Kind;

constexpr float heading_height = 26;
constexpr float row_height = 62;
constexpr float row_gap = 4;

struct TradeWords {
  const char* label;
  const char* tip;
};

// In the order of `Trade`.
constexpr std::array trade_words{
    TradeWords{"Never trade for damage", "The robot takes all damage, and keeps this card."},
    TradeWords{"Trade to survive", "It is given up to refuse the damage that would destroy."},
    TradeWords{"Trade for next damage", "It is given up to refuse the next point of damage."}};

bool power_switch(Pane& pane, const Rect& rect, HeldOption card, int number) {
  if (!can_switch_off(card.option)) {
    caption(pane, {rect.right() - 80, rect.y, 80, rect.height}, "ALWAYS ON", Align::right);
    return false;
  }
  const Touch touch = pane.touch(rect, "switch", number);
  const Rect track = rect.middle(38, 20);
  pane.fill(track, card.on ? palette::good : palette::faint, 10);
  pane.disc({card.on ? track.right() - 10 : track.x + 10, track.centre().y}, 8,
            touch.hovered ? palette::text : palette::paper);
  pane.tip(rect, fmt::format("Switch it {} (X){}", card.on ? "off" : "on",
                             replaces_laser(card.option)
                                 ? "\nOnly one card can fire instead of the laser."
                                 : ""));
  return touch.clicked;
}

// What only one kind of card has; it takes its room from the right of `row`.
void speciality(Pane& pane, Rect& row, HeldOption card, const Lineup& lineup, const PlayDesk& desk,
                Gesture& gesture) {
  const ProgramEditor& editor = *desk.editor();
  if (wears_out(card.option)) {
    pane.text(row.cut_right(90),
              fmt::format("{} of {} left", uses_per_option - card.used, uses_per_option),
              {Font::small, palette::gold, Align::right});
  } else if (card.option == Option::recompile) {
    const bool armed = desk.armed() == Kind::recompile;
    const Button recompile{.name = "recompile",
                           .label = armed ? "For 1 damage?" : "New hand",
                           .tip = "Draw a new hand, for 1 damage. Click twice (N)",
                           .look = armed ? Look::caution : Look::framed,
                           .enabled = may_recompile(editor.turn())};
    if (button(pane, row.cut_right(116), recompile)) {
      gesture = {Kind::recompile};
    }
  } else if (card.option == Option::radio_control) {
    const std::optional<Seat> target = editor.choices().wishes.radio_target;
    const std::string name = target ? player_name(lineup, *target) : "Nearest";
    const Button aim{.name = "radio target",
                     .icon = icon::crosshairs,
                     .label = name,
                     .tip = "Whom to control if several are in range. Click for the next (A)",
                     .look = target ? Look::selected : Look::framed};
    if (button(pane, row.cut_right(116), aim)) {
      gesture = {Kind::radio_target};
    }
  }
}

void giving_up(Pane& pane, Rect row, const ProgramEditor& editor, int number, Gesture& gesture) {
  const HeldOption card = editor.option(number);
  const Options& options = editor.choices().options;
  if (options.count > 1) {
    const bool first = options.cards[0].option == card.option;
    const Button lose{.name = "lose first",
                      .number = number,
                      .label = first ? "Lost first" : "Lose first",
                      .tip =
                          "The card that goes first: with a life, for a fourth card, or for "
                          "damage (G)",
                      .look = first ? Look::selected : Look::framed};
    if (button(pane, row.cut_right(92, 6), lose)) {
      gesture = {Kind::lose_first, number};
    }
  }
  const auto trade = static_cast<std::size_t>(card.trade);
  const std::string tip = fmt::format("{} Click to change (Y)", trade_words[trade].tip);
  const Button trading{.name = "trade",
                       .number = number,
                       .icon = icon::bolt,
                       .label = trade_words[trade].label,
                       .tip = tip,
                       .look = card.trade == Trade::never ? Look::framed : Look::selected};
  if (button(pane, row, trading)) {
    gesture = {Kind::trade, number, static_cast<int>((trade + 1) % trade_words.size())};
  }
}

}  // namespace

float options_panel_height(int cards) {
  return cards == 0 ? 0 : heading_height + static_cast<float>(cards) * (row_height + row_gap) + 4;
}

void options_panel(Pane& pane, const Lineup& lineup, const PlayDesk& desk, Gesture& gesture) {
  const ProgramEditor& editor = *desk.editor();
  const int count = editor.choices().options.count;
  Rect rest = pane.area().inset(10, 0);
  heading(pane, rest.cut_top(heading_height), "YOUR OPTION CARDS");
  for (int number = 0; number < count; ++number) {
    const HeldOption card = editor.option(number);
    const Rect plate = rest.cut_top(row_height, row_gap);
    pane.fill(plate, palette::surface, 8);
    if (count > 1 && number == editor.option_cursor()) {
      pane.outline(plate, palette::faint, 8);
    }
    Rect inner = plate.inset(10, 5);
    Rect top = inner.cut_top(24, 4);
    if (power_switch(pane, top.cut_right(38, 8), card, number)) {
      gesture = {Kind::switch_option, number};
    }
    speciality(pane, top, card, lineup, desk, gesture);
    pane.text(top, option_name(card.option),
              {Font::body, card.on ? palette::text : palette::muted});
    pane.tip(top, option_help(card.option));
    giving_up(pane, inner, editor, number, gesture);
  }
}

}  // namespace rally
