#include "viewer/panels/play/tray.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "host/files/input.hpp"
#include "host/telemetry/names.hpp"
#include "host/telemetry/seat_colors.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/play/card_row.hpp"
#include "viewer/panels/play/play_wording.hpp"
#include "viewer/panels/standing.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

using Kind = Gesture::Kind;

constexpr float margin = 16;
constexpr float top_row_height = 28;
constexpr float confirm_width = 164;

struct TrayRows {
  explicit TrayRows(Rect tray) {
    tray = tray.inset(margin, 0);
    tray.cut_top(11);
    top = tray.cut_top(top_row_height, 5);
    cards = tray.cut_top(card_row_height);
    side = cards.cut_right(confirm_width, 22);
    bottom = tray.cut_top(22);
  }

  Rect top;
  Rect cards;
  Rect side;
  Rect bottom;
};

// Buttons as wide as their words, from the right end of a row.
class ButtonRow {
 public:
  ButtonRow(Pane& pane, Rect& row, Gesture& gesture) : pane_(pane), row_(row), gesture_(gesture) {}

  void add(const Button& spec, const Gesture& meaning) {
    const float width = pane_.text_width(spec.label, Font::small) + (spec.label.empty() ? 32 : 40);
    if (button(pane_, row_.cut_right(width, 6), spec)) {
      gesture_ = meaning;
    }
  }

 private:
  Pane& pane_;
  Rect& row_;
  Gesture& gesture_;
};

bool big_button(Pane& pane, const Rect& rect, const Button& spec) {
  Button plain = spec;
  plain.icon = {};
  plain.label = {};
  const bool clicked = button(pane, rect, plain);
  const Rgb ink = spec.enabled ? palette::panel : palette::faint;
  icon_text(pane, rect, spec.icon, ink, spec.label, {Font::strong, ink, Align::centre});
  return clicked;
}

// False if none runs.
bool timer(Pane& pane, const Rect& rect, const Snapshot& snapshot, Font font = Font::large) {
  const int seconds = snapshot.state.lineup.attendance.timer_s;
  if (seconds == 0) {
    return false;
  }
  pane.fill(rect, timer_color(seconds), 6);
  icon_text(pane, rect, icon::clock, palette::panel, fmt::format("{} s", seconds),
            {font, palette::panel, Align::centre});
  pane.tip(rect, "When the time is up, empty registers are filled from the hand at random.");
  return true;
}

void figure(Pane& pane, Rect& row, const char* sign, Rgb color, const std::string& words,
            const char* tip) {
  const Rect rect = row.cut_left(pane.text_width(words, Font::small) + 22, 12);
  icon_text(pane, rect, sign, color, words, {Font::small, palette::paper});
  pane.tip(rect, tip);
}

void standing(Pane& pane, Rect row, const BoardState& state, const SeatTurn& turn) {
  const Robot& robot = turn.robot();
  const std::string name = player_name(state.lineup, turn.seat);
  const bool roomy = row.width > 540;
  seat_badge(pane, row.cut_left(top_row_height, 8), turn.seat);
  pane.text(row.cut_left(std::min(pane.text_width(name, Font::strong), 130.0F), 16), name,
            {Font::strong});
  figure(pane, row, icon::heart, palette::bad,
         fmt::format("{}{}", roomy ? "Lives " : "", robot.lives),
         "Lives. A destroyed robot loses one, and comes back if it has another.");
  figure(pane, row, icon::bolt, robot.damage > 0 ? palette::warning : palette::faint,
         fmt::format("{}{}/{}", roomy ? "Damage " : "", robot.damage + (turn.recompiled ? 1 : 0),
                     fatal_damage),
         "Damage. Each point costs a card, from the fifth on each locks a register, and the "
         "tenth destroys the robot.");
  if (const int last = state.checkpoints_to_win(); last > 0) {
    figure(pane, row, icon::flag, palette::gold,
           fmt::format("Next{}: {} of {}", roomy ? " checkpoint" : "", robot.checkpoints + 1, last),
           "The next checkpoint, under the yellow arrow. The first to take all in order wins.");
  }
}

bool has_double_wrench(const Board& board) {
  return std::ranges::any_of(board.field_points(),
                             [&](Point at) { return board.field(at)->floor == Floor::repair2; });
}

void wishes(ButtonRow& buttons, const Board& board, const ProgramEditor& editor) {
  const Choices& choices = editor.choices();
  if (has_double_wrench(board)) {
    buttons.add({.name = "wrench",
                 .icon = icon::wrench,
                 .label = choices.wishes.option_card ? "Wrench: option" : "Wrench: repair",
                 .tip = "What the robot gets if it ends the round on a double wrench: two repairs "
                        "or an option card. Click to change (E)",
                 .look = choices.wishes.option_card ? Look::selected : Look::framed},
                {Kind::wrench});
  }
  buttons.add({.name = "power down",
               .icon = icon::power,
               .label = editor.turn().robot().down ? "Stay down" : "Power down next round",
               .tip = "The robot loses all its damage as the next round begins, but gets no cards "
                      "in it and can still be pushed and hit (D)",
               .look = choices.wishes.power_down ? Look::caution : Look::framed},
              {Kind::power_down});
  if (editor.turn().may_face) {
    buttons.add({.name = "facing",
                 .icon = icon::turn,
                 .label = "Choose facing",
                 .tip = "The robot is entering, so you choose which way it faces. Click to turn "
                        "it (F)",
                 .look = Look::selected},
                {Kind::turn});
  }
}

