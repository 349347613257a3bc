#include "viewer/panels/flag_card.hpp"

#include <algorithm>

#include "viewer/panels/icons.hpp"
#include "viewer/panels/view/view_bar.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/scene/flag_cues.hpp"

namespace rally {
namespace {

using Step = FlagRegistrationState::Step;

constexpr float card_width = 272;
constexpr float card_padding = 14;
constexpr float card_headline_height = 24;
constexpr float button_height = 30;
constexpr float card_gap = 8;

bool takes_clicks(const Snapshot& snapshot) {
  return snapshot.source == Source::twin && snapshot.flag_registration.awaits_player();
}

FlagInstruction words_for(const Snapshot& snapshot) {
  const FlagRegistrationState& registration = snapshot.flag_registration;
  if (!registration.running()) {
    return {"The flags were not set", registration.problem};
  }
  FlagInstruction words = instruction_for(registration);
  if (takes_clicks(snapshot) && registration.course.empty()) {
    words.detail += registration.to_pull.empty() ? " Click one." : " Click a flag to pull it.";
  }
  return words;
}

void buttons(Pane& pane, const Rect& row, const FlagRegistrationState& registration,
             const CommandSink& send) {
  const Button confirm{.name = "confirm flags",
                       .icon = icon::check,
                       .label = "Confirm",
                       .tip = "Race on this course",
                       .look = Look::primary,
                       .enabled = registration.can_confirm()};
  if (registration.running() && button(pane, row.column(0, 2, card_gap), confirm)) {
    send(command::ConfirmFlags{});
  }
  const Button cancel{.name = "cancel flags",
                      .label = registration.running() ? "Cancel" : "Close",
                      .tip = "Keep the old course; its flags go back where they were",
                      .look = Look::framed,
                      .enabled = registration.step != Step::saving};
  if (button(pane, row.column(1, 2, card_gap), cancel)) {
    send(command::CancelFlags{});
  }
}

}  // namespace

void set_flags_button(Pane& pane, Rect& row, const Snapshot& snapshot, const CommandSink& send) {
  const Button spec{.name = "set flags",
                    .icon = icon::flag,
                    .label = "Set flags",
                    .tip = "Set a new course by plugging in its flags"};
  if (snapshot.can_register_flags && bar_button(pane, row, spec)) {
    send(command::RegisterFlags{});
  }
}

// In the corner, which the table leaves free.
bool flag_card(Pane& pane, const Snapshot& snapshot, const CommandSink& send) {
  const FlagRegistrationState& registration = snapshot.flag_registration;
  if (!registration.running() && registration.problem.empty()) {
    return false;
  }
  const FlagInstruction words = words_for(snapshot);
  const Rgb color = registration.step == Step::plugging ? palette::accent : palette::warning;
  // Two lines at least, so that the buttons stay where they are.
  constexpr float text_width = card_width - 2 * card_padding;
  const float detail_height = std::max(pane.paragraph_height(words.detail, Font::body, text_width),
                                       pane.paragraph_height("1\n2", Font::body, text_width));
  const Rect card{
      10, 10, card_width,
      card_headline_height + detail_height + button_height + card_gap + 2 * card_padding};
  pane.fill(card, palette::panel, 8);
  pane.outline(card, color, 8);
  Rect rest = card.inset(card_padding, card_padding - 2);
  icon_text(pane, rest.cut_top(card_headline_height, 2), icon::flag, color, words.headline,
            {Font::strong});
  buttons(pane, rest.cut_bottom(button_height), registration, send);
  pane.paragraph(rest, words.detail, Font::body, palette::paper);
  pane.touch(card, "flag card");
  return true;
}

void click_sockets(const View& view, glm::vec2 spot, const Snapshot& snapshot,
                   const CommandSink& send) {
  const Board& board = *snapshot.state.board;
  if (const auto at = socket_at(board, view, spot); at && takes_clicks(snapshot)) {
    const bool plugged = board.field(*at)->checkpoint != 0 ||
                         std::ranges::count(snapshot.flag_registration.to_pull, *at) > 0;
    send(command::SetFlag{*at, !plugged});
  }
}

}  // namespace rally
