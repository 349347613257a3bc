// The entrants by their win rates, and in the same rows a grid of how they fared in detail.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "twin/lab/tournament/tournament_wording.hpp"
#include "viewer/panels/tournament/tournament_panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float head_height = 58;
constexpr float least_row_height = 15;
constexpr float most_row_height = 44;
constexpr float margin = 16;

// The pieces of any one row.
struct RowPlaces {
  Rect whole;  // without the grid
  Rect rank;
  Rect name;
  Rect bar;
  Rect rate;
  Rect errors;
  Rect grid;
};

RowPlaces places_in(Rect row, const TournamentDesk& desk) {
  RowPlaces places;
  row = row.inset(margin, 0);
  const bool crowd = desk.plan().entrants.size() > 12;
  places.grid = row.cut_right(std::floor(row.width * (crowd ? 0.53F : 0.45F)), 12);
  places.whole = row;
  places.rank = row.cut_left(22, 8);
  places.name = row.cut_left(std::floor(row.width * 0.3F), 8);
  places.errors = row.cut_right(48, 2);
  places.rate = row.cut_right(crowd && places.whole.width < 480 ? 48 : 88, 8);
  places.bar = row;
  return places;
}

float x_of(const Rect& bar, double share) {
  return bar.x + bar.width * static_cast<float>(share);
}

// Blue is ahead and amber behind. A lead that may well be chance is paler.
Rgb color_of(const GridCell& cell) {
  const bool unsure = cell.interval && cell.interval->low < 0.5 && cell.interval->high > 0.5;
  const auto strength = static_cast<float>(std::sqrt(std::abs(cell.lean)));
  return mixed(palette::raised, cell.lean < 0 ? palette::warning : palette::accent,
               strength * (unsure ? 0.25F : 0.55F));
}

void grid_legend(Pane& pane, Rect rest, const TournamentDesk& desk) {
  pane.tip(rest, desk.grid == TournamentDesk::Grid::head_to_head
                     ? "How often the entrant of a row placed ahead of that of a column, in %. A "
                       "lead that may be chance is paler."
                     : "The share of those matches that the entrant won, against what equal "
                       "players would win.");
  for (const auto& [lean, word] : {std::pair{-1.0, "BEHIND"}, {1.0, "AHEAD"}}) {
    caption(pane, rest.cut_right(44, 4), word);
    pane.fill(rest.cut_right(10, 6).middle(10, 10), color_of({.lean = lean}), 2);
  }
}

void grid_choice(Pane& pane, Rect row, TournamentDesk& desk) {
  constexpr float legend_width = 128;
  grid_legend(pane, row.cut_right(legend_width, 8), desk);
  const std::array<std::string, 3> options{"Head to head", "By board", "By seat"};
  if (const auto clicked = choice(pane, row.cut_left(std::min(row.width, 320.0F)), "grid", options,
                                  static_cast<int>(desk.grid))) {
    desk.grid = static_cast<TournamentDesk::Grid>(*clicked);
  }
}

void column_heads(Pane& pane, const Rect& grid, const TournamentDesk& desk) {
  const int columns = desk.columns();
  const float width = grid.width / std::max(columns, 1);
  const int step = width >= 17 ? 1 : width >= 4 ? 5 : 10;
  for (int column = 0; column < columns; ++column) {
    const Rect head = grid.column(column, columns);
    pane.tip(head, desk.column_name(column));
    if (width >= 48) {
      caption(pane, head.inset(2, 0), desk.column_name(column), Align::centre);
    } else if (column == 0 || (column + 1) % step == 0) {
      caption(pane, head.middle(24, head.height), std::to_string(column + 1), Align::centre);
    }
  }
}

void heads(Pane& pane, TournamentDesk& desk) {
  Rect rest = pane.area();
  rest.cut_top(8);
  const RowPlaces top = places_in(rest.cut_top(26, 4), desk);
  heading(pane, top.whole, "LEADERBOARD, WITH 95 % INTERVALS");
  grid_choice(pane, top.grid, desk);

  const RowPlaces row = places_in(rest, desk);
  caption(pane, row.name, "ENTRANT");
  caption(pane, row.bar, "0");
  caption(pane, row.bar, "100 %", Align::right);
  pane.tip(row.bar, "The upright line is the share that each of equal players would win.");
  caption(pane, row.rate, "WON", Align::right);
  caption(pane, row.errors, "ERRORS", Align::right);
  column_heads(pane, row.grid, desk);
}

