#include "viewer/panels/play/play_keys.hpp"

#include <imgui.h>

#include <cctype>

namespace rally {
namespace {

using Kind = Gesture::Kind;

Gesture on_letter(char letter, const ProgramEditor& editor) {
  if (const std::size_t card = card_keys.find(letter); card != std::string_view::npos) {
    return {Kind::pick, static_cast<int>(card)};
  }
  const int option = editor.option_cursor();
  if (letter == 'y' && editor.choices().options.count > 0) {
    constexpr int trades = static_cast<int>(Trade::at_once) + 1;
    return {Kind::trade, option, (static_cast<int>(editor.option(option).trade) + 1) % trades};
  }
  const std::array<std::pair<char, Gesture>, 14> keys{{{'i', {Kind::hint}},
                                                       {'f', {Kind::turn}},
                                                       {'d', {Kind::power_down}},
                                                       {'e', {Kind::wrench}},
                                                       {'m', {Kind::vary, editor.cursor()}},
                                                       {'u', {Kind::free_first, editor.cursor()}},
                                                       {'o', {Kind::next_option}},
                                                       {'x', {Kind::switch_option, option}},
                                                       {'g', {Kind::lose_first, option}},
                                                       {'a', {Kind::radio_target}},
                                                       {'n', {Kind::recompile}},
                                                       {'c', {Kind::hide}},
                                                       {'v', {Kind::look_back}},
                                                       {'q', {Kind::leave}}}};
  for (const auto& [key, gesture] : keys) {
    if (key == letter) {
      return gesture;
    }
  }
  return {};
}

Gesture on_hand(const InputFrame& input, char letter, const ProgramEditor& editor) {
  if (input.shortcut == Shortcut::confirm) {
    return {Kind::confirm};
  }
  if (input.shortcut == Shortcut::previous_register || input.shortcut == Shortcut::next_register) {
    return {Kind::step_cursor, input.shortcut == Shortcut::next_register ? 1 : -1};
  }
  if (input.edit_key && input.edit_key->key == ImGuiKey_Backspace) {
    return {Kind::take_back, editor.cursor()};
  }
  if (input.edit_key && input.edit_key->key == ImGuiKey_Delete) {
    return {Kind::clear};
  }
  return on_letter(letter, editor);
}

// Not Enter, which the player before may press twice.
Gesture on_cover(char letter) {
  if (letter == 's') {
    return {Kind::show};
  }
  if (letter == 'n') {
    return {Kind::other_person};
  }
  return {letter == 'v' ? Kind::look_back : Kind::none};
}

}  // namespace

Gesture gesture_for(const InputFrame& input, const PlayDesk& desk, Seats away) {
  const int plain = input.character < 0x80 ? static_cast<int>(input.character) : 0;
  const auto letter = static_cast<char>(std::tolower(plain));
  if (letter == 'b' && away.any()) {
    return {Kind::come_back, *away};
  }
  switch (desk.screen()) {
    case PlayDesk::Screen::hand:
      return on_hand(input, letter, *desk.editor());
    case PlayDesk::Screen::cover:
      return on_cover(letter);
    case PlayDesk::Screen::offer:
      return {input.shortcut == Shortcut::confirm ? Kind::catch_up : Kind::none};
    default:
      return {};
  }
}

}  // namespace rally
