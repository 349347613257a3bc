#include "viewer/panels/desktop/start_screen.hpp"

#include <algorithm>

#include "viewer/panels/desktop/file_kinds.hpp"
#include "viewer/panels/desktop/file_wording.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

using Kind = StartWish::Kind;

constexpr float card_height = 100;
constexpr float start_gap = 10;
constexpr float file_height = 48;
constexpr std::size_t most_files = 8;
constexpr std::size_t most_ports = 2;

// In the order of `FileKind`.
constexpr std::array kind_icons{icon::film, icon::grid, icon::sliders, icon::trophy};

// Returns the row for its buttons.
Rect card(Pane& pane, Rect& rest, const char* sign, Rgb color, const char* name,
          const char* detail) {
  Rect plate = rest.cut_top(card_height, start_gap);
  pane.fill(plate, palette::surface, 10);
  plate = plate.inset(16, 10);
  const Rect emblem = plate.cut_left(56, 16).middle(56, 56);
  pane.fill(emblem, mixed(palette::surface, color, 0.16F), 12);
  pane.text(emblem, sign, {Font::large, color, Align::centre});
  pane.text(plate.cut_top(22), name, {Font::strong});
  pane.text(plate.cut_top(20, 6), detail, {Font::small, palette::muted});
  return plate.cut_top(30);
}

float width_of(const Pane& pane, std::string_view label) {
  return std::min(pane.text_width(label, Font::small) + 28, 170.0F);
}

bool action(Pane& pane, Rect& row, std::string_view label, int number, Look look = Look::selected) {
  return button(pane, row.cut_left(width_of(pane, label), 8),
                {.name = "action", .number = number, .label = label, .look = look});
}

void file_row(Pane& pane, Rect row, const std::filesystem::path& file) {
  const FileKind kind = kind_by_name(file).value_or(FileKind::recording);
  pane.text(row.cut_left(40), kind_icons[static_cast<std::size_t>(kind)],
            {Font::body, palette::accent, Align::centre});
  row.cut_right(10);
  row = row.inset(0, 4);
  pane.text(row.cut_top(20), file.filename().native());
  pane.text(row.cut_right(124, start_gap), facts_of(file).changed,
            {Font::small, palette::muted, Align::right});
  pane.text(row, abbreviated(file.parent_path()), {Font::small, palette::muted});
}

}  // namespace

void StartScreen::list(const std::vector<std::string>& used_files) {
  listed_ = true;
  listed_s_ = ImGui::GetTime();
  files_ = recent_files(used_files, most_files);
  try {
    ports_ = list_ports();
  } catch (const std::exception&) {
    ports_.clear();  // the dialog for a port says why
  }
}

StartWish StartScreen::draw(Pane& pane, const std::vector<std::string>& used_files,
                            std::string_view running) {
  if (!listed_ || ImGui::GetTime() > listed_s_ + 2) {
    list(used_files);
  }
  StartWish wish;
  Rect rest = pane.area().middle(1040, 516);
  Rect top = rest.cut_top(58, 22);
  if (!running.empty()) {
    const std::string label = "Back to " + std::string(running);
    const float width = std::min(pane.text_width(label, Font::small) + 52, 400.0F);
    if (button(pane, top.cut_right(width).middle(width, 34),
               {"back", 0, icon::back, label, "It has gone on meanwhile (Esc)", Look::framed})) {
      wish = {Kind::back};
    }
  }
  pane.text(top.cut_top(34), "rallytwin", {Font::large});
  pane.text(top, "A 3D viewer and digital twin for a Robo Rally board that plays itself",
            {Font::body, palette::muted});
  ways(pane, rest.cut_left(570, 30), wish);
  recent(pane, rest, wish);
  return wish;
}

void StartScreen::ways(Pane& pane, Rect rest, StartWish& wish) {
  const auto offer = [&](Rect& row, const char* label, Kind kind, Look look = Look::selected) {
    if (action(pane, row, label, static_cast<int>(kind), look)) {
      wish = {kind};
    }
  };
  Rect row = card(pane, rest, icon::cube, palette::accent, "Digital twin",
                  "The board's own firmware on a simulated table");
  offer(row, "New match…", Kind::new_match, Look::primary);
  offer(row, "Watch four bots", Kind::bots);
  offer(row, "Tuning bench", Kind::tuning);

  row = card(pane, rest, icon::plug, palette::good, "Real board",
             ports_.empty() ? "No serial port was found; plug the board in, or type a path"
                            : "Lead, join or watch a match on a serial port");
  if (button(pane, row.cut_right(92, 8),
             {"doctor", 0, icon::wrench, "Doctor", "Test a board, or set a new one up",
              Look::selected})) {
    wish = {Kind::doctor};
  }
  port_buttons(pane, row, wish);

  row = card(pane, rest, icon::globe, palette::warning, "Another PC",
             "Watch its match, or take a remote seat with its token");
  remote_entries(pane, row, wish);

  row = card(pane, rest, icon::pencil, palette::gold, "Board editor",
             "Paint a board of your own, or have one generated");
  offer(row, "Open the editor", Kind::editor);
}

void StartScreen::remote_entries(Pane& pane, Rect row, StartWish& wish) {
  const bool plays = !token_.empty();
  bool left = hinted_field(pane, row.cut_left(150, 8), "address", 0, address_, "host:port").left;
  left |= hinted_field(pane, row.cut_left(130, 8), "token", 0, token_, "token, to play").left;
  if (plays) {
    left |= hinted_field(pane, row.cut_left(96, 8), "player", 0, player_, "your name").left;
  }
  if (action(pane, row, plays ? "Play" : "Watch", static_cast<int>(Kind::remote)) ||
      (left && key_pressed(ImGuiKey_Enter))) {
    wish = {Kind::remote, address_, token_, player_};
  }
}

void StartScreen::port_buttons(Pane& pane, Rect row, StartWish& wish) {
  if (action(pane, row, "Choose a port…", static_cast<int>(Kind::port))) {
    wish = {Kind::port};
  }
  for (std::size_t number = 0; number < std::min(ports_.size(), most_ports); ++number) {
    if (width_of(pane, ports_[number].name) <= row.width &&
        action(pane, row, ports_[number].name, -1 - static_cast<int>(number))) {
      wish = {Kind::port, ports_[number].name};
    }
  }
}

void StartScreen::recent(Pane& pane, Rect rest, StartWish& wish) {
  Rect top = rest.cut_top(30, 12);
  if (button(pane, top.cut_right(130, 12),
             {"open", 0, icon::folder, "Open a file…",
              "A recording, a board or parameters (Ctrl+O)", Look::selected})) {
    wish = {Kind::choose_file};
  }
  heading(pane, top, "RECENT FILES");
  if (files_.empty()) {
    empty_state(pane, rest, icon::folder, "No files yet",
                "Open a recording, a board or parameters, or drop one here.");
  }
  for (int number = 0; number < std::ssize(files_); ++number) {
    const Rect row = rest.cut_top(file_height);
    if (button(pane, row, {.name = "file", .number = number, .tip = files_[number]})) {
      wish = {Kind::file, files_[number]};
    }
    file_row(pane, row, files_[number]);
  }
}

}  // namespace rally
