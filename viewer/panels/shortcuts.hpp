// What the keyboard can ask for, and the one table of keys from which the window's keys, the help
// and the hints in the menu all follow.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "viewer/panels/shown.hpp"

namespace rally {

enum class Shortcut {
  play,
  previous_register,
  next_register,
  previous_move,
  next_move,
  previous_round,
  next_round,
  faster,
  slower,
  start,
  end,
  reset_view,
  spectator_camera,  // and the next five, in the order of `CameraKind`
  top_camera,
  free_camera,
  chase_camera,
  on_board_camera,
  director_camera,
  present,
  trails,
  paths_ahead,
  mute,
  other_tab,
  help,
  close_help,
  other_workspace,
  show_match,  // and the next four, in the order of `Shown`
  show_plots,
  show_network,
  show_tuning,
  show_editor,
  new_match,
  undo,
  redo,
  turn_brush,
  eyedropper,
  eraser,
  move_view,
  tilt_view,
  look_north,  // and the next three, in the order of `Direction`
  look_east,
  look_south,
  look_west,
  try_board,
  save_file_as,
  confirm,
  open_file,
  save_file,
  close_file,
  quit,
  larger,
  smaller,
  monitor_scale,
};

struct KeyRow {
  // As on the keyboard, such as "Ctrl+Shift+Z", and several with ", " between them.
  std::string_view keys;
  // Empty for a second key for something, which the help does not list.
  std::string_view effect;
  // One for each key. None for the mouse, and for characters that a panel reads itself.
  std::vector<Shortcut> shortcuts;
  bool repeats = false;  // while the key is held
};

struct KeyGroup {
  const char* heading;
  std::vector<KeyRow> rows;
};

// What the help lists in a workspace.
std::vector<const KeyGroup*> key_groups_of(Shown shown, bool programming = false);

// The workspace's own groups come first, so it may give a key another meaning than the match does.
// Shift counts only where the table has the key with it.
std::optional<Shortcut> shortcut_for(std::string_view key, Shown shown, bool repeated = false);

// The first key for it, or nothing.
std::string_view key_for(Shortcut shortcut, Shown shown);

}  // namespace rally
