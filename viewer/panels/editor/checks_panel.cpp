#include <fmt/core.h>

#include "host/board/census.hpp"
#include "viewer/panels/desktop/toasts.hpp"
#include "viewer/panels/editor/editor_panels.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float badge_radius = 10;

void finding_row(Pane& pane, Rect& rest, BoardEditor& editor, int number) {
  const BoardFinding& finding = editor.document().findings()[number - 1];
  const std::string words = as_sentence(finding.words);
  constexpr float indent = 38;
  const float text_width = rest.width - indent - 8;
  const Rect row = rest.cut_top(pane.paragraph_height(words, Font::small, text_width) + 18, 6);
  const bool sought = finding.at && finding.at == editor.sought();
  if (button(pane, row,
             {.name = "finding",
              .number = number,
              .look = sought ? Look::selected : Look::framed,
              .enabled = finding.at.has_value()})) {
    editor.go_to(*finding.at);
  }
  finding_badge(pane, {row.x + 19, row.y + 17}, number, finding);
  pane.paragraph({row.x + indent, row.y + 8, text_width, row.height}, words, Font::small,
                 palette::paper);
}

void census_rows(Pane& pane, Rect& rest, const Board& board) {
  const Census census = take_census(board);
  heading(pane, rest.cut_top(28), "ON THE BOARD");
  pane.text(rest.cut_top(24, 2),
            fmt::format("{} × {} fields on {} {}", census.width, census.height, census.tiles,
                        census.tiles == 1 ? "tile" : "tiles"),
            {Font::body});
  const std::array counts{std::pair("Checkpoints", census.checkpoints),
                          std::pair("Docks", census.docks),
                          std::pair("Belts", census.belts),
                          std::pair("Express belts", census.express),
                          std::pair("Pits", census.pits),
                          std::pair("Gears", census.gears),
                          std::pair("Lasers", census.lasers),
                          std::pair("Pushers", census.pushers)};
  for (std::size_t first = 0; first < counts.size(); first += 2) {
    const Rect row = rest.cut_top(22);
    for (int column = 0; column < 2; ++column) {
      const auto [label, count] = counts[first + column];
      pane.text(row.column(column, 2, 24), label, {Font::small, palette::muted});
      pane.text(row.column(column, 2, 24), std::to_string(count),
                {Font::small, palette::text, Align::right});
    }
  }
}

}  // namespace

void finding_badge(Pane& pane, Spot centre, int number, const BoardFinding& finding) {
  pane.disc(centre, badge_radius, color_of(finding));
  pane.text(Rect{centre.x, centre.y}.inset(-badge_radius, -badge_radius), std::to_string(number),
            {Font::small, palette::panel, Align::centre});
}

void checks_panel(Pane& pane, BoardEditor& editor) {
  Rect rest = pane.area().inset(16, 8);
  census_rows(pane, rest, editor.board());
  rest.cut_top(8);
  heading(pane, rest.cut_top(28, 2), "CHECKS");
  const auto count = static_cast<int>(editor.document().findings().size());
  if (count == 0) {
    remark(pane, rest, icon::check, palette::good,
           "Ready to race: all checks pass, and every checkpoint can be reached.");
  }
  for (int number = 1; number <= std::min(count, most_listed_findings); ++number) {
    finding_row(pane, rest, editor, number);
  }
  if (count > most_listed_findings) {
    prose(pane, rest, fmt::format("And {} more.", count - most_listed_findings));
  }
  if (editor.document().has_faults()) {
    prose(pane, rest, "It can be saved as it is, but not played until the red ones are mended.");
  }
  pane.extend_to(rest.y);
}

}  // namespace rally
