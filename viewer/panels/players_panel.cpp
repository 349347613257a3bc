#include "viewer/panels/players_panel.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/telemetry/names.hpp"
#include "host/telemetry/seat_colors.hpp"
#include "viewer/panels/header_panel.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/player_tags.hpp"
#include "viewer/panels/program_card.hpp"
#include "viewer/panels/standing.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float row_gap = 4;
constexpr float slim_row_pitch = 22;
constexpr float min_row_pitch = 72;
constexpr float roomy_row_pitch = 140;
constexpr float max_row_pitch = 172;
constexpr float max_card_height = 70;
constexpr float option_column_width = 104;

struct Player {
  const Snapshot& snapshot;
  const BoardState& state;
  Seat seat;
  int checkpoints;       // of the board
  bool options_in_play;  // any robot has one, so all rows keep room for them

  [[nodiscard]] const Robot& robot() const { return state.robots[seat]; }
  [[nodiscard]] bool is_out() const { return robot().presence == Presence::out; }
};

Rgb damage_color(const Robot& robot) {
  return robot.locked.any() || robot.damage >= fatal_damage ? palette::bad : palette::warning;
}

std::string damage_text(const Player& player) {
  return fmt::format("{}/{}", player.robot().damage, fatal_damage);
}

std::string checkpoints_text(const Player& player) {
  return fmt::format("{}/{}", player.robot().checkpoints, player.checkpoints);
}

void mark(Pane& pane, Rect& rest, const Tag& tag) {
  const Rect place = rest.cut_left(18);
  pane.text(place, tag.icon, {Font::small, tag.color, Align::centre});
  pane.tip(place, tag.tip);
}

void identity(Pane& pane, Rect rect, const Player& player, Font font) {
  seat_badge(pane, rect.cut_left(rect.height, 6), player.seat, player.is_out());
  std::vector<Tag> tags = outlook_tags(player.robot());
  tags.insert(tags.begin(), player_tag(player.snapshot, player.seat));
  const std::string name = player_name(player.state.lineup, player.seat);
  const Rect place =
      rect.cut_left(std::min(pane.text_width(name, font), rect.width - 18.0F * tags.size() - 2), 2);
  pane.text(place, name, {font, player.is_out() ? palette::muted : palette::text});
  pane.tip(place, name);
  for (const Tag& tag : tags) {
    mark(pane, rect, tag);
  }
}

void option_chip(Pane& pane, const Rect& rect, HeldOption card) {
  const Tag tag = option_tag(card);
  pane.fill(rect, mixed(palette::surface, tag.color, 0.14F), 3);
  Rect words = rect.inset(4, 0);
  if (wears_out(card.option)) {
    pane.text(words.cut_right(8, 2), std::to_string(uses_per_option - card.used),
              {Font::tiny, palette::text, Align::right});
  }
  pane.text(words, tag.words, {Font::tiny, tag.color});
  pane.tip(rect, tag.tip);
}

void hearts(Pane& pane, Rect rect, int lives) {
  pane.tip(rect, fmt::format("Lives: {}", lives));
  for (int life = 0; life < lives && rect.width > 0; ++life) {
    pane.text(rect.cut_right(18), icon::heart, {Font::body, palette::bad, Align::right});
  }
}

struct Meter {
  const char* name;
  std::string value;
  int filled;
  int cells;
  Rgb color;
};

void meter(Pane& pane, Rect rect, const Meter& spec) {
  const Rect bar = rect.cut_bottom(6, 2);
  caption(pane, rect, spec.name);
  pane.text(rect, spec.value, {Font::small, palette::text, Align::right});
  for (int cell = 0; cell < spec.cells; ++cell) {
    pane.fill(bar.column(cell, spec.cells, 2), cell < spec.filled ? spec.color : palette::raised);
  }
}

void cards(Pane& pane, Rect rect, const Player& player) {
  const Rect row = rect.cut_top(std::min(rect.height, max_card_height));
  for (int number = 1; number <= registers_per_round; ++number) {
    program_card(pane, row.column(number - 1, registers_per_round, 4),
                 card_slot(player.state, player.seat, number), seat_colors[player.seat]);
  }
  if (const auto tag = activity_tag(player.snapshot, player.seat)) {
    const Rect plate =
        row.middle(std::min(row.width, pane.text_width(tag->words, Font::small) + 40), 22);
    pane.fill(plate, palette::panel, 11);
    pane.outline(plate, tag->color, 11);
    icon_text(pane, plate.inset(8, 0), tag->icon, tag->color, tag->words,
              {Font::small, tag->color, Align::centre});
  }
}

// It takes its room from the bottom of `rest`.
void option_line(Pane& pane, Rect& rest, const Player& player) {
  const Options& options = player.robot().options;
  const Rect chips = player.options_in_play ? rest.cut_bottom(16, 4) : Rect{};
  const int columns = std::max<int>(options.count, 2);
  for (int place = 0; place < options.count; ++place) {
    option_chip(pane, chips.column(place, columns, 3), options.cards[place]);
  }
}

