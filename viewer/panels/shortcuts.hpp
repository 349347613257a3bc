// What the keyboard can ask for.
#pragma once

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
  trails,
  paths_ahead,
  other_tab,
  help,
  close_help,
  other_workspace,
  new_match,
  undo,
  redo,
  confirm,
};

}  // namespace rally
