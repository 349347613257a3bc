#include "host/board/board_words.hpp"
#include "viewer/panels/editor/editor_panels.hpp"
#include "viewer/panels/editor/tool_pictures.hpp"
#include "viewer/panels/editor/tool_wording.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr int tools_a_row = 4;
constexpr int tool_rows = tool_count / tools_a_row;
constexpr float settings_height = 128;
constexpr float heading_height = 22;
constexpr float control_height = 26;

struct ToolGroup {
  const char* heading;
  Tool first;
};

constexpr std::array tool_groups{ToolGroup{"FLOORS", Tool::plain}, ToolGroup{"EDGES", Tool::wall},
                                 ToolGroup{"COURSE", Tool::checkpoint},
                                 ToolGroup{"TILES AND ERASER", Tool::add_tile}};

// From `Tool::add_tile` on.
constexpr std::array tool_icons{icon::plus, icon::turn, icon::minus, icon::eraser};

void tool_button(Pane& pane, const Rect& rect, BoardEditor& editor, Tool tool,
                 ImTextureID pictures) {
  const bool chosen = editor.brush.tool == tool && editor.mode == BoardEditor::Mode::paint;
  if (button(pane, rect,
             {.name = "tool",
              .number = static_cast<int>(tool),
              .tip = wording_of(tool).name,
              .look = chosen ? Look::selected : Look::flat})) {
    editor.choose(tool);
  }
  Rect rest = rect.inset(0, 3);
  pane.text(rest.cut_bottom(13, 1), wording_of(tool).label,
            {Font::tiny, chosen ? palette::accent : palette::muted, Align::centre});
  const float side = std::min(rest.height, rest.width - 8);
  const Rect picture = rest.middle(side, side);
  if (has_picture(tool)) {
    tool_picture(pane, pictures, {.tool = tool, .portal_color = editor.brush.portal_color},
                 picture);
  } else {
    pane.fill(picture, palette::raised, 4);
    pane.text(picture, tool_icons[static_cast<int>(tool) - static_cast<int>(Tool::add_tile)],
              {Font::large, palette::paper, Align::centre});
  }
  if (chosen) {
    pane.outline(rect, palette::accent, 6);
  }
}

void direction_choice(Pane& pane, const Rect& row, Brush& brush) {
  const std::array<std::string, 4> arrows{icon::up, icon::right, icon::down, icon::left};
  if (const auto way = choice(pane, row, "direction", arrows, index(brush.direction))) {
    brush.direction = all_directions[*way];
  }
  pane.tip(row, "The way in which it acts (R turns it)");
}

void register_choice(Pane& pane, const Rect& row, Brush& brush) {
  for (int number = 1; number <= registers_per_round; ++number) {
    const std::string label = std::to_string(number);
    bool on = brush.registers.has(number);
    toggle(pane, row.column(number - 1, registers_per_round, 4),
           {.name = "register", .number = number, .label = label}, on);
    Registers changed = brush.registers;
    on ? changed.add(number) : changed.remove(number);
    brush.registers = changed.any() ? changed : brush.registers;
  }
}

void color_choice(Pane& pane, const Rect& row, Brush& brush, ImTextureID pictures) {
  for (int color = 0; color < portal_colors; ++color) {
    const Rect cell = row.column(color, portal_colors, 2);
    if (button(pane, cell, {.name = "colour", .number = color, .tip = portal_words[color]})) {
      brush.portal_color = color;
    }
    tool_picture(pane, pictures, {.tool = Tool::portal, .portal_color = color}, cell.inset(1, 1));
    if (color == brush.portal_color) {
      pane.outline(cell, palette::text, 2, 2);
    }
  }
}

void brush_settings(Pane& pane, Rect rest, Brush& brush, ImTextureID pictures) {
  const Tool tool = brush.tool;
  pane.text(rest.cut_top(24), wording_of(tool).name, {Font::body});
  prose(pane, rest, wording_of(tool).advice);
  if (tool == Tool::crusher || tool == Tool::flamer || tool == Tool::pusher || tool == Tool::door) {
    register_choice(pane, rest.cut_top(control_height, 5), brush);
  } else if (tool == Tool::portal) {
    color_choice(pane, rest.cut_top(control_height, 5), brush, pictures);
  } else if (tool == Tool::laser) {
    number_choice(
        pane, rest.cut_top(control_height, 5), "beams", std::array{1, 2, 3}, brush.beams,
        [](int beams) { return std::to_string(beams) + (beams > 1 ? " beams" : " beam"); });
  }
  if (tool == Tool::belt || tool == Tool::express || tool == Tool::laser || tool == Tool::pusher) {
    direction_choice(pane, rest.cut_top(control_height), brush);
  }
}

}  // namespace

void palette_panel(Pane& pane, BoardEditor& editor, ImTextureID pictures) {
  pane.fill(pane.area().cut_right(1), palette::raised);
  Rect rest = pane.area().inset(10, 4);
  const float spare = rest.height - settings_height - tool_groups.size() * heading_height;
  const float row_height = std::min(std::floor(spare / tool_rows), 70.0F);
  for (int first = 0; first < tool_count; first += tools_a_row) {
    for (const ToolGroup& group : tool_groups) {
      if (group.first == static_cast<Tool>(first)) {
        heading(pane, rest.cut_top(heading_height).inset(2, 0), group.heading);
      }
    }
    const Rect row = rest.cut_top(row_height);
    for (int column = 0; column < tools_a_row; ++column) {
      tool_button(pane, row.column(column, tools_a_row), editor, static_cast<Tool>(first + column),
                  pictures);
    }
  }
  rest.cut_top(4);
  pane.fill(rest.cut_top(1, 3), palette::raised);
  brush_settings(pane, rest.inset(2, 0), editor.brush, pictures);
}

}  // namespace rally
