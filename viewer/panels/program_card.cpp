#include "viewer/panels/program_card.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "firmware/rules/stride.hpp"
#include "host/telemetry/names.hpp"
#include "viewer/panels/icons.hpp"

namespace rally {
namespace {

constexpr float rounding = 5;
constexpr float height_for_words = 56;
constexpr float partner_peek = 4;

// Draws arrows on a grid of 20 by 20 with its origin in the middle.
class ArrowPen {
 public:
  ArrowPen(Pane& pane, Spot centre, float size, Rgb color)
      : pane_(pane), centre_(centre), unit_(size / 20), color_(color) {}

  // `way` is -1 for up and 1 for down.
  void straight(float way) {
    pane_.line({at(0, -9 * way), at(0, 2 * way)}, color_, thickness());
    head({0, way}, 0, way);
  }

  // `side` is -1 for left and 1 for right.
  void sideways(float side) {
    pane_.line({at(-9 * side, 0), at(2 * side, 0)}, color_, thickness());
    head({side, 0}, side, 0);
  }

  void stop() { pane_.polygon({at(-6, -6), at(6, -6), at(6, 6), at(-6, 6)}, color_); }

  void quarter_turn(float side) {
    pane_.line({at(-6 * side, 9), at(-6 * side, 2), at(-5.3F * side, -0.5F),
                at(-3.5F * side, -2.3F), at(-side, -3), at(2 * side, -3)},
               color_, thickness());
    head({side, -3}, side, 0);
  }

  void about_turn() {
    pane_.line({at(-7, 9), at(-7, -2), at(-6.3F, -4.8F), at(-4.3F, -6.8F), at(-1.5F, -7.5F),
                at(1.3F, -6.8F), at(3.3F, -4.8F), at(4, -2), at(4, 2)},
               color_, thickness());
    head({4, 1}, 0, 1);
  }

 private:
  [[nodiscard]] Spot at(float x, float y) const {
    return {centre_.x + x * unit_, centre_.y + y * unit_};
  }

  [[nodiscard]] float thickness() const { return 3.6F * unit_; }

  void head(Spot base, float way_x, float way_y) {
    constexpr float half = 6.5F;
    constexpr float length = 8.5F;
    pane_.polygon({at(base.x + way_y * half, base.y - way_x * half),
                   at(base.x + way_x * length, base.y + way_y * length),
                   at(base.x - way_y * half, base.y + way_x * half)},
                  color_);
  }

