#include "viewer/panels/shortcuts.hpp"

#include <algorithm>

namespace rally {
namespace {

using enum Shortcut;

constexpr bool repeats = true;

const KeyGroup window_keys{"WINDOW",
                           {{"Ctrl+N", "New match", {new_match}},
                            {"Ctrl+O", "Open a file", {open_file}},
                            {"Ctrl+S", "Save", {save_file}},
                            {"Ctrl+W", "Close, for the start screen", {close_file}},
                            {"Ctrl+Q", "Quit", {quit}},
                            {"W", "The next workspace", {other_workspace}},
                            {"Ctrl+1 to 5", "That workspace"},
                            {"Ctrl+1, Ctrl+2, Ctrl+3, Ctrl+4, Ctrl+5",
                             "",
                             {show_match, show_plots, show_network, show_tuning, show_editor}},
                            {"Ctrl++, Ctrl+-", "Larger, smaller", {larger, smaller}},
                            {"Ctrl+=", "", {larger}},
                            {"Ctrl+0", "Automatic size", {monitor_scale}},
                            {"Ctrl+M", "Sound on or off", {mute}},
                            {"H, F1", "This help", {help, help}},
                            {"Esc, Enter", "", {close_help, confirm}},
                            {"Ctrl+Z, Ctrl+Y, Ctrl+Shift+Z", "", {undo, redo, redo}, repeats}}};

const KeyGroup time_keys{
    "TIME",
    {{"Space", "Play or pause", {play}},
     {"Left, Right", "Step by register", {previous_register, next_register}, repeats},
     {"With Shift", "Step by move"},
     {"Shift+Left, Shift+Right", "", {previous_move, next_move}, repeats},
     {"PgUp, PgDn", "Step by round", {previous_round, next_round}, repeats},
     {"Up, Down", "Faster, slower", {faster, slower}},
     {"Home", "To the start", {start}},
     {"End", "To the end, or to now", {end}}}};

const KeyGroup view_keys{"VIEW",
                         {{"Drag", "Circle the board"},
                          {"Right drag", "Slide the board"},
                          {"Wheel", "Zoom"},
                          {"Click", "Details"},
                          {"R", "Reset the view", {reset_view}},
                          {"F2 to F7", "Cameras"},
                          {"F2, F3, F4", "", {spectator_camera, top_camera, free_camera}},
                          {"F5, F6, F7", "", {chase_camera, on_board_camera, director_camera}},
                          {"W A S D, Q E", "Fly the free camera"},
                          {"F11", "Present", {present}},
                          {"T", "Trails", {trails}},
                          {"P", "Paths ahead", {paths_ahead}},
                          {"Tab", "The side panel's next tab", {other_tab}}}};

const KeyGroup program_keys{"PROGRAM",
                            {{"1 to 9, 0, -", "Place a card"},
                             {"Backspace", "Take it back"},
                             {"Delete", "Take all back"},
                             {"I", "A hint"},
                             {"Left, Right", "Choose a register"},
                             {"F", "Facing"},
                             {"D", "Power down"},
                             {"U", "Free register first"},
                             {"Enter", "Confirm"}}};

const KeyGroup option_keys{"OPTION CARDS",
                           {{"M", "Use on the register"},
                            {"O", "Choose a card"},
                            {"X", "Switch it on or off"},
                            {"Y", "Trade it for damage"},
                            {"G", "Lose it first"},
                            {"N, N", "New hand"},
                            {"A", "Radio target"},
                            {"E", "Repair or option card"}}};

const KeyGroup seat_keys{"AT THE PC",
                         {{"S", "Show my cards"},
                          {"C", "Cover them"},
                          {"N", "Someone else first"},
                          {"V", "Watch the last round"},
                          {"Q, Q", "Leave"},
                          {"B", "Come back"},
                          {"Drag", "Circle the board"},
                          {"Wheel", "Zoom"}}};

const KeyGroup plot_keys{"PLOTS",
                         {{"Wheel", "Zoom all plots"},
                          {"Drag", "Slide them"},
                          {"Click", "Go to that moment"},
                          {"Tab", "Plots or summary"},
                          {"R", "Reset the 3D view"}}};

const KeyGroup bench_keys{"BENCH",
                          {{"Ctrl+Z, Ctrl+Y", "Undo, redo"},
                           {"Tab", "Parameters or World"},
                           {"Space", "Play the worst run"},
                           {"Left, Right", "Its previous and next move"},
                           {"Esc", "Back to all paths"},
                           {"Drag", "Circle the floor"},
                           {"Right drag", "Slide the floor"},
                           {"Wheel", "Zoom"},
                           {"R", "Reset the view"}}};

const KeyGroup editor_keys{"EDITOR",
                           {{"Drag", "Paint"},
                            {"Right click", "Erase"},
                            {"R", "Turn the brush or tile", {turn_brush}},
                            {"I", "Pick the brush up", {eyedropper}},
                            {"E", "Eraser", {eraser}},
                            {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
                            {"Ctrl+Shift+S", "Save as", {save_file_as}},
                            {"F5", "Try it now", {try_board}},
                            {"Tab", "Checks or Generate"}}};

const KeyGroup editor_view_keys{
    "VIEW",
    {{"Wheel", "Zoom"},
     {"Middle drag", "Slide the board"},
     {"Arrows", "Slide the board"},
     {"Up, Right, Down, Left", "", {look_north, look_east, look_south, look_west}, repeats},
     {"M", "Move with the left button", {move_view}},
     {"V", "From above, or in 3D", {tilt_view}},
     {"Home", "Show the whole board", {reset_view}}}};

struct Binding {
  std::string_view key;
  Shortcut shortcut;
  bool repeats;
};

std::vector<Binding> bindings_in(Shown shown) {
  std::vector<const KeyGroup*> groups = key_groups_of(shown);
  std::ranges::copy(key_groups_of(Shown::match), std::back_inserter(groups));
  std::vector<Binding> bindings;
  for (const KeyGroup* group : groups) {
    for (const KeyRow& row : group->rows) {
      std::string_view rest = row.keys;
      for (const Shortcut shortcut : row.shortcuts) {
        const std::string_view key = rest.substr(0, rest.find(", "));
        bindings.push_back({key, shortcut, row.repeats});
        rest.remove_prefix(std::min(rest.size(), key.size() + 2));
      }
    }
  }
  return bindings;
}

}  // namespace

std::vector<const KeyGroup*> key_groups_of(Shown shown, bool programming) {
  if (programming) {
    return {&program_keys, &option_keys, &seat_keys, &window_keys};
  }
  switch (shown) {
    case Shown::plots:
      return {&plot_keys, &time_keys, &window_keys};
    case Shown::tuning:
      return {&bench_keys, &window_keys};
    case Shown::editor:
      return {&editor_keys, &editor_view_keys, &window_keys};
    default:
      return {&time_keys, &view_keys, &window_keys};
  }
}

std::optional<Shortcut> shortcut_for(std::string_view key, Shown shown, bool repeated) {
  const std::vector<Binding> bindings = bindings_in(shown);
  auto found = std::ranges::find(bindings, key, &Binding::key);
  constexpr std::string_view shift = "Shift+";
  if (const std::size_t place = key.find(shift);
      found == bindings.end() && place != std::string_view::npos) {
    found = std::ranges::find(bindings, std::string(key).erase(place, shift.size()), &Binding::key);
  }
  if (found == bindings.end() || (repeated && !found->repeats)) {
    return std::nullopt;
  }
  return found->shortcut;
}

std::string_view key_for(Shortcut shortcut, Shown shown) {
  for (const Binding& binding : bindings_in(shown)) {
    if (binding.shortcut == shortcut && shortcut_for(binding.key, shown) == shortcut) {
      return binding.key;
    }
  }
  return {};
}

}  // namespace rally
