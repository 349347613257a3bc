#include "viewer/panels/players_panel.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/telemetry/names.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/program_card.hpp"
#include "viewer/panels/standing.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/panels/wording.hpp"
#include "viewer/scene/seat_colors.hpp"

namespace rally {
namespace {

constexpr float row_gap = 4;
constexpr float min_row_pitch = 74;
constexpr float roomy_row_pitch = 148;
constexpr float max_row_pitch = 172;
constexpr float max_card_height = 70;

struct Player {
  const BoardState& state;
  Seat seat;
  int checkpoints;  // of the board

  [[nodiscard]] const Robot& robot() const { return state.robots[seat]; }
  [[nodiscard]] bool is_out() const { return robot().presence == Presence::out; }
};

struct FateLook {
  const char* word;
  Rgb color;
};

// In the order of `Fate`.
constexpr std::array fate_looks{FateLook{"", 0},
                                FateLook{"ENTERING", palette::accent},
                                FateLook{"DESTROYED", palette::bad},
                                FateLook{"OUT", palette::muted},
                                FateLook{"STRANDED", palette::warning},
                                FateLook{"WINNER", palette::gold}};

Rgb damage_color(const Robot& robot) {
  return robot.locked.any() || robot.damage >= fatal_damage ? palette::bad : palette::warning;
}

std::string damage_text(const Player& player) {
  return fmt::format("{}/{}", player.robot().damage, fatal_damage);
}

std::string checkpoints_text(const Player& player) {
  return fmt::format("{}/{}", player.robot().checkpoints, player.checkpoints);
}

void identity(Pane& pane, Rect rect, const Player& player, Font font) {
  seat_badge(pane, rect.cut_left(rect.height, rect.height / 3), player.seat, player.is_out());
  const std::string_view name = seat_names[player.seat];
  pane.text(rect.cut_left(pane.text_width(name, font), rect.height / 3), name,
            {font, player.is_out() ? palette::muted : palette::text});

  const Fate fate = fate_of(player.state, player.seat);
  if (fate != Fate::racing) {
    const FateLook& look = fate_looks[static_cast<std::size_t>(fate)];
    const float width = pane.text_width(look.word, Font::tiny) + 10;
    const Rect pill = rect.cut_left(width).middle(width, 16);
    pane.fill(pill, mixed(palette::surface, look.color, 0.2F), 4);
    pane.text(pill, look.word, {Font::tiny, look.color, Align::centre});
  }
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
  const Rect row = rect.cut_bottom(std::min(rect.height, max_card_height));
  for (int number = 1; number <= registers_per_round; ++number) {
    program_card(pane, row.column(number - 1, registers_per_round, 6),
                 card_slot(player.state, player.seat, number), seat_colors[player.seat]);
  }
}

void roomy_row(Pane& pane, const Rect& row, const Player& player) {
  const Robot& robot = player.robot();
  const float spare = (row.height + row_gap - roomy_row_pitch) / 6;
  Rect rest = row.inset(12, 9 + spare);
  Rect top = rest.cut_top(24, 4 + spare);
  hearts(pane, top.cut_right(96), robot.lives);
  identity(pane, top, player, Font::strong);

  const Rect meters = rest.cut_top(26, 10 + spare);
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

void compact_row(Pane& pane, const Rect& row, const Player& player) {
  const Robot& robot = player.robot();
  const float spare = std::min((row.height + row_gap - min_row_pitch) / 10, 4.0F);
  Rect rest = row.inset(10, 4 + spare);
  Rect top = rest.cut_top(18, 4 + spare);
  count(pane, top.cut_right(28, 2), icon::heart, robot.lives > 0 ? palette::bad : palette::faint,
        std::to_string(robot.lives), "Lives");
  count(pane, top.cut_right(54, 2), icon::bolt,
        robot.damage > 0 ? damage_color(robot) : palette::faint, damage_text(player), "Damage");
  count(pane, top.cut_right(50), icon::flag, robot.checkpoints > 0 ? palette::good : palette::faint,
        checkpoints_text(player), "Checkpoints");
  identity(pane, top, player, Font::body);
  cards(pane, rest, player);
}

}  // namespace

void players_panel(Pane& pane, const BoardState& state) {
  const std::vector<Seat> seats = seats_in_match(state);
  if (seats.empty()) {
    empty_state(pane, pane.area(), icon::players, "No players yet",
                "They appear when a match starts.");
    return;
  }
  Rect rest = pane.area().inset(10, 6);
  const float pitch =
      std::clamp((rest.height + row_gap) / seats.size(), min_row_pitch, max_row_pitch);
  const int checkpoints = checkpoint_count(state);
  for (const Seat seat : seats) {
    const Rect row = rest.cut_top(pitch - row_gap, row_gap);
    pane.fill(row, palette::surface, 8);
    if (fate_of(state, seat) == Fate::winner) {
      pane.outline(row, palette::gold, 8);
    }
    const auto draw_row = pitch >= roomy_row_pitch ? roomy_row : compact_row;
    draw_row(pane, row, {state, seat, checkpoints});
  }
  pane.extend_to(rest.y);
}

}  // namespace rally
