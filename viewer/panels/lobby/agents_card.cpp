#include "viewer/panels/lobby/agents_card.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "host/agents/agent_report.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/player_tags.hpp"
#include "viewer/panels/standing.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

using Standing = AgentReport::Standing;

constexpr float card_width = 590;
constexpr float seat_pitch = 32;
constexpr float standing_width = 170;

Tag standing_tag(const AgentReport& seat) {
  switch (seat.standing) {
    case Standing::vacant:
      return {icon::plug, seat.token.empty() ? "Starting" : "Not joined yet", palette::warning};
    case Standing::expected:
      return {icon::clock, "Disconnected", palette::warning};
    case Standing::gone:
      return {icon::leave, seat.token.empty() ? "Ended" : "Gone", palette::bad};
    case Standing::present:
      break;
  }
  const char* kind = seat.person ? "A person" : "A program";
  const std::string name = seat.name.empty() ? kind : seat.name;
  return seat.thinking ? Tag{icon::clock, name + " thinks…", palette::accent}
                       : Tag{seat.person ? icon::person : icon::chip, name, palette::good};
}

bool has_trouble(const AgentReport& seat) {
  return !seat.errors.latest.empty();
}

// An error may name a card, or quote a line with the whole hand.
std::string latest_error(const AgentReport& seat, const Snapshot& snapshot) {
  const bool programming = std::ranges::any_of(
      snapshot.own_seats, [](const OwnSeat& own) { return own.turn && !own.confirmed; });
  return programming ? "The latest is hidden until you have confirmed" : seat.errors.latest;
}

void copyable(Pane& pane, Rect row, const std::string& text, int number, std::string& copied) {
  const bool done = copied == text;
  if (button(pane, row.cut_right(72, 6),
             {.name = "copy",
              .number = number,
              .label = done ? "Copied" : "Copy",
              .look = done ? Look::selected : Look::framed})) {
    ImGui::SetClipboardText(text.c_str());
    copied = text;
  }
  pane.text(row, text, {Font::small, palette::paper});
}

void seat_row(Pane& pane, Rect row, const AgentReport& seat, std::string_view latest,
              std::string& copied) {
  seat_badge(pane, row.cut_left(20, 8), seat.seat);
  Rect standing = row.cut_left(standing_width, 8);
  const std::string errors = fmt::format("Errors: {}\n{}", error_counts_text(seat.errors), latest);
  if (has_trouble(seat)) {
    const Rect sign = standing.cut_right(20);
    pane.text(sign, icon::warning, {Font::small, palette::bad, Align::centre});
    pane.tip(sign, errors);
  }
  const Tag tag = standing_tag(seat);
  icon_text(pane, standing, tag.icon, tag.color, tag.words, {Font::small});
  if (!seat.token.empty()) {
    copyable(pane, row, seat.token, seat.seat, copied);
  } else if (has_trouble(seat)) {
    pane.text(row, latest, {Font::small, palette::bad});
    pane.tip(row, errors);
  } else {
    pane.text(row, "Started on this PC; no errors", {Font::small, palette::muted});
  }
}

void address_row(Pane& pane, Rect row, const AgentPage& page, std::string& copied) {
  const Rect label = row.cut_left(standing_width + 28, 8);
  icon_text(pane, label, page.loopback ? icon::lock : icon::globe, palette::accent,
            page.loopback ? "From this PC only" : "From the network", {Font::small});
  pane.tip(label, page.loopback ? "To let other PCs join, have the match listen at 0.0.0.0:7420"
                                : "Where it says 0.0.0.0, players put this PC's name or address");
  copyable(pane, row, page.address, max_robots, copied);
}

}  // namespace

void AgentsCard::draw(Pane& pane, const Snapshot& snapshot, const CommandSink& send) {
  const AgentPage& page = *snapshot.agents;
  const bool gathering = still_to_join(snapshot.state).any();
  open_ = std::exchange(gathering_, gathering) != gathering ? gathering : open_;
  const char* title = page.address.empty() ? "Agents" : "Remote seats";
  Rect corner = pane.area().inset(12, 12);
  if (!open_) {
    const bool trouble = std::ranges::any_of(page.seats, has_trouble);
    open_ = button(pane, corner.cut_bottom(28).cut_left(pane.text_width(title, Font::small) + 48),
                   {.name = "show agents",
                    .icon = trouble ? icon::warning : icon::plug,
                    .label = title,
                    .tip = "Who has joined, and their errors",
                    .look = trouble ? Look::caution : Look::selected});
    return;
  }
  const auto rows = std::ssize(page.seats) + (page.address.empty() ? 0 : 1) + (gathering ? 1 : 0);
  const Rect card = corner.cut_bottom(50 + seat_pitch * rows).cut_left(card_width);
  pane.fill(card, palette::panel, 10);
  pane.outline(card, palette::raised, 10);
  Rect rest = card.inset(14, 8);
  Rect top = rest.cut_top(28, 6);
  open_ = !button(pane, top.cut_right(28),
                  {.name = "fold agents", .icon = icon::close, .tip = "Show the board"});
  pane.text(top, title, {Font::strong});
  const auto next_row = [&rest] { return rest.cut_top(seat_pitch).inset(0, 3); };
  if (!page.address.empty()) {
    address_row(pane, next_row(), page, copied_);
  }
  for (const AgentReport& seat : page.seats) {
    seat_row(pane, next_row(), seat, latest_error(seat, snapshot), copied_);
  }
  if (gathering) {
    Rect row = next_row();
    if (button(pane, row.cut_right(110, 8), start_now_button)) {
      send(command::Act{0, seat_action::StartNow{}});
    }
    pane.text(row,
              page.address.empty() ? "Seats for other PCs are still open."
                                   : "Give each player the address and their seat's token.",
              {Font::small, palette::muted});
  }
}

}  // namespace rally