void roomy_row(Pane& pane, const Rect& row, const Player& player) {
  const Robot& robot = player.robot();
  const float spare = (row.height + row_gap - roomy_row_pitch) / 8;
  Rect rest = row.inset(10, 7 + spare);
  Rect top = rest.cut_top(24, 2 + spare);
  hearts(pane, top.cut_right(18.0F * robot.lives), robot.lives);
  identity(pane, top, player, Font::strong);
  option_line(pane, rest, player);

  const Rect meters = rest.cut_top(24, 7 + spare);
  meter(pane, meters.column(0, 2, 20),
        {"CHECKPOINTS", checkpoints_text(player), robot.checkpoints, player.checkpoints,
         palette::good});
  meter(pane, meters.column(1, 2, 20),
        {"DAMAGE", damage_text(player), robot.damage, fatal_damage, damage_color(robot)});
  cards(pane, rest, player);
}

void count(Pane& pane, const Rect& rect, const char* icon, Rgb color, const std::string& value,
           const char* tip) {
  icon_text(pane, rect, icon, color, value, {Font::small});
  pane.tip(rect, tip);
}

void one_line(Pane& pane, Rect line, const Player& player) {
  const Robot& robot = player.robot();
  count(pane, line.cut_right(28, 2), icon::heart, robot.lives > 0 ? palette::bad : palette::faint,
        std::to_string(robot.lives), "Lives");
  count(pane, line.cut_right(52, 2), icon::bolt,
        robot.damage > 0 ? damage_color(robot) : palette::faint, damage_text(player), "Damage");
  count(pane, line.cut_right(48), icon::flag,
        robot.checkpoints > 0 ? palette::good : palette::faint, checkpoints_text(player),
        "Checkpoints");
  identity(pane, line, player, Font::body);
}

// Above a player's own hand there is no room for cards, which all lie face down then anyway.
void slim_row(Pane& pane, const Rect& row, const Player& player) {
  constexpr float two_lines = 38;
  const bool second_line = row.height >= two_lines;
  Rect rest = row.middle(row.width - 20, second_line ? std::min(row.height - 4, 42.0F) : 18);
  Rect line = rest.cut_top(18);
  const auto tag = activity_tag(player.snapshot, player.seat);
  if (tag) {
    const bool worded = second_line && player.robot().options.count < max_held_options;
    const Rect place = (second_line ? rest : line).cut_left(worded ? 124 : 18, 2);
    icon_text(pane, place.inset(2, 0), tag->icon, tag->color, worded ? tag->words : "",
              {Font::small, tag->color});
    pane.tip(place, tag->words);
  }
  one_line(pane, line, player);
  const Options& options = player.robot().options;
  const float width = std::min(option_column_width, rest.width / std::max<int>(options.count, 1));
  for (int place = options.count - 1; second_line && place >= 0; --place) {
    option_chip(pane, rest.cut_right(width - 2, 2).middle(width - 2, 15), options.cards[place]);
  }
}

void compact_row(Pane& pane, const Rect& row, const Player& player) {
  const Robot& robot = player.robot();
  const float spare = std::min((row.height + row_gap - min_row_pitch) / 10, 4.0F);
  Rect rest = row.inset(10, 4 + spare);
  one_line(pane, rest.cut_top(18, 2 + spare), player);
  // Narrow cards have no room for words, and lower ones show none.
  constexpr float room_for_a_line = 56;
  if (rest.height >= room_for_a_line) {
    option_line(pane, rest, player);
  } else if (player.options_in_play) {
    Rect chips = rest.cut_right(option_column_width, 6);
    const float pitch = std::min(18.0F, (chips.height + 1) / max_held_options);
    for (const HeldOption card : robot.options) {
      option_chip(pane, chips.cut_top(pitch - 1, 1), card);
    }
  }
  cards(pane, rest, player);
}

}  // namespace

void players_panel(Pane& pane, const Snapshot& snapshot) {
  const BoardState& state = snapshot.state;
  const std::vector<Seat> seats = seats_in_match(state);
  if (seats.empty()) {
    empty_state(pane, pane.area(), icon::players, "No players yet",
                "They appear when a match starts.");
    return;
  }
  Rect rest = pane.area().inset(10, 6);
  const bool options_in_play =
      std::ranges::any_of(state.robots, [](const Robot& robot) { return robot.options.count > 0; });
  const bool cards_matter = state.progress.phase != Phase::programming;
  if (cards_matter || rest.height >= min_row_pitch * seats.size()) {
    const Rect cells = rest.cut_top(18, 6);
    progress_cells(pane, cells.inset(10, 0), state.progress, Font::tiny);
    pane.tip(cells, "The five registers of the round. Each fills when it is complete.");
  }
  const float pitch = std::clamp((rest.height + row_gap) / seats.size(),
                                 cards_matter ? min_row_pitch : slim_row_pitch, max_row_pitch);
  const auto smaller_row = pitch >= min_row_pitch ? compact_row : slim_row;
  const int checkpoints = state.checkpoints_to_win();
  for (const Seat seat : seats) {
    const Rect row = rest.cut_top(pitch - row_gap, row_gap);
    pane.fill(row, palette::surface, 8);
    if (fate_of(state, seat) == Fate::winner) {
      pane.outline(row, palette::gold, 8);
    }
    const auto draw_row = pitch >= roomy_row_pitch ? roomy_row : smaller_row;
    draw_row(pane, row, {snapshot, state, seat, checkpoints, options_in_play});
  }
  pane.extend_to(rest.y - row_gap);
}

}  // namespace rally
