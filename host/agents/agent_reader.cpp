// The reading half of agent_protocol.hpp.
#include <algorithm>

#include "host/agents/agent_protocol.hpp"
#include "host/board/rule_words.hpp"
#include "host/files/json_value.hpp"
#include "host/match/match_start.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

constexpr std::size_t most_note_bytes = 1000;
constexpr std::size_t most_measurements = 16;
constexpr std::size_t most_measurement_name_bytes = 40;

void read_flag(const JsonValue& object, std::string_view key, bool& flag) {
  if (const JsonValue* value = object.find(key)) {
    flag = value->boolean();
  }
}

std::uint8_t read_count(const JsonValue& value, int most) {
  return static_cast<std::uint8_t>(value.integer(0, most));
}

Seat read_seat(const JsonValue& value) {
  return static_cast<Seat>(value.integer(1, max_robots) - 1);
}

Point read_place(const JsonValue& value, Point origin) {
  const auto place = value.pair("[x, y]");
  return {origin.x + place[0].integer(-128, 255), origin.y + place[1].integer(-128, 255)};
}

// Its priority, or an entry of the hand.
Card read_card(const JsonValue& value) {
  if (value.is_null()) {
    return {};
  }
  const JsonValue& number = value.is_object() ? value.member("card") : value;
  const int priority = number.integer(10, cards_in_deck * 10);
  if (priority % 10 != 0) {
    number.fail(fmt::format("there is no card {}", priority));
  }
  return {static_cast<std::uint8_t>(priority / 10)};
}

Instruction read_instruction(const JsonValue& value) {
  Instruction instruction{read_card(value)};
  if (!value.is_object()) {
    return instruction;
  }
  value.allow_keys({"card", "action", "twist", "partner"});
  if (const JsonValue* twist = value.find("twist")) {
    const auto first = static_cast<std::size_t>(option_for(all_twists.front()));
    instruction.twist =
        all_twists[twist->choice(std::span(option_keys).subspan(first, all_twists.size()))];
  }
  if (const JsonValue* partner = value.find("partner")) {
    instruction.partner = read_card(*partner);
  }
  return instruction;
}

std::span<const JsonValue> items_up_to(const JsonValue& list, std::size_t most) {
  if (list.items().size() > most) {
    list.fail(fmt::format("expected {} entries at most, not {}", most, list.items().size()));
  }
  return list.items();
}

Registers read_registers(const JsonValue& list) {
  Registers registers;
  for (const JsonValue& number : list.items()) {
    registers.add(number.integer(1, registers_per_round));
  }
  return registers;
}

// What an entry leaves out is as in `held`.
Options read_options(const JsonValue& list, const Options& held) {
  Options options;
  for (const JsonValue& entry : items_up_to(list, max_held_options)) {
    entry.allow_keys({"name", "on", "trade", "used"});
    const auto option = static_cast<Option>(entry.member("name").choice(option_keys));
    HeldOption card = held.holds(option) ? *held.find(option) : HeldOption{option};
    read_flag(entry, "on", card.on);
    if (const JsonValue* trade = entry.find("trade")) {
      card.trade = static_cast<Trade>(trade->choice(trade_words));
    }
    if (const JsonValue* used = entry.find("used")) {
      card.used = read_count(*used, uses_per_option - 1);
    }
    options.add(card);
  }
  return options;
}

void read_settings(const JsonValue& object, Direction& facing, Options& options, Wishes& wishes) {
  if (const JsonValue* letter = object.find("facing")) {
    facing = all_directions[letter->choice(direction_letters)];
  }
  if (const JsonValue* list = object.find("options")) {
    options = read_options(*list, options);
  }
  wishes = {};
  read_flag(object, "power_down", wishes.power_down);
  read_flag(object, "option_card", wishes.option_card);
  if (const JsonValue* list = object.find("free_first")) {
    wishes.free_first = read_registers(*list);
  }
  if (const JsonValue* seat = object.find("radio_target")) {
    wishes.radio_target = read_seat(*seat);
  }
}

