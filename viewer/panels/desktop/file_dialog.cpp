#include "viewer/panels/desktop/file_dialog.hpp"

#include <algorithm>
#include <utility>

#include "viewer/panels/desktop/file_wording.hpp"
#include "viewer/panels/desktop/toasts.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

namespace fs = std::filesystem;

constexpr float row_height = 26;
constexpr int rows_shown = 12;
constexpr float places_width = 156;
constexpr float dialog_gap = 12;

// Moves `first_row` when it is dragged.
void scroll_bar(Pane& pane, const Rect& track, int rows, float& first_row) {
  const auto hidden = static_cast<float>(rows - rows_shown);
  const float length = std::max(28.0F, track.height * rows_shown / rows);
  const Touch touch = pane.touch(track, "scroll bar");
  if (touch.dragged) {
    const float share = (touch.mouse.y - track.y - length / 2) / (track.height - length);
    first_row = std::clamp(share, 0.0F, 1.0F) * hidden;
  }
  pane.fill({track.x + 3, track.y + (track.height - length) * first_row / hidden, 6, length},
            touch.held || touch.hovered ? palette::muted : palette::faint, 3);
}

}  // namespace

void FileDialog::ask(FileRequest request, Taker take) {
  choice_.emplace(std::move(request), last_folder_);
  take_ = std::move(take);
  places_ = usual_places();
  new_folder_.reset();
  listed_.clear();
  fresh_ = true;
}

void FileDialog::draw(Pane& pane) {
  Rect rest = dialog_plate(pane, 840, 544);
  const bool cancelled = key_pressed(ImGuiKey_Escape) && !new_folder_ && !choice_->to_replace();
  // The key that has opened it is not meant for it.
  if (!fresh_) {
    take_keys();
  }
  Rect top = rest.cut_top(30, 8);
  const bool closed =
      button(pane, top.cut_right(28), {.name = "close", .icon = icon::close, .tip = "Close (Esc)"});
  pane.text(top, choice_->request().title, {Font::strong});
  path_row(pane, rest.cut_top(28, 8));
  Rect middle = rest.cut_top(rows_shown * row_height + 32, dialog_gap);
  places(pane, middle.cut_left(places_width, dialog_gap));
  list(pane, middle);
  name_row(pane, rest.cut_top(30, 6));
  if (choice_->to_replace()) {
    replace_row(pane, rest);
  } else if (last_row(pane, rest) || cancelled) {
    close();
  }
  if (closed) {
    close();
  }
  if (std::exchange(accepted_, false) && choice_) {
    chosen_ = choice_->accept();
  }
  if (const auto file = std::exchange(chosen_, std::nullopt); file && choice_) {
    hand_over(*file);
  }
}

void FileDialog::take_keys() {
  if (new_folder_ || choice_->to_replace()) {
    if (key_pressed(ImGuiKey_Enter) && new_folder_) {
      choice_->make_folder(*new_folder_);
    } else if (key_pressed(ImGuiKey_Enter) || key_pressed(ImGuiKey_Escape)) {
      choice_->keep();
    } else {
      return;
    }
    new_folder_.reset();
    return;
  }
  constexpr std::array steps{std::pair(ImGuiKey_UpArrow, -1), std::pair(ImGuiKey_DownArrow, 1),
                             std::pair(ImGuiKey_PageUp, 1 - rows_shown),
                             std::pair(ImGuiKey_PageDown, rows_shown - 1)};
  for (const auto& [key, rows] : steps) {
    if (key_pressed(key)) {
      choice_->step(rows);
    }
  }
  if (key_pressed(ImGuiKey_Tab)) {
    choice_->complete();
  }
  if (key_pressed(ImGuiKey_Backspace) && choice_->name().empty()) {
    choice_->go_up();
  }
  accepted_ = key_pressed(ImGuiKey_Enter);
}

