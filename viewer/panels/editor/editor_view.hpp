// All of the editor that needs OpenGL: its board in the renderer, and the pictures of its palette.
#pragma once

#include <utility>

#include "viewer/panels/editor/editor_workspace.hpp"
#include "viewer/panels/editor/tool_pictures.hpp"
#include "viewer/render/board_view.hpp"

namespace rally {

class EditorView {
 public:
  // True if the picture would gain from another frame.
  bool draw(EditorWorkspace& workspace, const Viewport& place, const PictureStyle& style) {
    board_.set_style(style);
    workspace.set_pictures(pictures_.texture());
    still_life_.state.board = workspace.editor().document().board();
    board_.draw(still_life_, workspace.editor().camera.view(), place);
    return !std::exchange(has_drawn_, true) || board_.settling();
  }

 private:
  ToolPictures pictures_;
  BoardView board_;
  Snapshot still_life_;
  bool has_drawn_ = false;
};

}  // namespace rally
