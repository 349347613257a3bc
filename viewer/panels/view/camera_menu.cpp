#include "viewer/panels/view/camera_menu.hpp"

#include "host/telemetry/names.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/view/pop_up.hpp"

namespace rally {
namespace {

// "Director", "Chase: Red".
std::string camera_text(const CameraChoice& choice, const Lineup& lineup) {
  const std::string label = name_of(choice.kind).label;
  return follows_a_robot(choice.kind) ? label + ": " + player_name(lineup, choice.seat) : label;
}

}  // namespace

bool robot_choice(Pane& pane, const Rect& row, const BoardState& state, CameraRig& camera) {
  const CameraChoice now = camera.choice();
  const auto followed = follows_a_robot(now.kind) ? std::optional(now.seat) : std::nullopt;
  int column = 0;
  bool clicked = false;
  for (const Seat seat : all_seats) {
    if (state.table[seat].found &&
        seat_button(pane, row.column(column++, max_robots), seat, followed,
                    player_name(state.lineup, seat), 20, Look::flat)) {
      camera.choose({followed ? now.kind : CameraKind::chase, seat});
      clicked = true;
    }
  }
  return clicked;
}

void camera_menu(Pane& pane, const Rect& rect, const BoardState& state, CameraRig& camera,
                 bool& open) {
  const std::string label = camera_text(camera.choice(), state.lineup);
  const Button spec{
      .name = "cameras", .icon = icon::video, .label = label, .tip = "The camera (F2 to F7)"};
  pop_up(pane, rect, spec, open, 236, camera_names.size() + 2, [&](Pane& list, Rect& rest) {
    for (const CameraName& name : camera_names) {
      const bool chosen = camera.choice().kind == name.kind;
      if (pop_up_entry(list, rest,
                       {.name = name.word,
                        .label = name.label,
                        .key = key_for(shortcut_of(name.kind), Shown::match),
                        .tip = name.help,
                        .on = chosen,
                        .exclusive = true})) {
        if (!chosen) {
          camera.choose_or_step(name.kind, state);
        }
        open = false;
      }
    }
    pop_up_heading(list, rest, "ROBOT TO FOLLOW");
    if (robot_choice(list, rest, state, camera)) {
      open = false;
    }
  });
}

bool perform_camera_key(Shortcut shortcut, const BoardState& state, CameraRig& camera) {
  for (const CameraName& name : camera_names) {
    if (shortcut == shortcut_of(name.kind)) {
      camera.choose_or_step(name.kind, state);
      return true;
    }
  }
  if (shortcut == Shortcut::reset_view) {
    camera.reset();
  }
  return shortcut == Shortcut::reset_view;
}

}  // namespace rally
