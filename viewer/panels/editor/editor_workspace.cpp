#include "viewer/panels/editor/editor_workspace.hpp"

#include <fmt/core.h>

#include "host/board/generate/generator.hpp"
#include "viewer/panels/editor/editor_panels.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float palette_width = 244;
constexpr float toolbar_height = 44;
constexpr float status_height = 28;
constexpr float button_height = 30;
constexpr int trial_seats = 4;

BoardDocument copy_of_table(Board board) {
  board.name = board.name.empty() ? "Copy of the table" : board.name;
  return BoardDocument(board);
}

}  // namespace

EditorWorkspace::EditorWorkspace(Shell& shell, std::function<void()> show, Launcher launch)
    : shell_(shell),
      show_(std::move(show)),
      launch_(std::move(launch)),
      editor_(BoardDocument::blank()),
      blank_(editor_.document().board()) {}

Rect EditorWorkspace::canvas_place(const Layout& layout) {
  Rect place = layout.body();
  place.cut_left(palette_width);
  place.cut_right(layout.sidebar.width);
  place.cut_top(toolbar_height);
  place.cut_bottom(status_height);
  return place;
}

void EditorWorkspace::header(Pane& pane, Rect rest) {
  const auto action = [&](float width, float gap, Button spec, const std::function<void()>& run) {
    spec.name = spec.label.data();
    if (button(pane, rest.cut_right(width, gap).middle(width, button_height), spec)) {
      shell_.toasts.attempt(run);
    }
  };
  action(108, 14,
         {.icon = icon::play,
          .label = "Try it now",
          .tip = "Bots race on it as it is, on the twin (F5)",
          .look = Look::primary},
         [this] { try_it(); });
  action(72, 6, {.label = "Save as", .tip = "Ctrl+Shift+S", .look = Look::framed},
         [this] { save_as(); });
  action(72, 6, {.icon = icon::disk, .label = "Save", .tip = "Ctrl+S", .look = Look::framed},
         [this] { save(); });
  action(76, 6,
         {.icon = icon::folder,
          .label = "Open",
          .tip = "One of our boards, a Tiled map or a RoboRuckus board (Ctrl+O)",
          .look = Look::framed},
         [this] { choose_file(); });
  action(68, 14,
         {.icon = icon::page,
          .label = "New",
          .tip = "A bare board of 12 × 12 fields",
          .look = Look::framed},
         [this] { open(BoardDocument::blank()); });

  name_field(pane, rest.cut_left(std::min(200.0F, rest.width / 2), 12));
  const BoardDocument& document = editor_.document();
  const Rect lines = rest.middle(rest.width, 36);
  pane.text({lines.x, lines.y, lines.width, 18},
            document.file().empty() ? "No file yet" : document.file().filename().string(),
            {Font::small, palette::paper});
  pane.tip(lines, document.file().string());
  pane.text({lines.x, lines.y + 18, lines.width, 18},
            document.unsaved() ? "Not saved" : "No changes to save",
            {Font::small, document.unsaved() ? palette::warning : palette::muted});
}

void EditorWorkspace::name_field(Pane& pane, Rect rect) {
  rect = rect.middle(rect.width, button_height);
  std::string text = typed_name_.value_or(editor_.board().name);
  const Edit edit = hinted_field(pane, rect, "board name", 0, text, "The board's name");
  typed_name_ = edit.active ? std::optional(text) : std::nullopt;
  if (edit.left) {
    editor_.rename(text);
  }
}

void EditorWorkspace::panels(const Theme& theme, const Layout& layout, const Snapshot& snapshot) {
  const Rect canvas = canvas_place(layout);
  {
    Pane pane(theme, "palette", layout.body().cut_left(palette_width));
    palette_panel(pane, editor_, pictures_);
  }
  {
    Pane pane(theme, "editor tools", {canvas.x, layout.body().y, canvas.width, toolbar_height});
    editor_toolbar(pane, editor_);
  }
  side_panel(theme, layout);
  {
    Pane pane(theme, "canvas", canvas);
    offer(pane, snapshot);
    canvas_panel(pane, editor_, pictures_);
  }
  Pane pane(theme, "editor status", {canvas.x, canvas.bottom(), canvas.width, status_height});
  editor_status(pane, editor_);
  note_unsaved();
}

void EditorWorkspace::side_panel(const Theme& theme, const Layout& layout) {
  {
    Pane pane(theme, "editor tabs", layout.tabs);
    pane.rule_down(layout.body().height);
    const std::size_t findings = editor_.document().findings().size();
    const std::string checks = findings == 0 ? "Checks" : fmt::format("Checks ({})", findings);
    const char* sign = findings == 0 ? icon::check : icon::warning;
    tab_row(pane, pane.area().inset(10, 0), {{sign, checks.c_str()}, {icon::wand, "Generate"}},
            tab_);
  }
  if (tab_ == Tab::generate) {
    const RecipePanel::Wish wish = recipe_.draw(theme, layout.sidebar);
    shell_.toasts.attempt([&] { grant(wish); });
  } else {
    Pane pane(theme, "checks", layout.sidebar, Pane::Scrolling::on);
    checks_panel(pane, editor_);
  }
}

void EditorWorkspace::offer(Pane& pane, const Snapshot& snapshot) {
  if (snapshot.state.board && editor_.document().board() == blank_ &&
      button(pane, pane.area().inset(0, 8).cut_top(button_height).middle(230, button_height),
             {.name = "edit the match's board",
              .icon = icon::pencil,
              .label = "Edit the board of the match",
              .tip = "A copy; the match goes on as it is",
              .look = Look::primary})) {
    open(copy_of_table(*snapshot.state.board));
  }
}

