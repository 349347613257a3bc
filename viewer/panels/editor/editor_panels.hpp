// The parts of the editor's workspace. `pictures` is the texture of `ToolPictures`.
#pragma once

#include "viewer/panels/editor/board_editor.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

// The tools, and the settings of the chosen one.
void palette_panel(Pane& pane, BoardEditor& editor, ImTextureID pictures);

// Above the board: undo, what the pointer does, and the view.
void editor_toolbar(Pane& pane, BoardEditor& editor);

// Over the board's picture: it takes the mouse, and marks the brush and the findings.
void canvas_panel(Pane& pane, BoardEditor& editor, ImTextureID pictures);

// Below the board: the field under the pointer, or why a stroke was refused.
void editor_status(Pane& pane, const BoardEditor& editor);

// The findings, and what is on the board.
void checks_panel(Pane& pane, BoardEditor& editor);

inline constexpr int most_listed_findings = 99;

// The same number stands in the list and on the board.
void finding_badge(Pane& pane, Spot centre, int number, const BoardFinding& finding);

constexpr Rgb color_of(const BoardFinding& finding) {
  return finding.is_fault ? palette::bad : palette::warning;
}

}  // namespace rally
