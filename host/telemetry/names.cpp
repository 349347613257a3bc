#include "host/telemetry/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "host/files/number_text.hpp"
#include "host/telemetry/listing.hpp"

namespace rally {
namespace {

struct OptionWords {
  std::string_view name;
  std::string_view help;
};

constexpr std::array<OptionWords, option_cards> option_words{{
    {"Extra memory", "One more card every round."},
    {"Recompile",
     "Once a round, return the whole hand and draw as many cards again, for 1 damage."},
    {"Flywheel", "Keep one unused card as an extra for the next round."},
    {"Brakes", "A Move 1 of your choice moves no field."},
    {"Fourth gear", "A Move 3 of your choice moves four fields."},
    {"Reverse gear", "A Back 1 of your choice moves two fields."},
    {"Crab legs", "Combine Move 1 with Left or Right: one step sideways, without turning."},
    {"Dual processor", "Combine Move 1 with Left or Right: one field forward, then the turn."},
    {"Mechanical arm",
     "Takes the next checkpoint from one of the four fields beside it as a register ends. A wall "
     "blocks it."},
    {"Ram", "1 damage to a robot that it drives into, once a card."},
    {"Gyro", "Belts and gears do not turn it."},
    {"Double laser", "The front laser does 2 damage."},
    {"High-power laser",
     "The front laser passes one wall and one robot, and damages that robot too."},
    {"Rear laser", "A second, plain beam backwards."},
    {"Turbo blaster",
     "Instead of the laser: 1 damage and a push of one field. It lasts for three rounds in which "
     "it is on."},
    {"Pressure beam", "Instead of the laser: pushes the target one field away, without damage."},
    {"Tractor beam",
     "Instead of the laser: pulls the target one field nearer, without damage. At a robot on the "
     "next field the laser fires."},
    {"Radio control",
     "Instead of the laser: a robot up to six fields ahead, even behind walls and robots, runs "
     "your cards for the rest of the round."},
    {"Scrambler",
     "Instead of the laser: the target's next card is replaced from the deck. In register 5 the "
     "laser fires."},
    {"Ablative coat", "Absorbs three damage, and is then given up."},
    {"Power-down shield", "While powered down, each side stops one damage a register."},
    {"Superior archive", "Re-enters without the 2 damage."},
    {"Circuit breaker", "With 3 or more damage as a round ends, powers down for the next."},
}};

bool is_control(unsigned char byte) {
  return byte < 0x20 || byte == 0x7f;
}

}  // namespace

std::string player_name(const Lineup& lineup, Seat seat) {
  const PlayerName& bytes = lineup.names[seat];
  std::string name(bytes.begin(), std::ranges::find(bytes, 0));
  std::ranges::replace_if(name, is_control, '?');
  return name.empty() ? std::string(seat_names[seat]) : name;
}

PlayerName checked_name(std::string_view text) {
  if (std::ranges::any_of(text, is_control)) {
    throw std::invalid_argument("a player's name cannot hold a control character");
  }
  if (text.size() > max_name_bytes) {
    throw std::invalid_argument(fmt::format(
        "the name '{}' is too long: it has room for {} plain letters, and an accented one counts "
        "as two",
        text, max_name_bytes));
  }
  PlayerName name{};
  std::ranges::copy(text, name.begin());
  return name;
}

std::string_view option_name(Option option) {
  return option_words[static_cast<std::size_t>(option)].name;
}

std::string_view option_help(Option option) {
  return option_words[static_cast<std::size_t>(option)].help;
}

std::string clock_text(BoardTime time) {
  const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(time).count();
  if (seconds < 3600) {
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  }
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string place_text(Point at) {
  return fmt::format("{},{}", int{at.x}, int{at.y});
}

std::optional<Point> typed_place(std::string_view text) {
  const auto pair = number_pair(text, ',');
  if (!pair) {
    return std::nullopt;
  }
  const Point at{pair->first, pair->second};
  return at.x == pair->first && at.y == pair->second ? std::optional(at) : std::nullopt;
}

std::string tile_name(TilePoint tile, bool parking) {
  return (parking ? "Parking tile " : "Tile ") + place_text({tile.x, tile.y});
}

std::string_view compass_text(Direction direction) {
  return std::array{"north", "east", "south", "west"}[index(direction)];
}

std::string registers_text(Registers registers) {
  std::vector<std::string> numbers;
  for (int number = 1; number <= registers_per_round; ++number) {
    if (registers.has(number)) {
      numbers.push_back(std::to_string(number));
    }
  }
  return (numbers.size() == 1 ? "register " : "registers ") + listed_with_and(numbers);
}

std::string counted(int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string_view action_text(Action action) {
  constexpr std::array names{"", "U-turn", "Left", "Right", "Back", "Move 1", "Move 2", "Move 3"};
  return names[static_cast<std::size_t>(action)];
}

}  // namespace rally