void FileDialog::path_row(Pane& pane, Rect row) {
  bool hidden = choice_->shows_hidden();
  toggle(pane, row.cut_right(32, 6),
         {.name = "hidden", .icon = icon::eye, .tip = "Show hidden files"}, hidden);
  if (hidden != choice_->shows_hidden()) {
    choice_->show_hidden(hidden);
  }
  if (choice_->saving() && button(pane, row.cut_right(108, 6),
                                  {.name = "new folder",
                                   .icon = icon::plus,
                                   .label = "New folder",
                                   .look = new_folder_ ? Look::selected : Look::framed})) {
    new_folder_ = new_folder_ ? std::nullopt : std::optional<std::string>("");
  }
  if (button(pane, row.cut_left(32, 6),
             {.name = "up",
              .icon = icon::up,
              .tip = "The folder above",
              .look = Look::framed,
              .enabled = choice_->folder().has_relative_path()})) {
    choice_->go_up();
  }
  if (!new_folder_) {
    crumbs(pane, row);
    return;
  }
  if (!ImGui::IsAnyMouseDown() && !ImGui::IsAnyItemActive()) {
    pane.focus_next_edit();
  }
  hinted_field(pane, row, "folder name", 0, *new_folder_, "The new folder's name, and Enter");
}

// As many as fit, from the innermost.
void FileDialog::crumbs(Pane& pane, Rect row) {
  std::vector<std::pair<fs::path, float>> parts;
  float room = row.width;
  for (fs::path path = choice_->folder(); parts.empty() || parts.back().first != path;
       path = path.parent_path()) {
    const float width = std::min(pane.text_width(path.filename().string(), Font::small), 220.0F);
    room -= width + 32;
    if (room < 0) {
      break;
    }
    parts.emplace_back(path, path.has_filename() ? width + 16 : 28);
  }
  for (int number = static_cast<int>(parts.size()) - 1; number >= 0; --number) {
    const auto& [path, width] = parts[number];
    const std::string name = path.filename();
    if (button(pane, row.cut_left(width),
               {.name = "crumb",
                .number = number,
                .icon = name.empty() ? icon::disk : "",
                .label = name,
                .look = number == 0 ? Look::selected : Look::flat})) {
      choice_->go_to(path);
    }
    if (number > 0) {
      pane.text(row.cut_left(12), icon::next_move, {Font::tiny, palette::faint, Align::centre});
    }
  }
}

void FileDialog::places(Pane& pane, Rect rest) {
  for (int number = 0; number < std::ssize(places_) && rest.height >= 30; ++number) {
    const NamedFolder& place = places_[number];
    const bool here = place.path == choice_->folder();
    Rect row = rest.cut_top(30, 2);
    const std::string tip = place.path;
    if (button(pane, row,
               {.name = "place",
                .number = number,
                .tip = tip,
                .look = here ? Look::selected : Look::flat})) {
      choice_->go_to(place.path);
    }
    const char* sign = place.name == "Home" ? icon::home : icon::folder;
    pane.text(row.cut_left(34), place.path == "/" ? icon::disk : sign,
              {Font::small, here ? palette::accent : palette::muted, Align::centre});
    pane.text(row, place.name, {Font::small, here ? palette::accent : palette::paper});
  }
}

void FileDialog::list(Pane& pane, Rect rect) {
  pane.fill(rect, palette::surface, 6);
  const bool hovered = pane.has_mouse(rect);
  rect = rect.inset(4, 4);
  const Rect track = rect.cut_right(12);
  Rect head = rect.cut_top(24).inset(8, 0);
  caption(pane, head.cut_right(124, dialog_gap), "CHANGED", Align::right);
  caption(pane, head.cut_right(70), "SIZE", Align::right);
  caption(pane, head, "NAME");

  const auto rows = static_cast<int>(choice_->entries().size());
  if (std::exchange(listed_, choice_->folder()) != choice_->folder()) {
    first_row_ = 0;
    selected_.reset();
  }
  if (std::exchange(selected_, choice_->selected()) != choice_->selected() && selected_) {
    first_row_ = std::clamp<float>(first_row_, *selected_ - rows_shown + 1, *selected_);
  }
  first_row_ -= hovered ? 3 * ImGui::GetIO().MouseWheel : 0;
  first_row_ = std::clamp<float>(first_row_, 0, std::max(rows - rows_shown, 0));
  if (rows > rows_shown) {
    scroll_bar(pane, track, rows, first_row_);
  }
  const auto first = static_cast<int>(first_row_);
  for (int number = first; number < std::min(rows, first + rows_shown); ++number) {
    entry_row(pane, rect.cut_top(row_height), number);
  }
  if (rows == 0) {
    pane.text(rect, "No such files in this folder", {Font::small, palette::muted, Align::centre});
  }
}