  Pane& pane_;
  Spot centre_;
  float unit_;
  Rgb color_;
};

int fields_of(Instruction instruction) {
  return stride_of(instruction.card.action(), instruction.twist, instruction.partner.action())
      .fields;
}

void symbol(Pane& pane, const Rect& rect, Instruction instruction, Rgb ink, bool with_distance) {
  const Action action = instruction.card.action();
  const Action turn = needs_partner(instruction.twist) ? instruction.partner.action() : action;
  const float side = turn == Action::left ? -1 : 1;
  const float size = std::min({rect.height - 2, rect.width - 4, rect.height > 40 ? 36.0F : 26.0F});
  Spot centre = rect.centre();
  if (with_distance && (action >= Action::move1 || instruction.twist != Twist::none)) {
    centre.x -= 6;
    pane.text({centre.x + 8, rect.y, 14, rect.height}, std::to_string(fields_of(instruction)),
              {Font::strong, ink});
  }
  ArrowPen pen(pane, centre, size, ink);
  if (instruction.twist == Twist::brakes) {
    pen.stop();
  } else if (instruction.twist == Twist::crab_legs) {
    pen.sideways(side);
  } else if (action == Action::uturn) {
    pen.about_turn();
  } else if (is_partner(turn)) {
    pen.quarter_turn(side);
  } else {
    pen.straight(action == Action::back ? 1 : -1);
  }
}

void face(Pane& pane, Rect rect, const CardSlot& slot, Rgb seat_color) {
  const Instruction instruction = slot.instruction;
  const bool played = slot.turn == Turn::played;
  const Rgb plain = instruction.twist == Twist::none ? palette::paper : palette::gold;
  const Rgb unplayed = slot.turn == Turn::current ? seat_color : plain;
  const Rgb paper = played ? palette::raised : unplayed;
  const Rgb ink = played ? palette::muted : palette::panel;
  if (instruction.partner != Card{}) {
    rect.cut_right(partner_peek);
    rect.cut_top(partner_peek);
    pane.fill({rect.x + partner_peek, rect.y - partner_peek, rect.width, rect.height},
              mixed(paper, palette::panel, 0.4F), rounding);
  }
  pane.fill(rect, paper, rounding);
  if (slot.turn == Turn::current) {
    pane.outline(rect.inset(-1, -1), palette::text, rounding + 1, 2);
  }

  Rect rest = rect.inset(5, 3);
  pane.text(rest.cut_top(12), std::to_string(instruction.card.priority()),
            {Font::tiny, mixed(ink, paper, 0.15F)});
  const bool worded = rect.height >= height_for_words;
  if (worded) {
    const Rect line = rest.cut_bottom(rect.height > 76 ? 20 : 15).inset(-4, 0);
    const std::string words = instruction_text(instruction);
    const bool roomy = rect.height > 76 && pane.text_width(words, Font::small) <= line.width;
    pane.text(line, words, {roomy ? Font::small : Font::tiny, ink, Align::centre});
  }
  symbol(pane, rest, instruction, ink, !worded);
}

void back(Pane& pane, const Rect& rect, Rgb seat_color) {
  const Rgb pattern = mixed(palette::surface, seat_color, 0.5F);
  const Spot centre = rect.centre();
  constexpr float reach = 8;
  pane.fill(rect, mixed(palette::surface, seat_color, 0.2F), rounding);
  pane.outline(rect.inset(4, 4), pattern, 3);
  pane.polygon({{centre.x, centre.y - reach},
                {centre.x + reach, centre.y},
                {centre.x, centre.y + reach},
                {centre.x - reach, centre.y}},
               pattern);
}

void lock(Pane& pane, const Rect& card) {
  // A narrow card has no room for it beside the priority.
  constexpr float roomy_width = 46;
  const Rect corner = card.width < roomy_width ? Rect{card.right() - 9, card.y - 3, 12, 14}
                                               : Rect{card.right() - 16, card.y + 1, 15, 15};
  pane.fill(corner, palette::panel, 4);
  pane.text(corner, icon::lock, {Font::small, palette::warning, Align::centre});
}

std::string tip_text(const CardSlot& slot) {
  std::string words = slot.secret ? "Secret until all have chosen" : "No card";
  if (const Instruction instruction = slot.instruction; instruction.card != Card{}) {
    words = fmt::format("{}, priority {}\nThe highest priority moves first.",
                        action_text(instruction.card.action()), instruction.card.priority());
    if (instruction.twist != Twist::none) {
      words += fmt::format("\n{}: {}", option_name(option_for(instruction.twist)),
                           instruction_text(instruction));
    }
  }
  return slot.locked ? words + "\nLocked by damage: the card stays until a repair." : words;
}

}  // namespace

std::string instruction_text(Instruction instruction) {
  const char* side = instruction.partner.action() == Action::left ? "left" : "right";
  switch (instruction.twist) {
    case Twist::none:
      return std::string(action_text(instruction.card.action()));
    case Twist::crab_legs:
      return fmt::format("Step {}", side);
    case Twist::dual_processor:
      return fmt::format("1, {}", side);
    case Twist::reverse_gear:
      return fmt::format("Back {}", fields_of(instruction));
    default:
      return fmt::format("Move {}", fields_of(instruction));
  }
}

void program_card(Pane& pane, const Rect& rect, const CardSlot& slot, Rgb seat_color) {
  if (slot.instruction.card != Card{}) {
    face(pane, rect, slot, seat_color);
  } else if (slot.secret) {
    back(pane, rect, seat_color);
  } else {
    pane.outline(rect, palette::raised, rounding);
  }
  if (slot.locked) {
    lock(pane, rect);
  }
  pane.tip(rect, tip_text(slot));
}

}  // namespace rally
