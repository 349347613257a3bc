#include "viewer/panels/transcript_list.hpp"

#include <algorithm>

#include "host/agents/transcript.hpp"
#include "host/telemetry/names.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr Rgb sent_color = palette::accent;
constexpr Rgb answered_color = palette::good;

void copy(std::span<const Reasoning::Line> lines) {
  std::string all;
  for (const Reasoning::Line& line : lines) {
    all += (line.from_agent ? "> " : "  ") + line.text + '\n';
  }
  ImGui::SetClipboardText(all.c_str());
}

std::string summary_of(const TranscriptPassage& passage) {
  const auto answered =
      static_cast<int>(std::ranges::count_if(passage.lines, &Reasoning::Line::from_agent));
  const auto all = static_cast<int>(passage.lines.size());
  if (answered > 0 && answered < all) {
    return "asked " + counted(answered, "time");
  }
  return (all > 1 ? std::to_string(all) + " " : "") +
         (answered > 0 ? "from the agent" : "to the agent");
}

// Dear ImGui remembers that by the type, so it lasts from round to round. True if it is unfolded.
bool passage_row(Pane& pane, Rect row, const TranscriptPassage& passage, int number) {
  const bool is_error = passage.type == "error";
  const std::string type(passage.type.empty() ? "other text" : passage.type);
  const auto key = static_cast<ImGuiID>(std::hash<std::string>{}(type));
  ImGuiStorage& folds = *ImGui::GetStateStorage();
  bool unfolded = folds.GetBool(key, is_error || type == "program" || passage.type.empty());
  if (button(pane, row.inset(-4, 0), {.name = "passage", .number = number})) {
    unfolded = !unfolded;
    folds.SetBool(key, unfolded);
  }
  pane.text(
      row.cut_right(130, 4), summary_of(passage),
      {Font::small, passage.lines.front().from_agent ? answered_color : sent_color, Align::right});
  pane.text(row.cut_left(14, 4), unfolded ? icon::minus : icon::plus, {Font::tiny, palette::muted});
  pane.text(row, type, {Font::small, is_error ? palette::bad : palette::text});
  return unfolded;
}

void whole_line(Pane& pane, Rect& rest, const Reasoning::Line& line) {
  constexpr float indent = 12;
  Rect place = rest.cut_top(pane.paragraph_height(line.text, Font::small, rest.width - indent), 6);
  pane.fill(place.cut_left(indent).middle(2, place.height),
            line.from_agent ? answered_color : sent_color);
  pane.paragraph(place, line.text, Font::small, palette::paper);
}

}  // namespace

void transcript_list(Pane& pane, Rect& rest, std::span<const Reasoning::Line> lines) {
  rest.cut_top(6);
  Rect head = rest.cut_top(28, 2);
  if (button(pane, head.cut_right(64, 6).inset(0, 2),
             {.name = "copy lines",
              .label = "Copy",
              .tip = "All of these lines, with > before the program's own",
              .look = Look::framed})) {
    copy(lines);
  }
  heading(pane, head, "SENT AND ANSWERED");
  int number = 0;
  for (const TranscriptPassage& passage : passages_of(lines)) {
    const Rect row = rest.cut_top(22, 2);
    if (is_gap(passage.lines.front())) {
      pane.text(row, passage.lines.front().text, {Font::small, palette::muted, Align::centre});
    } else if (passage_row(pane, row, passage, number++)) {
      for (const Reasoning::Line& line : passage.lines) {
        whole_line(pane, rest, line);
      }
    }
  }
}

}  // namespace rally
