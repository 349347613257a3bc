#include "viewer/panels/doctor/doctor_page.hpp"

#include <algorithm>

#include "host/board/board_file.hpp"
#include "host/doctor/checkup_wording.hpp"
#include "host/doctor/doctor.hpp"
#include "host/files/input.hpp"
#include "host/files/shipped_files.hpp"
#include "host/telemetry/names.hpp"
#include "serial_bridge/port.hpp"
#include "twin/lab/open_session.hpp"
#include "viewer/panels/desktop/file_kinds.hpp"
#include "viewer/panels/desktop/shell.hpp"
#include "viewer/panels/desktop/toasts.hpp"
#include "viewer/panels/doctor/checkup_map.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/panels/wording.hpp"

namespace rally {
namespace {

using Task = CheckupRequest::Job;

constexpr float side_width = 420;
constexpr float controls_height = 234;

void ask(const CommandSink& send, CheckupRequest request) {
  send(command::Examine{std::make_shared<const CheckupRequest>(std::move(request))});
}

bool is_busy(const Snapshot& snapshot) {
  return snapshot.checkup && snapshot.checkup->running;
}

bool is_ready(const Snapshot& snapshot) {
  return snapshot.tunable && !is_busy(snapshot);
}

SessionSpec new_table(bool with_defects) {
  TwinSpec twin{.board = load_board(usual_board), .robots = 4, .blank = true};
  if (with_defects) {
    twin.defects = {"centre-led:7,7", "led:4,4,N", "wire:1,1,E", "motors-swapped:2"};
  }
  return {twin};
}

void progress(Pane& pane, Rect& rest, const CheckupPage& page, const CommandSink& send) {
  Rect row = rest.cut_top(30, 8);
  if (button(pane, row.cut_right(72, 12), {"stop", 0, icon::close, "Stop", "", Look::framed})) {
    ask(send, {Task::stop});
  }
  pane.text(row.cut_top(20), page.activity + "…", {Font::small, palette::paper});
  progress_bar(pane, row, page.share);
  if (!page.prompt.empty()) {
    remark(pane, rest, icon::hand, palette::warning, page.prompt);
  }
}

// True if a match is wanted.
bool play_controls(Pane& pane, Rect& rest, bool ready, const CommandSink& send) {
  heading(pane, rest.cut_top(20, 6), "3  PLAY");
  Rect row = rest.cut_top(32);
  const bool plays = button(
      pane, row.cut_right(140, 8),
      {"play", 0, icon::play, "New match…", "", ready ? Look::selected : Look::framed, ready});
  if (button(pane, row,
             {"download", 0, icon::eye, "Read the board that the tiles hold", "", Look::framed,
              ready})) {
    ask(send, {Task::download});
  }
  return plays;
}

// True if the user takes it up.
bool offer_to_admit(Pane& pane, Rect& rest, const CheckupPage& page, bool ready) {
  const auto kept_out = [](const CheckedRobot& robot) { return robot.identity.grounded; };
  return std::ranges::any_of(page.robots, kept_out) &&
         button(pane, rest.cut_top(30, 10),
                {.name = "admit",
                 .label = "Examine again, and let all robots play",
                 .tip = "For a robot that has not passed, and that you know to be sound",
                 .look = Look::framed,
                 .enabled = ready});
}

void offer_to_save(Pane& pane, Rect row, const std::shared_ptr<const CheckupPage>& page,
                   Shell& shell) {
  if (button(pane, row.cut_left(150),
             {"save", 0, icon::disk, "Save this board…", "", Look::framed})) {
    shell.files.ask(
        {FileRequest::Purpose::save, "Save the board", {filter_for(FileKind::board)}, "table.json"},
        [page, &shell](const std::string& file) {
          save_download(*page, file);
          shell.note_recent(file);
          shell.toasts.tell("Saved the board as " + abbreviated(file));
        });
  }
}

}  // namespace

void DoctorPage::open() {
  open_ = true;
  if (boards_.empty()) {
    boards_ = shipped_boards();
    board_ = static_cast<int>(std::ranges::find(boards_, usual_board) - boards_.begin());
  }
  try {
    const std::vector<PortInfo> ports = list_ports();
    port_ = port_.empty() && !ports.empty() ? ports.front().name : port_;
  } catch (const std::exception&) {
    // A path can still be typed.
  }
}

void DoctorPage::note_new_session() {
  report_.reset();
  wanted_ids_.clear();
  selected_.reset();
}

void DoctorPage::point_out(std::optional<TilePoint> tile, const Snapshot& snapshot,
                           const CommandSink& send) {
  if (std::exchange(pointed_out_, tile) != tile && tile && snapshot.tunable) {
    ask(send, {.job = Task::point_out, .tile = tile});
  }
}

bool DoctorPage::draw(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
                      const CommandSink& send, Shell& shell, const Opener& open_table) {
  if (const auto& page = snapshot.checkup;
      page && page->job != Task::blink && page->job != Task::point_out) {
    report_ = page;
    wanted_ids_.resize(page->running ? 0 : page->robots.size());
  }
  Rect body = layout.body();
  Rect side = body.cut_right(side_width);
  bool plays = false;
  {
    Pane pane(theme, "doctor's controls", side.cut_top(controls_height));
    pane.rule_down(body.height);
    Rect rest = pane.area().inset(16, 12);
    const bool ready = is_ready(snapshot);
    examine_controls(pane, rest, ready, send);
    upload_controls(pane, rest, ready, send, shell);
    plays = play_controls(pane, rest, ready, send);
  }
  {
    Pane pane(theme, "doctor's findings", side, Pane::Scrolling::on);
    Rect rest = pane.area().inset(16, 0);
    if (is_busy(snapshot)) {
      progress(pane, rest, *snapshot.checkup, send);
    }
    if (report_) {
      findings(pane, rest, snapshot, send, shell);
    }
    pane.extend_to(rest.y + 8);
  }
  Pane pane(theme, "doctor's table", body);
  Rect rest = pane.area().inset(16, 12);
  const Rect row = rest.cut_top(30, 16);
  table(pane, rest, snapshot, send);
  sources(pane, row, shell, open_table);
  return plays;
}

void DoctorPage::sources(Pane& pane, Rect row, Shell& shell, const Opener& open_table) {
  const auto offer = [&](const char* label, const char* tip, bool with_defects) {
    if (button(pane, row.cut_right(pane.text_width(label, Font::small) + 48, 8),
               {label, 0, icon::cube, label, tip, Look::framed})) {
      shell.toasts.attempt([&] { open_table(new_table(with_defects)); });
    }
  };
  offer("Faulty twin", "A blank twin with two dead LEDs, a cut wire and swapped motors", true);
  offer("Blank twin", "New hardware to practise on: 17 tiles and four robots", false);
  const Edit edit = hinted_field(pane, row.cut_left(std::min(row.width - 130, 280.0F), 8), "port",
                                 0, port_, "/dev/ttyUSB0");
  const bool named = !trimmed(port_).empty();
  if (button(pane, row.cut_left(112),
             {"open port", 0, icon::plug, "Open port", "", Look::framed, named}) ||
      (named && edit.left && key_pressed(ImGuiKey_Enter))) {
    shell.toasts.attempt([&] { open_table({PortSpec{std::string(trimmed(port_))}}); });
  }
}

void DoctorPage::table(Pane& pane, const Rect& area, const Snapshot& snapshot,
                       const CommandSink& send) {
  if (report_ && !report_->tiles.empty()) {
    if (const auto tile =
            checkup_map(pane, area, *report_, selected_,
                        snapshot.checkup ? snapshot.checkup->lit_tile : std::nullopt)) {
      select(*tile, snapshot, send);
    }
  } else if (!snapshot.tunable) {
    empty_state(pane, area, icon::plug, "No table is open",
                "Open the port of a board, new or not, or practise on a twin.");
  } else if (is_busy(snapshot)) {
    empty_state(pane, area, icon::magnifier, "Looking for the tiles", "");
  } else if (snapshot.state.current && in_match(snapshot.state.progress.phase)) {
    empty_state(pane, area, icon::clock, "A match is under way",
                "Let it end, or open another table above.");
  } else {
    empty_state(pane, area, icon::wrench, "Ready to examine",
                "Switch the robots on, and put each on the centre of a field.");
  }
}

// A table without a parking tile has to be set up for it first.
void DoctorPage::select(TilePoint tile, const Snapshot& snapshot, const CommandSink& send) {
  selected_ = tile;
  ask(send, {.job = report_->has_parking_tile || is_busy(snapshot) ? Task::point_out : Task::blink,
             .tile = tile});
}

void DoctorPage::examine(bool admit, const CommandSink& send) {
  CheckupRequest request{
      .job = Task::examine, .tour = tour_, .switches = switches_, .admit = admit};
  for (std::size_t robot = 0; report_ && robot < wanted_ids_.size(); ++robot) {
    if (wanted_ids_[robot] != 0) {
      request.ids.push_back({report_->robots[robot].at, wanted_ids_[robot]});
    }
  }
  wanted_ids_.clear();
  ask(send, request);
}

void DoctorPage::upload(std::optional<TilePoint> parking, const CommandSink& send, Shell& shell) {
  shell.toasts.attempt([&] {
    const auto board = std::make_shared<Board>(load_board(boards_[board_]));
    ask(send, {.job = Task::upload, .board = board, .tile = parking});
  });
}

void DoctorPage::examine_controls(Pane& pane, Rect& rest, bool ready, const CommandSink& send) {
  heading(pane, rest.cut_top(20, 6), "1  TEST, AND GIVE THE ROBOTS THEIR IDS");
  Rect row = rest.cut_top(32, 16);
  if (button(pane, row.cut_right(104, 8),
             {"examine", 0, icon::wrench, "Examine",
              "The robots turn on the spot, and the tiles restart afterwards", Look::primary,
              ready})) {
    examine(false, send);
  }
  toggle(pane, row.column(0, 2, 8),
         {"tour", 0, tour_ ? icon::check : icon::path, "With the tour",
          "The robots drive over every navigation LED, which takes minutes", Look::framed},
         tour_);
  toggle(pane, row.column(1, 2, 8),
         {"switches", 0, switches_ ? icon::check : icon::flag, "With switches",
          "It waits for a hand to plug a flag into each socket, and pull it", Look::framed},
         switches_);
}

void DoctorPage::upload_controls(Pane& pane, Rect& rest, bool ready, const CommandSink& send,
                                 Shell& shell) {
  heading(pane, rest.cut_top(20, 6), "2  GIVE THE TILES THEIR FIELDS");
  Rect row = rest.cut_top(32, 16);
  if (button(pane, row.cut_right(104, 8),
             {"upload", 0, icon::send, "Upload", "Replaces the board that the tiles hold",
              ready ? Look::selected : Look::framed, ready})) {
    upload(std::nullopt, send, shell);
  }
  if (button(pane, row.cut_right(80, 8), {"file", 0, icon::folder, "File…", "", Look::framed})) {
    shell.files.ask({.title = "Choose a board", .filters = {filter_for(FileKind::board)}},
                    [this](const std::string& file) {
                      load_board(file);  // for its checks
                      board_ = static_cast<int>(boards_.size());
                      boards_.push_back(file);
                    });
  }
  board_ = drop_down(pane, row, "board", boards_, board_).value_or(board_);
}

void DoctorPage::findings(Pane& pane, Rect& rest, const Snapshot& snapshot, const CommandSink& send,
                          Shell& shell) {
  const CheckupPage& page = *report_;
  if (!page.problem.empty()) {
    remark(pane, rest, icon::warning, palette::bad, as_sentence(for_the_window(page.problem)));
  } else if (!page.running && page.faults.empty()) {
    remark(pane, rest, icon::check, palette::good,
           page.board ? transfer_verdict(page) : as_sentence(checkup_verdict(page)));
  }
  if (page.job == Task::download && page.board) {
    offer_to_save(pane, rest.cut_top(30, 10), report_, shell);
  }
  for (int number = 0; number < std::ssize(page.faults); ++number) {
    const Rect before = rest;
    remark(pane, rest, icon::warning, palette::bad, ailment_text(page, page.faults[number]));
    if (pane.touch({before.x, before.y, before.width, rest.y - before.y}, "fault", number)
            .clicked) {
      select(page.faults[number].tile, snapshot, send);
    }
  }
  if (!page.tiles.empty()) {
    heading(pane, rest.cut_top(20, 4), "FOUND");
    prose(pane, rest, tiles_summary(page), palette::paper);
    robots(pane, rest);
  }
  if (offer_to_admit(pane, rest, page, is_ready(snapshot))) {
    examine(true, send);
  }
  for (const std::string& note : page.notes) {
    remark(pane, rest, icon::info, palette::accent, for_the_window(note));
  }
  if (page.job == Task::upload && !page.running) {
    parking_row(pane, rest.cut_top(30, 10), is_ready(snapshot), send, shell);
  }
  if (!page.untested.empty()) {
    heading(pane, rest.cut_top(20, 4), "NOT TESTED");
  }
  for (const std::string& words : page.untested) {
    prose(pane, rest, for_the_window(words));
  }
}

// A square board fits on its table four ways round, which the parking tile's place tells apart.
void DoctorPage::parking_row(Pane& pane, Rect row, bool ready, const CommandSink& send,
                             Shell& shell) {
  const std::optional<Point> place = typed_place(parking_);
  if (button(pane, row.cut_right(128, 8),
             {"upload again", 0, icon::send, "Upload again", "", Look::framed, ready && place})) {
    upload(TilePoint{place->x, place->y}, send, shell);
  }
  hinted_field(pane, row.cut_right(72, 8), "parking", 0, parking_, "X,Y");
  pane.text(row, "The parking tile's place", {Font::small, palette::paper});
  pane.tip(row,
           "In tiles from the board's south-west tile. It decides which way round the board lies.");
}

void DoctorPage::robots(Pane& pane, Rect& rest) {
  std::vector<std::string> names{"No id"};
  for (const Seat seat : all_seats) {
    names.push_back(std::to_string(seat + 1) + ' ' + std::string(seat_names[seat]));
  }
  for (std::size_t number = 0; number < wanted_ids_.size(); ++number) {
    const CheckedRobot& robot = report_->robots[number];
    Rect row = rest.cut_top(34, 4);
    const int shown = wanted_ids_[number] != 0 ? wanted_ids_[number] : robot.identity.id;
    const std::string name = "id " + std::to_string(number);
    if (const auto id =
            drop_down(pane, row.cut_left(96, 10).middle(96, 26), name.c_str(), names, shown)) {
      std::ranges::replace(wanted_ids_, *id, 0);
      wanted_ids_[number] = *id == robot.identity.id ? 0 : *id;
    }
    const bool wished = wanted_ids_[number] != 0;
    const std::string words = wished ? "Examine again, and it gets this id" : robot_facts(robot);
    const float height = pane.paragraph_height(words, Font::small, row.width);
    pane.paragraph(row.middle(row.width, height), words, Font::small,
                   wished ? palette::warning : palette::muted);
  }
  rest.cut_top(6);
}

}  // namespace rally
