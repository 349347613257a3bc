#include "viewer/panels/play/card_row.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/match/deck.hpp"
#include "host/telemetry/names.hpp"
#include "host/telemetry/seat_colors.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/play/play_keys.hpp"
#include "viewer/panels/program_card.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

using Kind = Gesture::Kind;

constexpr float head_height = 20;
constexpr float foot_height = 24;
constexpr float card_gap = 6;
constexpr float group_gap = 28;
constexpr float max_pitch = 78;

constexpr float drag_threshold = 10;

Rect above(const Rect& card) {
  return {card.x, card.y - head_height, card.width, head_height - 2};
}

Rect below(const Rect& card) {
  return {card.x, card.bottom() + 4, card.width, foot_height - 4};
}

class CardRow {
 public:
  CardRow(Pane& pane, const Rect& rect, const PlayDesk& desk, bool& carrying, Gesture& gesture)
      : pane_(pane),
        editor_(*desk.editor()),
        preview_(*desk.preview()),
        places_(rect, editor_),
        color_(seat_colors[desk.seat()]),
        carrying_(carrying),
        gesture_(gesture) {}

  void draw() {
    caption(pane_, above(places_.hand()), "YOUR CARDS");
    program_plate();
    for (int number = 0; number < std::ssize(editor_.turn().hand); ++number) {
      hand_card(number);
    }
    for (int place = 0; place < editor_.places(); ++place) {
      head(place);
      register_card(place);
      foot(place);
    }
    if (carried_) {
      if (const auto target = place_at(mouse_)) {
        pane_.outline(places_.place(*target).inset(-3, -3), palette::accent, 7, 2);
      }
      const Rect size = places_.card(0);
      program_card(pane_, Rect{mouse_.x, mouse_.y}.middle(size.width, size.height), {*carried_},
                   color_);
    }
    carrying_ = carried_.has_value();
  }

 private:
  // It sets the registers off from the hand.
  void program_plate() {
    Rect plate = places_.place(0);
    plate.width = places_.place(editor_.places() - 1).right() - plate.x;
    plate = plate.inset(-8, -head_height - 1);
    plate.height += 5;
    pane_.fill(plate, mixed(palette::surface, color_, 0.1F), 8);
    const Spot tip{plate.x - 6, places_.place(0).centre().y};
    pane_.polygon({{tip.x - 12, tip.y - 10}, tip, {tip.x - 12, tip.y + 10}}, palette::faint);
  }

  [[nodiscard]] std::optional<int> place_at(Spot spot) const {
    for (int place = 0; place < editor_.places(); ++place) {
      if (places_.place(place).inset(-card_gap / 2, -head_height).holds(spot)) {
        return place;
      }
    }
    return std::nullopt;
  }

  struct Handling {
    bool hovered = false;
    bool lifted = false;
    bool released = false;
  };

