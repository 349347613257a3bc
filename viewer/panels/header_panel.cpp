#include "viewer/panels/header_panel.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "viewer/panels/icons.hpp"
#include "viewer/panels/line_wording.hpp"
#include "viewer/panels/standing.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/panels/wording.hpp"

namespace rally {
namespace {

constexpr float caption_height = 15;
constexpr float headline_height = 22;

struct SourceLook {
  const char* icon;
  Rgb color;
  const char* name;
};

// In the order of `Source`.
constexpr std::array source_looks{SourceLook{icon::cube, palette::accent, "Digital twin"},
                                  SourceLook{icon::plug, palette::good, "Live port"},
                                  SourceLook{icon::film, palette::warning, "Replay"}};

SourceLook look_of(const Snapshot& snapshot) {
  SourceLook look = source_looks[static_cast<std::size_t>(snapshot.source)];
  const LineStatus line = snapshot.state.line();
  if (snapshot.source == Source::port && line != LineStatus::connected) {
    look = {look.icon, is_down(line) ? palette::bad : palette::warning, words_for(line).name};
  } else if (snapshot.remote) {
    look = snapshot.own_seats.empty() ? SourceLook{icon::eye, look.color, "Remote viewer"}
                                      : SourceLook{icon::globe, look.color, "Remote seat"};
  }
  return look;
}

void divider(Pane& pane, const Rect& rect) {
  pane.fill(rect.middle(1, rect.height - 6), palette::raised);
}

void title(Pane& pane, Rect rect, const Snapshot& snapshot) {
  if (snapshot.title.empty()) {
    pane.text(rect, "No board or twin", {Font::body, palette::muted});
    return;
  }
  if (pane.text_width(snapshot.title, Font::strong) > rect.width) {
    pane.tip(rect, snapshot.title);
  }
  const SourceLook source = look_of(snapshot);
  pane.text(rect.cut_top(headline_height), snapshot.title, {Font::strong});
  icon_text(pane, rect, source.icon, source.color, source.name, {Font::small, palette::muted});
}

std::optional<Shown> workspace_switch(Pane& pane, Rect row, std::optional<Shown> shown) {
  std::optional<Shown> clicked;
  pane.fill(row, palette::surface, 6);
  float spare = row.width;
  for (const char* name : workspace_names) {
    spare -= pane.text_width(name, Font::small);
  }
  for (int number = 0; number < std::ssize(workspace_names); ++number) {
    const char* name = workspace_names[number];
    const auto workspace = static_cast<Shown>(number);
    const std::string tip = fmt::format("{} (Ctrl+{})", name, number + 1);
    const float width = pane.text_width(name, Font::small) + spare / workspace_names.size();
    if (button(pane, row.cut_left(width),
               {.name = name,
                .label = name,
                .tip = tip,
                .look = workspace == shown ? Look::selected : Look::flat})) {
      clicked = workspace;
    }
  }
  return clicked;
}

void figure(Pane& pane, Rect rect, const char* name, std::string_view value, Rgb color) {
  caption(pane, rect.cut_top(caption_height), name);
  pane.text(rect, value, {Font::strong, color});
}

void status(Pane& pane, Rect rect, const BoardState& state) {
  const Status words = status_of(state);
  if (pane.text_width(words.detail, Font::small) > rect.width) {
    pane.tip(rect, words.headline + "\n" + words.detail);
  }
  pane.text(rect.cut_top(headline_height), words.headline, {Font::strong});
  pane.text(rect, words.detail, {Font::small, palette::muted});
}

void fault_count(Pane& pane, const Rect& rect, const char* name, int count, const char* tip) {
  figure(pane, rect, name, std::to_string(count), count > 0 ? palette::bad : palette::text);
  pane.tip(rect, tip);
}

// In a narrow window, counts of nothing give way to the status.
void trust(Pane& pane, Rect& rest, const Snapshot& snapshot) {
  constexpr float room_for_all = 460;
  if (snapshot.faults &&
      (rest.width >= room_for_all || snapshot.faults->strays + snapshot.faults->contacts > 0)) {
    fault_count(pane, rest.cut_right(46, 10), "STRAYS", snapshot.faults->strays,
                "Moves on which a robot strayed from its line.");
    fault_count(pane, rest.cut_right(64, 10), "CONTACTS", snapshot.faults->contacts,
                "Times that two robots touched.");
  }
  const Rect rect = rest.cut_right(snapshot.true_poses ? 42 : 78);
  if (snapshot.true_poses) {
    figure(pane, rect, "POSES", "True", palette::good);
    pane.tip(rect, "The twin knows exactly where each robot is, and that is what you see.");
  } else {
    figure(pane, rect, "POSES", "Estimated", palette::warning);
    pane.tip(rect,
             "The board reports only the fields that robots leave and reach. Their way in "
             "between is estimated.");
  }
}

}  // namespace

void progress_cells(Pane& pane, const Rect& rect, const Progress& progress, Font font) {
  for (int number = 1; number <= registers_per_round; ++number) {
    const Rect cell = rect.column(number - 1, registers_per_round, 4);
    const Turn turn = turn_of(progress, number);
    const bool played = turn == Turn::played;
    const Rgb under_way = mixed(palette::surface, palette::accent, 0.2F);
    pane.fill(cell, played ? palette::accent : palette::surface, 4);
    if (turn == Turn::current) {
      pane.fill(cell, under_way, 4);
      pane.outline(cell, palette::accent, 4);
    }
    const Rgb ink_color = turn == Turn::current ? palette::text : palette::muted;
    pane.text(cell, std::to_string(number),
              {font, played ? palette::panel : ink_color, Align::centre});
  }
}

HeaderRoom header_start(Pane& pane, std::optional<Shown> shown) {
  Rect rest = pane.area();
  pane.fill(pane.area().cut_bottom(1), palette::raised);
  rest.cut_left(8);
  rest.cut_right(16);
  Rect corner = rest.cut_left(304).inset(0, 3);
  const Rect menu = corner.cut_top(23, 2);
  const auto clicked = workspace_switch(pane, corner.cut_top(24), shown);
  if (shown) {
    divider(pane, rest.cut_left(21).inset(0, 8));
  }
  return {menu, rest, clicked};
}

void source_title(Pane& pane, Rect& rest, const Snapshot& snapshot) {
  const float width = std::clamp(pane.area().width / 4 - 130, 172.0F, 320.0F);
  title(pane, rest.cut_left(width).inset(0, 8), snapshot);
  divider(pane, rest.cut_left(21).inset(0, 8));
}

void match_header(Pane& pane, Rect rest, const Snapshot& snapshot) {
  const Progress& progress = snapshot.state.progress;
  rest = rest.inset(0, 8);
  figure(pane, rest.cut_left(48, 12), "ROUND",
         progress.round > 0 ? std::to_string(progress.round) : "–", palette::text);
  Rect registers = rest.cut_left(126);
  caption(pane, registers.cut_top(caption_height, 3), "REGISTER");
  progress_cells(pane, registers, progress, Font::tiny);
  divider(pane, rest.cut_left(25));
  trust(pane, rest, snapshot);
  divider(pane, rest.cut_right(25));
  if (const int seconds = snapshot.state.lineup.attendance.timer_s; seconds > 0) {
    figure(pane, rest.cut_left(44, 8), "TIMER", std::to_string(seconds) + " s",
           timer_color(seconds));
  }
  status(pane, rest, snapshot.state);
}

}  // namespace rally
