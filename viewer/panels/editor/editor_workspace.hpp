// The Editor workspace: a board with its palette, its checks and the generator, and the files and
// matches that come of it.
#pragma once

#include "viewer/panels/desktop/menu.hpp"
#include "viewer/panels/desktop/shell.hpp"
#include "viewer/panels/editor/board_editor.hpp"
#include "viewer/panels/editor/recipe_panel.hpp"
#include "viewer/panels/lobby/match_dialog.hpp"

namespace rally {

class EditorWorkspace {
 public:
  // `show` brings the editor to the front, and `launch` its match.
  EditorWorkspace(Shell& shell, std::function<void()> show, Launcher launch);
  EditorWorkspace(const EditorWorkspace&) = delete;
  EditorWorkspace& operator=(const EditorWorkspace&) = delete;

  // Asks first if the board in the editor would be lost. Throws std::invalid_argument if the file
  // cannot be read.
  void open(const std::string& file_or_name);
  void open(const BoardDocument& document);

  void header(Pane& pane, Rect rest);
  void panels(const Theme& theme, const Layout& layout, const Snapshot& snapshot);
  void perform(Shortcut shortcut);
  void add_to_menu(MenuEntries& entries, const Snapshot& snapshot, bool shown);

  // Without them the palette has blank squares.
  void set_pictures(ImTextureID pictures) { pictures_ = pictures; }

  [[nodiscard]] const BoardEditor& editor() const { return editor_; }
  // Where the board's picture belongs.
  [[nodiscard]] static Rect canvas_place(const Layout& layout);

 private:
  enum class Tab { checks, generate };

  void name_field(Pane& pane, Rect rect);
  void side_panel(const Theme& theme, const Layout& layout);
  void offer(Pane& pane, const Snapshot& snapshot);
  void note_unsaved();

  void replace(const BoardDocument& document);
  void choose_file();
  void save(const std::function<void()>& then = {});
  void save_as(const std::function<void()>& then = {});
  void write(const std::string& file);
  void grant(RecipePanel::Wish wish);
  void generate(const BoardRecipe& recipe);
  void try_it();

  Shell& shell_;
  std::function<void()> show_;
  Launcher launch_;
  BoardEditor editor_;
  RecipePanel recipe_;
  Tab tab_ = Tab::checks;
  std::optional<std::string> typed_name_;
  std::shared_ptr<const Board> blank_;      // with which the editor began
  std::shared_ptr<const Board> generated_;  // the latest, as it was before any edit
  std::uint64_t tries_ = 0;
  ImTextureID pictures_ = nullptr;
};

}  // namespace rally