Robot read_robot(const JsonValue& entry, Point origin) {
  Robot robot{.presence = static_cast<Presence>(entry.member("state").choice(presence_words)),
              .at = read_place(entry.member("at"), origin),
              .damage = read_count(entry.member("damage"), fatal_damage),
              .locked = read_registers(entry.member("locked")),
              .lives = read_count(entry.member("lives"), 255),
              .checkpoints = read_count(entry.member("checkpoints"), max_checkpoints),
              .archive = read_place(entry.member("archive"), origin),
              .down = entry.member("powered_down").boolean()};
  read_settings(entry, robot.facing, robot.options, robot.wishes);
  if (const JsonValue* seat = entry.find("controller")) {
    robot.controller = read_seat(*seat);
  }
  return robot;
}

}  // namespace

AgentJoin read_join(const JsonValue& message) {
  if (message.member("type").text() != "join") {
    refuse(R"(the first line must be {{"type": "join", "protocol": {}}})", agent_protocol_version);
  }
  if (const int version = message.member("protocol").integer(); version != agent_protocol_version) {
    refuse("this rallytwin speaks protocol {}, not {}", agent_protocol_version, version);
  }
  message.allow_keys({"type", "protocol", "token", "name", "person"});
  AgentJoin join;
  if (const JsonValue* token = message.find("token")) {
    join.token = token->text();
  }
  if (const JsonValue* name = message.find("name")) {
    join.name = trimmed(printable_text(name->text(), max_name_bytes));
  }
  read_flag(message, "person", join.person);
  return join;
}

Choices read_choices(const JsonValue& message, const SeatTurn& turn) {
  message.allow_keys({"type", "turn", "registers", "facing", "options", "power_down", "option_card",
                      "free_first", "radio_target", "keep", "note", "measurements"});
  Choices choices = first_choices(turn);
  if (const JsonValue* list = message.find("registers")) {
    std::size_t slot = 0;
    for (const JsonValue& entry : items_up_to(*list, registers_per_round)) {
      if (!entry.is_null()) {
        choices.program[slot] = read_instruction(entry);
      }
      ++slot;
    }
  }
  read_settings(message, choices.facing, choices.options, choices.wishes);
  if (const JsonValue* card = message.find("keep")) {
    choices.kept = read_card(*card);
  }
  return choices;
}

void read_remarks(const JsonValue& message, Reasoning& reasoning) {
  if (const JsonValue* note = message.find("note")) {
    reasoning.note = printable_text(note->text(), most_note_bytes);
  }
  if (const JsonValue* figures = message.find("measurements")) {
    reasoning.measurements.clear();
    const auto members = figures->members();
    for (const JsonValue& figure : members.first(std::min(members.size(), most_measurements))) {
      reasoning.measurements.push_back(
          {printable_text(figure.key(), most_measurement_name_bytes), figure.number()});
    }
  }
}

OwnSeat read_turn(const JsonValue& message, Point origin) {
  SeatTurn turn{.seat = read_seat(message.member("seat")),
                .round = message.member("round").integer(1, max_round_limit)};
  for (const JsonValue& entry : message.member("robots").items()) {
    turn.robots[read_seat(entry.member("seat"))] = read_robot(entry, origin);
  }
  constexpr std::size_t largest_hand = 11;  // with extra memory and a flywheel
  std::ranges::transform(items_up_to(message.member("hand"), largest_hand),
                         std::back_inserter(turn.hand), read_card);
  std::ranges::transform(items_up_to(message.member("locked"), registers_per_round),
                         turn.locked.begin(), read_card);
  read_flag(message, "must_move_first", turn.must_move_first);
  read_flag(message, "may_face", turn.may_face);
  read_flag(message, "recompiled", turn.recompiled);
  return {turn.seat, turn, read_choices(message.member("draft"), turn)};
}

}  // namespace rally
