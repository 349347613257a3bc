#include "viewer/panels/lobby/match_dialog.hpp"

#include <algorithm>

#include "host/board/board_file.hpp"
#include "viewer/panels/desktop/file_kinds.hpp"
#include "viewer/panels/desktop/shell.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/lobby/form_columns.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/panels/wording.hpp"

namespace rally {
namespace {

constexpr float sheet_width = 1084;
constexpr float sheet_height = 584;
constexpr float column_gap = 24;

}  // namespace

void MatchDialog::open() {
  if (!form_) {
    form_ = form_after(running_);
  }
  open_ = true;
  asking_ = false;
  error_.clear();
  if (form_->on_port) {
    find_ports();
  }
}

void MatchDialog::open_on_port(const std::string& port) {
  open();
  form_->on_port = true;
  form_->port = port.empty() ? form_->port : port;
  find_ports();
}

void MatchDialog::open_on_board(const std::string& file) {
  const Board board = load_board(file);
  open();
  form_->offer(board);
}

void MatchDialog::find_ports() {
  ports_found_s_ = ImGui::GetTime();
  try {
    ports_ = list_ports();
  } catch (const std::exception& error) {
    error_ = error.what();
  }
}

bool MatchDialog::draw(Pane& pane, const Snapshot& snapshot, Shell& shell) {
  const Rect sheet = pane.area().middle(sheet_width, sheet_height);
  pane.outline(sheet, palette::raised, 12);
  Rect rest = sheet.inset(24, 14);
  Rect top = rest.cut_top(44, 10);
  if (button(pane, top.cut_right(28).middle(28, 28),
             {.name = "close", .icon = icon::close, .tip = "Close (Esc)"})) {
    close();
  }
  pane.text(top, "New match", {Font::large});

  const Rect last_row = rest.cut_bottom(52, 6);
  pane.fill(rest.cut_bottom(1, 14), palette::raised);
  const TableWish wish = table_column(pane, rest.cut_left(296, column_gap), *form_, ports_);
  if (wish == TableWish::choose_file) {
    shell.files.ask({.title = "Choose a board", .filters = {filter_for(FileKind::board)}},
                    [this, &shell](const std::string& file) {
                      open_on_board(file);
                      shell.note_recent(file);
                    });
  } else if (wish == TableWish::list_ports ||
             (form_->on_port && ImGui::GetTime() > ports_found_s_ + 1)) {
    find_ports();
  }
  variants_column(pane, rest.cut_right(244, column_gap), *form_);
  seats_column(pane, rest, *form_);
  return asking_ ? question_row(pane, last_row) : start_row(pane, last_row, snapshot);
}

bool MatchDialog::start_row(Pane& pane, Rect row, const Snapshot& snapshot) {
  const bool started = dialog_button(pane, row, "Start", Look::primary);
  if (dialog_button(pane, row, "Cancel", Look::framed)) {
    close();
  }
  if (!error_.empty()) {
    complaint(pane, row, palette::bad, error_);
  } else if (people_are_playing(snapshot)) {
    pane.text(row, "Your match goes on meanwhile.", {Font::small, palette::muted});
  }
  return started && start(people_are_playing(snapshot));
}

// The harmless answer lies where Start was, in case of a double click.
bool MatchDialog::question_row(Pane& pane, Rect row) {
  if (dialog_button(pane, row, "Keep it", Look::framed)) {
    asking_ = false;
  }
  const bool abandoned = dialog_button(pane, row, "Abandon it and start", Look::caution);
  complaint(pane, row, palette::warning,
            "People are playing a match that is not over. A new one takes its place.");
  return abandoned && start(false);
}

bool MatchDialog::start(bool ask_first) {
  asking_ = false;
  error_.clear();
  try {
    const SessionSpec spec = spec_from(*form_);
    if (ask_first) {
      asking_ = true;
      return false;
    }
    launch_(spec);
    running_ = spec;
    running_->relay.reset();  // it is to stop listening when its match is closed
  } catch (const std::exception& error) {
    error_ = "Not started: " + for_the_window(error.what()) + ".";
    return false;
  }
  close();
  return true;
}

// By the marks, as the cursor may be anywhere.
bool MatchDialog::people_are_playing(const Snapshot& snapshot) const {
  const bool leads_people = running_ && running_->match && running_->match->has_secrets();
  if (snapshot.own_seats.empty() && !(leads_people && snapshot.tunable)) {
    return false;
  }
  const std::vector<Mark>& marks = *snapshot.timeline.marks;
  const auto last = std::find_if(marks.rbegin(), marks.rend(), [](const Mark& mark) {
    return mark.kind == Mark::Kind::finish || mark.kind == Mark::Kind::round;
  });
  return last == marks.rend() || last->kind == Mark::Kind::round;
}

}  // namespace rally