void look_back(ButtonRow& buttons, const Snapshot& snapshot, std::string_view label) {
  if (last_round_start(snapshot)) {
    buttons.add({.name = "look back",
                 .icon = icon::trail,
                 .label = label,
                 .tip = "Watch the last round again (V)"},
                {Kind::look_back});
  }
}

void top_row(Pane& pane, Rect row, const Snapshot& snapshot, const PlayDesk& desk,
             Gesture& gesture) {
  ButtonRow buttons(pane, row, gesture);
  const bool leaving = desk.armed() == Kind::leave;
  buttons.add({.name = "leave",
               .icon = icon::leave,
               .label = leaving ? "Really?" : "Leave",
               .tip = "A bot plays for you until you come back. Click twice (Q)",
               .look = leaving ? Look::caution : Look::flat},
              {Kind::leave});
  if (desk.shared()) {
    buttons.add({.name = "hide", .icon = icon::eye, .label = "Hide", .tip = "Cover my cards (C)"},
                {Kind::hide});
  }
  look_back(buttons, snapshot, "");
  buttons.add({.name = "hint",
               .icon = icon::wand,
               .label = "Hint",
               .tip = "Lays out what the planner would play. You can still change it (I)"},
              {Kind::hint});
  wishes(buttons, *snapshot.state.board, *desk.editor());
  standing(pane, row, snapshot.state, desk.editor()->turn());
}

void confirm_column(Pane& pane, const Snapshot& snapshot, const PlayDesk& desk, Gesture& gesture) {
  const ProgramEditor& editor = *desk.editor();
  const Rect place = confirm_place(pane.area());
  const Rect over{place.x, place.y - 50, place.width, 44};
  const ProgramPreview& preview = *desk.preview();
  const std::string outcome = outcome_text(preview);
  const std::string fault = fault_in(editor.choices(), editor.turn());
  const bool hurt = std::ranges::any_of(
      preview.steps, [](const PreviewStep& step) { return step.destroyed || step.damage > 0; });
  const Rect under{place.x, place.bottom() + 4, place.width, 20};
  // The timer takes the outcome's place, and the outcome that of the key.
  const bool timed = timer(pane, over, snapshot);
  const bool outcome_under = timed && fault.empty() && !outcome.empty();
  if (!timed || outcome_under) {
    pane.text((timed ? under : over).inset(-8, 0), outcome,
              {Font::small, hurt && !preview.wins ? palette::bad : palette::good, Align::centre});
  }
  // Numbered, so that a press cannot end on the button of another turn.
  const Button confirm{.name = "confirm",
                       .number = editor.turn().round * max_robots + desk.seat(),
                       .icon = icon::check,
                       .label = "Confirm",
                       .look = Look::primary,
                       .enabled = fault.empty()};
  if (big_button(pane, place, confirm)) {
    gesture = {Kind::confirm};
  }
  if (!outcome_under) {
    pane.text(under, fault.empty() ? "Enter" : fault,
              {Font::small, fault.empty() ? palette::faint : palette::muted, Align::centre});
  }
}

void bottom_row(Pane& pane, Rect row, const PlayDesk& desk) {
  const ProgramEditor& editor = *desk.editor();
  const std::string_view caveat = "The ghost leaves out the other robots: they may push and shoot.";
  pane.text(row.cut_right(pane.text_width(caveat, Font::small), 12), caveat,
            {Font::small, palette::muted});
  std::string warning = editor.refusal();
  if (desk.armed() == Kind::leave) {
    warning = "Once more to leave: a bot then plays for you until you come back.";
  } else if (desk.armed() == Kind::recompile) {
    warning = "Once more to draw a new hand, for 1 damage.";
  }
  const std::string advice =
      desk.hint().empty()
          ? advice_for(editor)
          : "The planner would play this. Its tactic: " + plain_word(desk.hint()) + ".";
  icon_text(pane, row, warning.empty() ? icon::info : icon::warning,
            warning.empty() ? palette::accent : palette::warning,
            warning.empty() ? advice : warning,
            {Font::small, warning.empty() ? palette::paper : palette::warning});
}

void edge(Pane& pane, Seat seat) {
  pane.fill(pane.area().cut_top(3), seat_colors[seat]);
}

std::string waiting_line(const Snapshot& snapshot, const PlayDesk& desk) {
  const bool waits = desk.screen() == PlayDesk::Screen::none && awaits_others(snapshot);
  return waits ? waiting_text(snapshot.state.lineup, snapshot.state.robots) : "";
}

}  // namespace

