#include "viewer/panels/shadow_panel.hpp"

#include <algorithm>

#include "viewer/panels/differences.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/lobby/result_card.hpp"
#include "viewer/panels/playback.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float shadow_row_height = 26;
constexpr float legend_height = 18;
constexpr float flag_spacing = 4;

void step_button(Pane& pane, Rect& row, Button spec, std::optional<BoardTime> time,
                 const CommandSink& send) {
  spec.enabled = time.has_value();
  if (button(pane, row.cut_left(26, 4), spec) && time) {
    send(command::SetPaused{true});
    send(command::Seek{*time});
  }
}

std::string legend_of(const Snapshot& snapshot) {
  const std::string& file = snapshot.shadow.other_file;
  return file.empty() ? "Ghosts: a twin that takes the same orders"
                      : "Solid: " + snapshot.title + " · Ghosts: " + file;
}

}  // namespace

void shadow_card(Pane& pane, Spot corner, const Snapshot& snapshot, const CommandSink& send) {
  const ShadowView& shadow = snapshot.shadow;
  if (!shadow.differences) {
    return;
  }
  const std::string legend = legend_of(snapshot);
  const std::string lines = differences_text(differences_at_cursor(snapshot));
  const std::string words = lines.empty() ? shadow.remark : lines.substr(1);
  const float width = std::min(
      std::max(pane.text_width(legend, Font::small), pane.text_width(words, Font::small)) + 2,
      pane.area().width / 2);
  const float words_height = words.empty() ? 0 : pane.paragraph_height(words, Font::small, width);
  Rect card{corner.x, corner.y, std::max(width, 240.0F) + 20,
            shadow_row_height + legend_height + words_height + 14};
  // The result has that corner.
  if (has_result(snapshot.state)) {
    card = pane.area().inset(12, 12).cut_bottom(card.height).cut_right(card.width);
  }
  pane.fill(card, palette::panel, 6);
  pane.outline(card, palette::raised, 6);
  Rect rest = card.inset(10, 6);
  Rect row = rest.cut_top(shadow_row_height);
  step_button(pane, row,
              {.name = "previous difference", .icon = icon::previous, .tip = "Previous difference"},
              previous_difference(snapshot), send);
  step_button(pane, row, {.name = "next difference", .icon = icon::next, .tip = "Next difference"},
              next_difference(snapshot), send);
  const bool none = shadow.differences->empty();
  icon_text(pane, row, none ? icon::check : icon::warning, none ? palette::good : palette::warning,
            tally_text(shadow), {Font::body});
  pane.text(rest.cut_top(legend_height, 2), legend, {Font::small, palette::muted});
  pane.paragraph(rest, words, Font::small, lines.empty() ? palette::text : palette::warning);
  pane.touch(card, "shadow card");
}

// One search for each flag that fits, however many differences there are.
void difference_flags(Pane& pane, const Rect& track, const Snapshot& snapshot) {
  const Timeline& timeline = snapshot.timeline;
  const BoardTime spacing = time_at(timeline, flag_spacing / track.width) + BoardTime(1);
  for (auto rest = differences_between(snapshot.shadow, {}, timeline.end); !rest.empty();
       rest = differences_between(snapshot.shadow, rest.front().time + spacing, timeline.end)) {
    const float x = track.x + track.width * share_of(timeline, rest.front().time);
    const float y = track.bottom();
    pane.fill({x - 1, track.y, 2, track.height}, palette::warning);
    pane.polygon({{x, y - 1}, {x + 4, y + 6}, {x - 4, y + 6}}, palette::warning);
  }
}

}  // namespace rally