  // The card's rank names it, so that a press cannot end on the card of another hand.
  Handling handle(const Rect& rect, const char* name, Instruction instruction) {
    const Touch touch = pane_.touch(rect, name, instruction.card.rank);
    const float threshold_px = pane_.pixel({drag_threshold, 0}).x - pane_.pixel({}).x;
    const bool lifted =
        touch.held && (carrying_ || ImGui::IsMouseDragging(ImGuiMouseButton_Left, threshold_px));
    mouse_ = touch.mouse;
    if (lifted) {
      carried_ = instruction;
    }
    if (touch.hovered) {
      ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    return {touch.hovered, lifted, ImGui::IsItemDeactivated()};
  }

  void hand_card(int number) {
    const Card card = editor_.turn().hand[number];
    Rect rect = places_.card(number);
    if (editor_.is_placed(card)) {
      pane_.outline(rect, palette::raised, 5);
      return;
    }
    pane_.text(below(rect), card_keys.substr(std::min<std::size_t>(number, card_keys.size()), 1),
               {Font::small, palette::muted, Align::centre});
    const Handling handling = handle(rect, "card", {card});
    // A hasty click slips a little, and is still a click.
    if (handling.released && rect.inset(-card_gap, -head_height).holds(mouse_)) {
      gesture_ = {Kind::pick, number};
    } else if (const auto target = place_at(mouse_); handling.released && target) {
      gesture_ = {Kind::put, number, *target};
    }
    const bool barred = editor_.turn().must_move_first && editor_.first_free() == 0 &&
                        distance_of(card.action()) == 0;
    rect.y -= handling.hovered && !barred && !handling.lifted ? 3 : 0;
    const bool dimmed = barred || handling.lifted;
    program_card(pane_, rect,
                 {.instruction = {card}, .turn = dimmed ? Turn::played : Turn::upcoming}, color_);
  }

  void register_card(int place) {
    const Rect rect = places_.place(place);
    const Instruction instruction = editor_.at(place);
    if (instruction.card == Card{}) {
      empty_place(rect, place);
      return;
    }
    const bool locked = editor_.is_locked(place);
    const Handling handling = locked ? Handling{} : handle(rect, "register", instruction);
    if (handling.released) {
      const auto target = place_at(mouse_);
      gesture_ = target && target != place ? Gesture{Kind::swap, place, *target}
                                           : Gesture{Kind::take_back, place};
    }
    program_card(pane_, rect,
                 {.instruction = instruction,
                  .locked = locked,
                  .turn = handling.lifted ? Turn::played : Turn::upcoming},
                 color_);
  }

  void empty_place(const Rect& rect, int place) {
    const bool next = editor_.first_free() == place;
    pane_.fill(rect, next ? mixed(palette::surface, color_, 0.15F) : palette::panel, 5);
    pane_.outline(rect, next ? color_ : palette::faint, 5, next ? 2 : 1);
    const bool flywheel = place == flywheel_place;
    pane_.text(rect, flywheel ? icon::pin : std::to_string(place + 1),
               {Font::large, next ? color_ : palette::faint, Align::centre});
    pane_.tip(rect, flywheel ? option_help(Option::flywheel)
                             : "A register holds one card. The robot plays them from 1 to 5.");
  }

  // The register's number as the board shows it, and what befalls the ghost there.
  void head(int place) {
    Rect row = above(places_.place(place));
    if (place == flywheel_place) {
      caption(pane_, row, "KEEP");
      return;
    }
    const Rect badge = row.cut_left(18, 3);
    const bool chosen = editor_.cursor() == place;
    pane_.disc(badge.centre(), 8, chosen ? palette::text : palette::raised);
    pane_.text(badge, std::to_string(place + 1),
               {Font::tiny, chosen ? palette::panel : palette::paper, Align::centre});
    if (place >= std::ssize(preview_.steps)) {
      return;
    }
    const PreviewStep& step = preview_.steps[place];
    if (step.destroyed) {
      mark(row, icon::close, palette::bad, "The robot is destroyed here");
    } else if (step.damage > 0) {
      mark(row, fmt::format("{}{}", icon::bolt, step.damage), palette::warning, "Damage");
    }
    if (!step.checkpoints.empty()) {
      mark(row, icon::flag, palette::good, "The robot takes a checkpoint here");
    }
  }

  void mark(Rect& row, const std::string& sign, Rgb color, const char* tip) {
    const Rect rect = row.cut_left(pane_.text_width(sign, Font::small), 3);
    pane_.text(rect, sign, {Font::small, color});
    pane_.tip(rect, tip);
  }

  void foot(int place) {
    Rect row = below(places_.place(place));
    const std::vector<Instruction> variations = editor_.variations(place);
    const bool varies = variations.size() > 1;
    if (editor_.is_locked(place) && std::ranges::count(editor_.turn().locked, Card{}) < 4) {
      const bool marked = editor_.choices().wishes.free_first.has(place + 1);
      const Button free{.name = "free first",
                        .number = place,
                        .icon = icon::wrench,
                        .tip = "Free this register first when the robot is repaired (U)",
                        .look = marked ? Look::selected : Look::framed};
      if (button(pane_, varies ? row.cut_right(row.width / 2 - 1, 2) : row, free)) {
        gesture_ = {Kind::free_first, place};
      }
    }
    if (!varies) {
      return;
    }
    std::string tip = "Click to play it another way (M):";
    for (const Instruction variation : std::span(variations).subspan(1)) {
      tip += fmt::format("\n{}: {}", option_name(option_for(variation.twist)),
                         instruction_text(variation));
    }
    const bool twisted = editor_.at(place).twist != Twist::none;
    const Button vary{.name = "vary",
                      .number = place,
                      .icon = icon::wand,
                      .label = row.width >= 58 ? "Use" : "",
                      .tip = tip,
                      .look = twisted ? Look::selected : Look::framed};
    if (button(pane_, row, vary)) {
      gesture_ = {Kind::vary, place};
    }
  }

  Pane& pane_;
  const ProgramEditor& editor_;
  const ProgramPreview& preview_;
  CardPlaces places_;
  Rgb color_;
  bool& carrying_;
  Gesture& gesture_;
  std::optional<Instruction> carried_;
  Spot mouse_;
};

}  // namespace

// A small hand leaves its room empty, so the registers stay where they were.
CardPlaces::CardPlaces(const Rect& rect, const ProgramEditor& editor)
    : rect_{rect.x, rect.y + head_height, rect.width, rect.height - head_height - foot_height},
      cards_(std::max(static_cast<int>(editor.turn().hand.size()), full_hand)),
      pitch_(std::min(max_pitch, (rect.width - group_gap + card_gap) /
                                     static_cast<float>(cards_ + editor.places()))) {}

Rect CardPlaces::card(int number) const {
  return {rect_.x + pitch_ * static_cast<float>(number), rect_.y, pitch_ - card_gap, rect_.height};
}

Rect CardPlaces::place(int number) const {
  Rect rect = card(cards_ + number);
  rect.x += group_gap;
  return rect;
}

Rect CardPlaces::hand() const {
  return {rect_.x, rect_.y, pitch_ * static_cast<float>(cards_) - card_gap, rect_.height};
}

void card_row(Pane& pane, const Rect& rect, const PlayDesk& desk, bool& carrying,
              Gesture& gesture) {
  CardRow(pane, rect, desk, carrying, gesture).draw();
}

}  // namespace rally