Rect card_row_place(Rect tray) {
  return TrayRows(tray).cards;
}

Rect confirm_place(Rect tray) {
  Rect side = TrayRows(tray).side;
  side.cut_bottom(24);
  return side.cut_bottom(52);
}

void hand_tray(Pane& pane, const Snapshot& snapshot, const PlayDesk& desk, bool& carrying,
               Gesture& gesture) {
  const TrayRows rows(pane.area());
  edge(pane, desk.seat());
  top_row(pane, rows.top, snapshot, desk, gesture);
  confirm_column(pane, snapshot, desk, gesture);
  bottom_row(pane, rows.bottom, desk);
  if (desk.editor()->turn().robot().down) {
    empty_state(pane, rows.cards, icon::power, "Your robot is powered down",
                "It has no damage now, and gets no cards in this round.");
  } else {
    card_row(pane, rows.cards, desk, carrying, gesture);
  }
}

// Its button is far from Confirm, which the player before may click twice.
void cover_tray(Pane& pane, const Snapshot& snapshot, const PlayDesk& desk, Gesture& gesture) {
  TrayRows rows(pane.area());
  edge(pane, desk.seat());
  ButtonRow buttons(pane, rows.top, gesture);
  look_back(buttons, snapshot, "Last round");
  if (std::popcount(desk.open_seats().bits) > 1) {
    buttons.add({.name = "other person",
                 .icon = icon::players,
                 .label = "Someone else first",
                 .tip = "The next player who has yet to confirm (N)"},
                {Kind::other_person});
  }
  timer(pane, rows.side.middle(confirm_width, 64), snapshot);

  Rect rest = pane.area().middle(640, 144);
  const std::string name = player_name(snapshot.state.lineup, desk.seat());
  const std::string headline = desk.shared() ? "Pass the PC to " + name : name;
  const float width = pane.text_width(headline, Font::large) + 48;
  Rect line = rest.cut_top(40, 2).middle(width, 36);
  seat_badge(pane, line.cut_left(36, 12), desk.seat());
  pane.text(line, headline, {Font::large});
  pane.text(rest.cut_top(26, 16), "Everyone else, please look away: the cards are secret.",
            {Font::body, palette::muted, Align::centre});
  const Button show{.name = "show",
                    .number = desk.seat(),
                    .icon = icon::eye,
                    .label = "Show my cards (S)",
                    .look = Look::primary};
  if (big_button(pane, rest.cut_top(52).middle(240, 52), show)) {
    gesture = {Kind::show};
  }
}

bool needs_seat_bar(const Snapshot& snapshot, const PlayDesk& desk) {
  return desk.screen() == PlayDesk::Screen::offer || seats_away(snapshot).any() ||
         desk.timed_out() || !waiting_line(snapshot, desk).empty();
}

void seat_bar(Pane& pane, const Snapshot& snapshot, const PlayDesk& desk, Gesture& gesture) {
  pane.fill(pane.area(), palette::surface);
  Rect row = pane.area().inset(margin, 7);
  ButtonRow buttons(pane, row, gesture);
  const Lineup& lineup = snapshot.state.lineup;
  const bool offer = desk.screen() == PlayDesk::Screen::offer;
  if (offer) {
    buttons.add({.name = "your turn",
                 .icon = icon::now,
                 .label = "Your turn",
                 .tip = "Go to the present, and to your cards (Enter)",
                 .look = Look::primary},
                {Kind::catch_up});
  }
  const Seats away = seats_away(snapshot);
  for (const Seat seat : away) {
    const std::string name = player_name(lineup, seat);
    const std::string label = std::popcount(away.bits) > 2 ? name : "Come back, " + name;
    buttons.add({.name = "come back",
                 .number = seat,
                 .icon = icon::back,
                 .label = label,
                 .tip = "Take the seat back from the bot, with the next deal (B)",
                 .look = Look::selected},
                {Kind::come_back, seat});
  }
  if (offer) {
    timer(pane, row.cut_right(84, 12), snapshot, Font::strong);
    icon_text(
        pane, row, icon::hand, seat_colors[desk.seat()],
        player_name(lineup, desk.seat()) + " has new cards. You are watching an earlier moment.",
        {});
  } else if (const auto late = desk.timed_out()) {
    icon_text(pane, row, icon::clock, palette::warning,
              fmt::format("Time ran out for {}: empty registers were filled at random.",
                          player_name(lineup, *late)),
              {});
  } else if (const std::string waiting = waiting_line(snapshot, desk); !waiting.empty()) {
    timer(pane, row.cut_right(84, 12), snapshot, Font::strong);
    icon_text(pane, row, icon::check, palette::good, "Confirmed. " + waiting, {});
  } else {
    icon_text(pane, row, icon::chip, palette::muted, "A bot plays for whoever has left.", {});
  }
}

}  // namespace rally