void rate_bar(Pane& pane, const Rect& rect, const Measured& rate, Rgb color, double even) {
  const Rect track = rect.middle(rect.width, std::clamp(rect.height - 6, 7.0F, 18.0F));
  pane.fill(track, palette::surface, 2);
  if (const float length = x_of(track, rate.value) - track.x; length >= 1) {
    pane.fill({track.x, track.y, length, track.height}, mixed(palette::surface, color, 0.6F), 2);
  }
  pane.fill({x_of(track, even), rect.y, 1, rect.height}, palette::faint);
  const float low = x_of(track, rate.low);
  const float high = x_of(track, rate.high);
  const Rect whisker = track.middle(track.width, std::floor(track.height / 4) * 2 + 1);
  pane.fill({low, whisker.centre().y - 0.5F, high - low, 1}, palette::text);
  for (const float end : {low, high - 1}) {
    pane.fill({end, whisker.y, 1, whisker.height}, palette::text);
  }
}

std::string fitted_name(const Pane& pane, std::string_view name, Font font, float width) {
  std::string fitted(name);
  for (std::size_t bytes = name.size(); bytes > 0 && pane.text_width(fitted, font) > width;) {
    fitted = shortened_name(name, --bytes);
  }
  return fitted;
}

// A second line only where the row has room for it.
void two_lines(Pane& pane, Rect rect, std::string_view first, std::string_view second,
               const TextStyle& style) {
  if (rect.height >= 34 && !second.empty()) {
    rect = rect.middle(rect.width, 32);
    pane.text(rect.cut_bottom(14), second, {Font::tiny, palette::muted, style.align});
  }
  pane.text(rect, first, style);
}

std::string standing_words(const TournamentDesk& desk, const EntrantStanding& own) {
  const Entrant& entrant = desk.plan().entrants[own.entrant];
  std::string words = fmt::format("{} ({}", entrant.name, entrant.player);
  for (const auto& [weight, value] : entrant.weights) {
    words += fmt::format(", {} {}", weight, value);
  }
  return words + fmt::format(
                     ") won {} of {} matches: {}, and with 95 % confidence {}. Its mean "
                     "place is {:.2f}.\nClick to list its matches.",
                     own.all.wins, own.all.matches, rate_text(own.win_rate.value),
                     interval_text(own.win_rate), own.mean_place);
}

void errors_cell(Pane& pane, const Rect& rect, Font font, const EntrantStanding& own,
                 TournamentDesk& desk) {
  pane.text(rect.inset(4, 0), own.errors > 0 ? std::to_string(own.errors) : "–",
            {font, own.errors > 0 ? palette::bad : palette::faint, Align::right});
  if (own.errors > 0) {
    pane.tip(rect, "The first: " + own.first_error + "\nClick to list them.");
    if (pane.touch(rect, "errors", own.entrant).clicked) {
      desk.toggle_filter({.entrant = own.entrant, .errors = true});
    }
  }
}

void standing_row(Pane& pane, const RowPlaces& row, int rank, TournamentDesk& desk) {
  const EntrantStanding& own = desk.standings().entrants[desk.standings().ranking[rank]];
  const Rect clickable{row.whole.x, row.whole.y, row.errors.x - row.whole.x, row.whole.height};
  const Touch touch = pane.touch(clickable, "entrant", own.entrant);
  if (touch.hovered || desk.filter().entrant == own.entrant) {
    pane.fill(row.whole, mixed(palette::panel, palette::accent, touch.hovered ? 0.1F : 0.16F), 4);
  }
  if (touch.hovered) {
    pane.tip(clickable, standing_words(desk, own));
  }
  if (touch.clicked) {
    desk.toggle_filter({.entrant = own.entrant});
  }
  const float height = row.whole.height;
  const Font font = height >= 26 ? Font::body : height >= 18 ? Font::small : Font::tiny;
  const bool played = own.all.matches > 0;
  pane.text(row.rank, std::to_string(rank + 1),
            {font, rank == 0 && played ? palette::gold : palette::muted, Align::right});
  two_lines(pane, row.name, fitted_name(pane, desk.name(own.entrant), font, row.name.width),
            fmt::format("{} of {}", own.all.wins, own.all.matches), {font});
  if (played) {
    rate_bar(pane, row.bar, own.win_rate, entrant_color(desk, own.entrant),
             1.0 / desk.plan().table);
    two_lines(pane, row.rate, rate_text(own.win_rate.value),
              row.rate.width > 80 ? interval_text(own.win_rate) : "",
              {font, palette::text, Align::right});
  }
  errors_cell(pane, row.errors, font, own, desk);
}

