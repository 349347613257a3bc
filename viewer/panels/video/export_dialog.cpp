#include "viewer/panels/video/export_dialog.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "host/telemetry/names.hpp"
#include "viewer/panels/desktop/toasts.hpp"
#include "viewer/panels/view/camera_menu.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float row_height = 30;
constexpr float gap = 8;

Rect labelled_row(Pane& pane, Rect& rest, std::string_view label) {
  Rect row = rest.cut_top(row_height, gap);
  pane.text(row.cut_left(96), label, {Font::small, palette::muted});
  return row;
}

void camera_rows(Pane& pane, Rect& rest, const BoardState& state, CameraRig& camera) {
  std::vector<std::string> labels(camera_names.size());
  std::ranges::transform(camera_names, labels.begin(), &CameraName::label);
  const CameraChoice now = camera.choice();
  const auto kind = static_cast<int>(now.kind);
  if (const auto clicked = choice(pane, labelled_row(pane, rest, "Camera"), "camera", labels, kind);
      clicked && clicked != kind) {
    camera.choose_or_step(static_cast<CameraKind>(*clicked), state);
  }
  Rect row = labelled_row(pane, rest, "Robot");
  if (follows_a_robot(now.kind)) {
    robot_choice(pane, row.cut_left(8 * 36), state, camera);
  } else {
    pane.text(row, "For the chase and on-board cameras", {Font::small, palette::faint});
  }
}

void time_rows(Pane& pane, Rect& rest, const Snapshot& snapshot, ExportForm& form) {
  constexpr const char* tip = "1:30, r7 for the start of round 7, or r7.3 for its third register";
  Rect row = labelled_row(pane, rest, "From");
  const auto time_field = [&](const char* name, std::string& text, std::string_view hint) {
    const Rect place = row.cut_left(112, 4);
    hinted_field(pane, place, name, 0, text, hint);
    pane.tip(place, tip);
  };
  time_field("from", form.from, "the first round");
  pane.text(row.cut_left(22, 4), "to", {Font::small, palette::muted, Align::centre});
  time_field("to", form.to, snapshot.timeline.growing ? "now" : "the end");
  if (button(pane, row.cut_right(100, 6),
             {.name = "this round", .label = "This round", .look = Look::framed})) {
    form.take_round(snapshot);
  }
  if (button(pane, row.cut_right(100),
             {.name = "all", .label = "All of it", .look = Look::framed})) {
    form.from = form.to = "";
  }
  number_choice(pane, labelled_row(pane, rest, "Speed"), "speed",
                std::array{0.5, 1.0, 2.0, 4.0, 8.0, 16.0}, form.speed,
                [](double speed) { return fmt::format("{}×", speed); });
  number_choice(pane, labelled_row(pane, rest, "Frame rate"), "frame rate", std::array{25, 30, 60},
                form.frames_per_s, [](int rate) { return fmt::format("{} a second", rate); });
}

// True if it can be made.
bool outlook(Pane& pane, const Rect& place, const Snapshot& snapshot, const ExportForm& form) {
  std::string words = "Of the moment at " + clock_text(snapshot.time);
  try {
    if (form.video) {
      const VideoSpan span = form.span(snapshot.timeline);
      words = fmt::format(
          "{} to {} of the match makes a video of {}", clock_text(span.from), clock_text(span.to),
          clock_text(std::chrono::ceil<std::chrono::seconds>((span.to - span.from) / span.speed)));
    }
  } catch (const std::invalid_argument& error) {
    complaint(pane, place, palette::warning, as_sentence(error.what()));
    return false;
  }
  pane.text(place, words, {Font::small, palette::paper});
  return true;
}

}  // namespace

ExportAnswer export_dialog(Pane& pane, const Snapshot& snapshot, ExportForm& form) {
  const bool typing = ImGui::GetIO().WantTextInput;
  Rect rest = dialog_plate(pane, 620, (form.video ? 7 : 4) * (row_height + gap) + 160);
  pane.text(rest.cut_top(32, 8), form.video ? "Export a video" : "Export a picture",
            {Font::strong});
  camera_rows(pane, rest, snapshot.state, form.camera);
  if (form.video) {
    time_rows(pane, rest, snapshot, form);
  }
  number_choice(pane, labelled_row(pane, rest, "Size"), "size", frame_sizes, form.size,
                [](FrameSize size) { return fmt::format("{}×{}", size.width, size.height); });
  number_choice(pane, labelled_row(pane, rest, "Captions"), "captions", std::array{true, false},
                form.captions, [](bool on) { return on ? "Round and scoreboard" : "None"; });
  Rect row = rest.cut_bottom(44);
  const bool valid = outlook(pane, rest, snapshot, form);
  const bool saved = dialog_button(pane, row, "Save…", Look::primary, valid);
  if (dialog_button(pane, row, "Cancel", Look::framed) ||
      (!typing && key_pressed(ImGuiKey_Escape))) {
    return ExportAnswer::cancel;
  }
  const bool entered = valid && !typing && key_pressed(ImGuiKey_Enter);
  return saved || entered ? ExportAnswer::save : ExportAnswer::none;
}

}  // namespace rally
