// The list of a tournament's matches, or of those with errors. It draws only the rows in view.
#include <fmt/format.h>

#include <algorithm>

#include "host/telemetry/names.hpp"
#include "twin/lab/tournament/tournament_wording.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/tournament/tournament_panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float row_height = 44;

// That of the chosen entrant, if there is one. Null if there was none.
const SeatResult* seat_with_error(const MatchResult& match, const TournamentDesk& desk) {
  const auto found = std::ranges::find_if(match.seats, [&desk](const SeatResult& seat) {
    return seat.errors > 0 && desk.filter().entrant.value_or(seat.entrant) == seat.entrant;
  });
  return found != match.seats.end() ? &*found : nullptr;
}

std::string match_words(const MatchResult& match, const TournamentDesk& desk) {
  std::string words;
  for (const Seat seat : first_seats(match.seats.size())) {
    const SeatResult& own = match.seats[seat];
    words +=
        fmt::format("Seat {}: {}, {}{}\n", seat + 1, desk.name(own.entrant),
                    counted(own.checkpoints, "checkpoint"), match.winner == seat ? ", won" : "");
    if (own.errors > 0) {
      words += fmt::format("{}, first: {}\n", counted(own.errors, "error"), own.error);
    }
  }
  return words + "Click to replay it.";
}

void outcome(Pane& pane, Rect line, const MatchResult& match, const TournamentDesk& desk) {
  std::vector<std::string_view> others;
  for (const Seat seat : first_seats(match.seats.size())) {
    if (match.winner != seat) {
      others.push_back(desk.name(match.seats[seat].entrant));
    }
  }
  const std::string winner = match.winner ? desk.name(match.seats[*match.winner].entrant) : "A tie";
  pane.text(line.cut_left(std::min(pane.text_width(winner, Font::small), line.width * 0.6F), 4),
            winner, {Font::small, match.winner ? palette::text : palette::muted});
  pane.text(line, fmt::format("{} {}", match.winner ? "beat" : "of", fmt::join(others, ", ")),
            {Font::small, palette::muted});
}

// True when clicked.
bool match_row(Pane& pane, const Rect& row, const MatchResult& match, const TournamentDesk& desk) {
  const Touch touch = pane.touch(row, "match", match.number);
  if (touch.hovered || desk.replayed == match.number) {
    pane.fill(row, touch.hovered ? palette::raised : mixed(palette::panel, palette::accent, 0.16F),
              6);
  }
  if (touch.hovered) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    pane.tip(row, match_words(match, desk));
  }
  Rect inner = row.inset(8, 4);
  pane.text(inner.cut_left(14, 8), icon::play,
            {Font::tiny, touch.hovered ? palette::accent : palette::faint});
  const SeatResult* erring = seat_with_error(match, desk);
  Rect line = inner.cut_top(19);
  if (erring != nullptr && desk.filter().errors) {
    const std::string whose = desk.filter().entrant ? "" : desk.name(erring->entrant) + ": ";
    pane.text(line, whose + erring->error, {Font::small, palette::bad});
  } else {
    if (erring != nullptr) {
      pane.text(line.cut_right(14, 4), icon::warning, {Font::tiny, palette::bad, Align::right});
    }
    outcome(pane, line, match, desk);
  }
  const TournamentPlan& plan = desk.plan();
  caption(
      pane, inner,
      fmt::format("Match {} · {} · {}", match.number + 1,
                  plan.boards[plan.board_of(match.number)].name, counted(match.rounds, "round")));
  return touch.clicked;
}

void choices(Pane& pane, Rect rest, TournamentDesk& desk) {
  MatchFilter filter = desk.filter();
  tab_row(pane, rest.cut_top(40, 8), {{icon::film, "Matches"}, {icon::warning, "Errors"}},
          filter.errors);
  rest = rest.inset(12, 0);
  Rect row = rest.cut_top(24, 4);
  const std::string words = desk.filter_words();
  if (!words.empty() && button(pane, row.cut_right(24, 4),
                               {.name = "all", .icon = icon::close, .tip = "List everyone's"})) {
    filter = {.errors = filter.errors};
  }
  const std::string count = std::to_string(desk.listed().size());
  pane.text(row.cut_right(pane.text_width(count, Font::small), 8), count,
            {Font::small, palette::muted});
  pane.text(row.inset(4, 0), words.empty() ? "Click a match to replay it" : words,
            {Font::small, words.empty() ? palette::muted : palette::accent});
  if (filter != desk.filter()) {
    desk.set_filter(filter);
  }
}

// At the foot of `rest`, which keeps what is above them.
void notes(const Theme& theme, Rect& rest, const TournamentDesk& desk) {
  const TournamentPicture& picture = *desk.picture();
  std::vector<std::pair<Rgb, std::string>> all;
  if (!picture.problem.empty()) {
    all.emplace_back(palette::bad, picture.problem);
  } else if (!picture.gaps.empty()) {
    all.emplace_back(palette::warning, "Not complete: " + picture.gaps + ".");
  }
  const std::vector<std::string> remarks = tournament_remarks(desk.plan(), desk.standings());
  if (!remarks.empty()) {
    all.emplace_back(palette::muted, fmt::format("{}", fmt::join(remarks, " ")));
  }
  if (all.empty()) {
    return;
  }
  float height = 8;
  for (const auto& [color, words] : all) {
    height += paragraph_height(theme, words, Font::small, rest.width - 24 - 42) + 24;
  }
  Pane pane(theme, "tournament notes", rest.cut_bottom(std::min(height, rest.height / 2)),
            Pane::Scrolling::on);
  Rect inner = pane.area().inset(12, 8);
  for (const auto& [color, words] : all) {
    remark(pane, inner, color == palette::muted ? icon::info : icon::warning, color, words);
  }
  pane.extend_to(inner.y - 8);
}

}  // namespace

const MatchResult* matches_panel(const Theme& theme, Rect place, TournamentDesk& desk) {
  constexpr float choices_height = 76;
  {
    Pane pane(theme, "match choices", {place.x, place.y, place.width, choices_height});
    pane.rule_down(place.height);
    choices(pane, pane.area(), desk);
    place.cut_top(choices_height);
  }
  notes(theme, place, desk);
  Pane pane(theme, "matches", place, Pane::Scrolling::on);
  if (desk.take_new_filter()) {
    ImGui::SetScrollY(0);
  }
  const std::vector<const MatchResult*>& listed = desk.listed();
  if (listed.empty()) {
    const bool errors = desk.filter().errors;
    empty_state(pane, pane.area(), errors ? icon::check : icon::film,
                errors ? "No errors" : "No matches yet",
                errors ? "No answer of a program was late, illegal or missing." : "");
    return nullptr;
  }
  const MatchResult* clicked = nullptr;
  const auto first = static_cast<std::size_t>(ImGui::GetScrollY() / theme.scale() / row_height);
  const std::size_t end =
      std::min(listed.size(), first + 2 + static_cast<std::size_t>(place.height / row_height));
  for (std::size_t number = first; number < end; ++number) {
    const Rect row{8, number * row_height, place.width - 24, row_height};
    clicked = match_row(pane, row, *listed[number], desk) ? listed[number] : clicked;
  }
  pane.extend_to(listed.size() * row_height);
  return clicked;
}

}  // namespace rally