void grid_cell(Pane& pane, const Rect& rect, const GridCell& cell) {
  pane.fill(rect, cell.matches > 0 ? color_of(cell) : mixed(palette::panel, palette::surface, 0.5F),
            rect.width > 30 && rect.height > 20 ? 3 : 0);
  if (cell.matches == 0 || rect.width < 19) {
    return;
  }
  const bool roomy = rect.width >= 44;
  Rect inner = rect;
  if (cell.interval && roomy && rect.height >= 32) {
    inner = rect.middle(rect.width, 30);
    pane.text(inner.cut_bottom(13),
              fmt::format("{:.0f}–{:.0f}", 100 * cell.interval->low, 100 * cell.interval->high),
              {Font::tiny, palette::paper, Align::centre});
  }
  pane.text(inner.middle(std::max(inner.width, 24.0F), inner.height),
            fmt::format("{:.0f}{}", 100 * cell.share, roomy ? " %" : ""),
            {roomy && rect.height >= 18 ? Font::small : Font::tiny, palette::text, Align::centre});
}

void grid_row(Pane& pane, const Rect& row, int entrant, TournamentDesk& desk) {
  const int columns = desk.columns();
  const Touch touch = pane.touch(row, "cells", entrant);
  const float side = std::min(row.width / std::max(columns, 1), row.height);
  const float gap = side < 6 ? 0 : side > 24 ? 2 : 1;
  for (int column = 0; column < columns; ++column) {
    const Rect place = row.column(column, columns);
    const Rect rect{std::round(place.x), place.y,
                    std::round(place.right()) - std::round(place.x) - gap, place.height - gap};
    const GridCell cell = desk.cell(entrant, column);
    grid_cell(pane, rect, cell);
    const MatchFilter filter = desk.filter_of(entrant, column);
    const bool pointed = touch.hovered && place.holds(touch.mouse) && cell.matches > 0;
    if (pointed || filter == desk.filter()) {
      pane.outline(rect, palette::text, 0);
    }
    if (pointed) {
      pane.tip(place, desk.cell_words(entrant, column) + "\nClick to list these matches.");
    }
    if (pointed && touch.clicked) {
      desk.toggle_filter(filter);
    }
  }
}

}  // namespace

Rect leaderboard_panel(const Theme& theme, Rect place, TournamentDesk& desk) {
  {
    Pane pane(theme, "leaderboard heads", place.cut_top(head_height));
    heads(pane, desk);
  }
  const auto count = static_cast<int>(desk.standings().ranking.size());
  const float row_height =
      std::clamp(std::floor((place.height - 4) / count), least_row_height, most_row_height);
  const float height = row_height * count;
  Pane pane(theme, "leaderboard", place.cut_top(std::min(height + 4, place.height)),
            Pane::Scrolling::on);
  const float top = ImGui::GetScrollY() / theme.scale();
  const int last = std::min(count, 1 + static_cast<int>((top + pane.area().height) / row_height));
  for (int rank = static_cast<int>(top / row_height); rank < last; ++rank) {
    const RowPlaces row = places_in({0, rank * row_height, place.width, row_height}, desk);
    standing_row(pane, row, rank, desk);
    grid_row(pane, row.grid, desk.standings().ranking[rank], desk);
  }
  if (desk.columns() == 0) {
    const Rect grid = places_in({0, top, place.width, most_row_height}, desk).grid;
    pane.text(grid, fmt::format("Over {} boards do not fit; the CSV has them", max_tallied_boards),
              {Font::small, palette::muted, Align::centre});
  }
  pane.extend_to(height);
  return place;
}

}  // namespace rally