void FileDialog::entry_row(Pane& pane, Rect row, int number) {
  const FolderEntry& entry = choice_->entries()[number];
  const Touch touch = pane.touch(row, "entry", number);
  const bool selected = choice_->selected() == number;
  if (selected || touch.hovered) {
    pane.fill(row, selected ? mixed(palette::surface, palette::accent, 0.25F) : palette::raised, 4);
  }
  if (touch.hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    accepted_ = selected && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    choice_->select(number);
  }
  row = row.inset(8, 0);
  const FileFacts facts = facts_of(choice_->folder() / entry.name);
  pane.text(row.cut_right(124, dialog_gap), facts.changed,
            {Font::small, palette::muted, Align::right});
  pane.text(row.cut_right(70, dialog_gap), facts.size, {Font::small, palette::muted, Align::right});
  pane.text(row.cut_left(24), entry.folder ? icon::folder : icon::page,
            {Font::small, entry.folder ? palette::accent : palette::muted});
  pane.text(row, entry.name, {Font::small});
  if (pane.text_width(entry.name, Font::small) > row.width) {
    pane.tip(row, entry.name);
  }
}

void FileDialog::name_row(Pane& pane, Rect row) {
  pane.text(row.cut_left(places_width, dialog_gap), "Name or path",
            {Font::small, palette::paper, Align::right});
  std::vector<std::string> filters;
  for (const FileFilter& filter : choice_->request().filters) {
    filters.push_back(filter.name);
  }
  if (const auto chosen =
          drop_down(pane, row.cut_right(190, 8), "filter", filters, choice_->filter())) {
    choice_->choose_filter(*chosen);
  }
  // The name has the keyboard whenever nothing else is going on.
  const bool idle = !ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown();
  const bool free = !new_folder_ && !ImGui::IsPopupOpen("filter");
  if (std::exchange(fresh_, false)) {
    pane.focus_next_edit(fs::path(choice_->name()).stem().native().size());
  } else if (free && !ImGui::IsAnyMouseDown() && (idle || typed_ != choice_->name())) {
    pane.focus_next_edit(choice_->selected() ? choice_->name().size() : 0);
  }
  typed_ = choice_->name();
  text_field(pane, row, "name", 0, typed_);
  // Esc takes a line back to what it began with.
  if (typed_ != choice_->name() && !key_pressed(ImGuiKey_Escape)) {
    choice_->type(typed_);
  }
}

bool FileDialog::last_row(Pane& pane, Rect row) {
  const bool enters = choice_->selected() && choice_->entries()[*choice_->selected()].folder;
  accepted_ |=
      dialog_button(pane, row, choice_->saving() && !enters ? "Save" : "Open", Look::primary);
  const bool cancelled = dialog_button(pane, row, "Cancel", Look::framed);
  if (!choice_->error().empty()) {
    complaint(pane, row, palette::bad, as_sentence(choice_->error()));
  }
  return cancelled;
}

// The harmless answer lies where Save was, in case of a double click.
void FileDialog::replace_row(Pane& pane, Rect row) {
  const fs::path file = *choice_->to_replace();
  if (dialog_button(pane, row, "Keep it", Look::primary)) {
    choice_->keep();
  }
  if (dialog_button(pane, row, "Replace it", Look::caution)) {
    chosen_ = file;
  }
  complaint(pane, row, palette::warning, file.filename().string() + " is already there.");
}

// It is closed first, as the taker may ask for another file.
void FileDialog::hand_over(const fs::path& file) {
  std::optional<FileChoice> choice = std::exchange(choice_, std::nullopt);
  const Taker take = std::move(take_);
  last_folder_ = file.parent_path();
  try {
    take(file);
  } catch (const std::exception& error) {
    choice_ = std::move(choice);
    choice_->fail(error.what());
    take_ = take;
  }
}

}  // namespace rally
