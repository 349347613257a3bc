// What the pointer and the keys do to a board in the editor. It knows nothing of drawing.
#pragma once

#include "host/board/edit/board_document.hpp"
#include "viewer/panels/editor/editor_camera.hpp"
#include "viewer/panels/shortcuts.hpp"

namespace rally {

class BoardEditor {
 public:
  // What the left button does.
  enum class Mode { paint, pick, move };

  explicit BoardEditor(BoardDocument document);

  void replace(BoardDocument document);
  [[nodiscard]] const BoardDocument& document() const { return document_; }
  [[nodiscard]] const Board& board() const { return *document_.board(); }
  void rename(std::string_view name) { document_.rename(name); }
  void save_as(const std::string& file) { document_.save_as(file); }

  void choose(Tool tool);

  // A place on the floor, or none if the pointer is elsewhere. A stroke follows it.
  void point_at(std::optional<glm::vec2> place_mm);
  void press(bool erase);
  void release();
  [[nodiscard]] const std::optional<Aim>& aim() const { return aim_; }
  // The stroke in progress, or else the one that a press would begin.
  [[nodiscard]] std::optional<BrushStroke> outlook() const;

  // Ignores those that are not its own.
  void perform(Shortcut shortcut);

  void go_to(Point field);
  // The field of the finding that was asked for, until the next edit.
  [[nodiscard]] const std::optional<Point>& sought() const { return sought_; }

  Brush brush;
  Mode mode = Mode::paint;
  EditorCamera camera;

 private:
  void turn();
  void pick();
  void take_free_portal_color();
  void follow_board();
  void perform_on_camera(Shortcut shortcut);

  BoardDocument document_;
  std::array<int, 2> followed_tiles_{};
  std::optional<Aim> aim_;
  std::optional<Point> sought_;
};

}  // namespace rally