void EditorWorkspace::perform(Shortcut shortcut) {
  switch (shortcut) {
    case Shortcut::open_file:
      return choose_file();
    case Shortcut::save_file:
      return save();
    case Shortcut::save_file_as:
      return save_as();
    case Shortcut::try_board:
      return try_it();
    case Shortcut::other_tab:
      tab_ = tab_ == Tab::checks ? Tab::generate : Tab::checks;
      return;
    default:
      return editor_.perform(shortcut);
  }
}

void EditorWorkspace::add_to_menu(MenuEntries& entries, const Snapshot& snapshot, bool shown) {
  entries.push_back({.label = "New board", .run = [this] { open(BoardDocument::blank()); }});
  entries.push_back({.label = "Edit the board of the match",
                     .run = [this, board = snapshot.state.board] { open(copy_of_table(*board)); },
                     .enabled = snapshot.state.board != nullptr});
  if (shown) {
    entries.push_back({Menu::file, "Save the board as…", Shortcut::save_file_as});
  }
}

void EditorWorkspace::note_unsaved() {
  const std::string& name = editor_.board().name;
  shell_.unsaved.note(UnsavedWork::Kind::board,
                      editor_.document().unsaved()
                          ? fmt::format("The board “{}” in the editor is not saved.", name)
                          : "",
                      [this](const std::function<void()>& then) { save(then); });
}

void EditorWorkspace::open(const std::string& file_or_name) {
  const BoardDocument document = BoardDocument::open(file_or_name);
  open(document);
  if (std::filesystem::exists(file_or_name)) {
    shell_.note_recent(file_or_name);
  }
}

void EditorWorkspace::open(const BoardDocument& document) {
  note_unsaved();
  shell_.unsaved.guard({UnsavedWork::Kind::board}, "Replace it",
                       [this, document] { replace(document); });
}

void EditorWorkspace::replace(const BoardDocument& document) {
  editor_.replace(document);
  show_();
  note_unsaved();
}

void EditorWorkspace::choose_file() {
  shell_.files.ask(
      {.title = "Open a board", .filters = {{"Boards", {".json", ".tmx"}}, {"All files", {}}}},
      [this](const std::string& file) { open(file); });
}

void EditorWorkspace::save(const std::function<void()>& then) {
  if (editor_.document().file().empty() || editor_.document().changed_on_disk()) {
    save_as(then);
    return;
  }
  write(editor_.document().file());
  if (then) {
    then();
  }
}

void EditorWorkspace::save_as(const std::function<void()>& then) {
  shell_.files.ask({.purpose = FileRequest::Purpose::save,
                    .title = editor_.document().changed_on_disk()
                                 ? "Save the board: its file was changed by another program"
                                 : "Save the board",
                    .filters = {{"Boards", {".json"}}},
                    .name = editor_.document().suggested_file()},
                   [this, then](const std::string& file) {
                     write(file);
                     if (then) {
                       then();
                     }
                   });
}

void EditorWorkspace::write(const std::string& file) {
  editor_.save_as(file);
  note_unsaved();
  shell_.note_recent(file);
  shell_.toasts.tell(fmt::format("Saved {}{}", editor_.document().file().filename().string(),
                                 editor_.document().has_faults()
                                     ? ", which only the editor can open until it is mended"
                                     : ""));
}

void EditorWorkspace::grant(RecipePanel::Wish wish) {
  const bool follows =
      editor_.document().board() == generated_ && editor_.document().file().empty();
  if (wish == RecipePanel::Wish::picture) {
    shell_.files.ask({.title = "Take the pits from a picture",
                      .filters = {{"Pictures", {".png", ".jpg", ".jpeg"}}}},
                     [this](const std::string& file) {
                       BoardRecipe recipe = recipe_.recipe;
                       recipe.picture = file;
                       recipe.width = recipe.height = 0;
                       generate(recipe);
                     });
  } else if (wish == RecipePanel::Wish::generate ||
             (wish == RecipePanel::Wish::changed && follows)) {
    generate(recipe_.recipe);
  }
}

void EditorWorkspace::generate(const BoardRecipe& recipe) {
  const BoardDocument document = BoardDocument::unsaved_copy_of(generate_board(recipe));
  recipe_.recipe = recipe;
  recipe_.recipe.width = document.board()->width;
  recipe_.recipe.height = document.board()->height;
  // One that nobody has touched can be had again from its seed.
  const bool untouched = editor_.document().board() == generated_ && !editor_.document().can_redo();
  generated_ = document.board();
  untouched ? replace(document) : open(document);
}

void EditorWorkspace::try_it() {
  editor_.release();
  const Board& board = editor_.board();
  if (editor_.document().has_faults() ||
      std::ssize(board.checkpoints()) < board.fewest_checkpoints()) {
    tab_ = Tab::checks;
    const auto& findings = editor_.document().findings();
    shell_.toasts.tell(
        "It cannot be played yet: " +
        (editor_.document().has_faults() ? findings.front() : findings.back()).words);
    return;
  }
  const auto docks = static_cast<int>(board.docks().size());
  const std::vector<std::string> seats(docks == 0 ? trial_seats : std::min(docks, trial_seats),
                                       "planner");
  ++tries_;
  const SessionSpec spec{.board = TwinSpec{board, {.seed = tries_}},
                         .match = MatchSettings{.seats = seats, .seed = tries_},
                         .keeps_history = true};
  shell_.unsaved.guard({UnsavedWork::Kind::match}, "Try it", [this, spec] { launch_(spec); });
}

}  // namespace rally
