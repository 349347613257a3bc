#include "viewer/panels/lobby/lobby.hpp"

#include "viewer/panels/icons.hpp"
#include "viewer/panels/lobby/result_card.hpp"
#include "viewer/panels/standing.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

// A few words and a button in the corner that the table leaves free. True when that is clicked.
bool offer(Pane& pane, std::string_view words, Button action) {
  Rect plate = pane.area().inset(12, 12).cut_bottom(36).cut_left(290);
  pane.fill(plate, palette::panel, 8);
  plate = plate.inset(4, 4);
  action.look = Look::primary;
  const bool clicked = button(pane, plate.cut_right(128), action);
  pane.text(plate, words, {Font::small, palette::paper, Align::centre});
  return clicked;
}

// The cards of a hold and of the flags lie in the same places as the lobby's.
bool corners_taken(const Snapshot& snapshot) {
  return snapshot.state.held || snapshot.flag_registration.running() ||
         !snapshot.flag_registration.problem.empty();
}

bool awaits_other_pcs(const Snapshot& snapshot) {
  return !snapshot.own_seats.empty() && !snapshot.remote && still_to_join(snapshot.state).any();
}

}  // namespace

bool Lobby::perform(Shortcut shortcut) {
  if (dialog_.is_open()) {
    if (shortcut == Shortcut::close_help) {
      dialog_.close();
    }
    return true;
  }
  if (shortcut == Shortcut::new_match) {
    dialog_.open();
  }
  return dialog_.is_open();
}

void Lobby::header_buttons(Pane& pane, Rect& rest) {
  spectator_menu(pane, rest.cut_right(28, 2));
  if (button(pane, rest.cut_right(104, 2),
             {.name = "new match",
              .icon = icon::plus,
              .label = "New match",
              .tip = "Start a new match (Ctrl+N)"})) {
    dialog_.open();
  }
}

void Lobby::spectator_menu(Pane& pane, const Rect& rect) {
  if (button(pane, rect,
             {.name = "spectator",
              .icon = icon::screen,
              .tip = "A window for the projector, which shows no secrets",
              .look = spectator_.open ? Look::selected : Look::flat})) {
    ImGui::OpenPopup("spectator");
  }
  ImGui::SetNextWindowPos(pane.pixel({rect.x, rect.bottom() + 2}));
  if (!ImGui::BeginPopup("spectator", ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav)) {
    return;
  }
  if (ImGui::Selectable("Spectator window", spectator_.open && !spectator_.monitor)) {
    spectator_ = {.open = true};
  }
  int number = 0;
  for (const std::string& name : monitors_()) {
    ImGui::PushID(number);
    if (ImGui::Selectable(("Full screen on " + name).c_str(),
                          spectator_.open && spectator_.monitor == number)) {
      spectator_ = {.open = true, .monitor = number};
    }
    ImGui::PopID();
    ++number;
  }
  if (spectator_.open && ImGui::Selectable("Close it")) {
    spectator_ = {};
  }
  ImGui::EndPopup();
}

void Lobby::over_view(Pane& pane, const Snapshot& snapshot, const CommandSink& send) {
  if (corners_taken(snapshot)) {
    return;
  }
  if (invites_ && offer(pane, "A demo with four bots",
                        {.name = "play yourself",
                         .icon = icon::person,
                         .label = "Play yourself",
                         .tip = "Against bots or friends (Ctrl+N)"})) {
    dialog_.open();
  }
  if (snapshot.agents) {
    agents_.draw(pane, snapshot, send);
  } else if (awaits_other_pcs(snapshot) && offer(pane, "Seats are still open", start_now_button)) {
    send(command::Act{snapshot.own_seats.front().seat, seat_action::StartNow{}});
  }
  if (has_result(snapshot.state)) {
    result(pane, snapshot, send);
  } else {
    result_folded_ = false;
  }
}

bool Lobby::shows_result(const Snapshot& snapshot) const {
  return has_result(snapshot.state) && !result_folded_ && !corners_taken(snapshot);
}

void Lobby::result(Pane& pane, const Snapshot& snapshot, const CommandSink& send) {
  if (result_folded_) {
    const bool voting = snapshot.state.lineup.attendance.voting;
    result_folded_ = !button(pane, {result_corner.x, result_corner.y, voting ? 140.0F : 84, 28},
                             {.name = "show result",
                              .icon = icon::trophy,
                              .label = voting ? "Result and vote" : "Result",
                              .look = Look::primary});
    return;
  }
  const Rect card = result_card(pane, snapshot, send);
  result_folded_ = button(pane, {card.right() - 34, card.y + 6, 28, 28},
                          {.name = "fold result", .icon = icon::close, .tip = "Show the board"});
  summary_requested_ = button(pane, {card.x, card.bottom() + 6, 140, 28},
                              {.name = "summary",
                               .icon = icon::chart,
                               .label = "Match summary",
                               .tip = "Each seat's figures, and the plots",
                               .look = Look::framed});
}

bool Lobby::draw_dialog(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
                        Shell& shell) {
  Pane pane(theme, "new match", layout.window());
  return dialog_.draw(pane, snapshot, shell);
}

}  // namespace rally
