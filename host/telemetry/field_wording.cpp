#include "host/telemetry/field_wording.hpp"

#include <algorithm>

#include "firmware/protocol/parameters.hpp"

namespace rally {

std::string address_text(const Address& address) {
  const std::string place = place_text({address.tile.x, address.tile.y});
  switch (address.kind) {
    case Address::Kind::tile:
      return "tile " + place;
    case Address::Kind::host:
      return fmt::format("host {} {}", place, direction_letters[index(address.side)]);
    default:
      return "parking";
  }
}

void FieldWording::join(std::string& text, std::string_view joint, const std::string& more) {
  if (!text.empty() && !more.empty()) {
    text += joint;
  }
  text += more;
}

std::string FieldWording::spaced(std::string_view name) {
  std::string text(name == "none" ? "" : name);
  std::ranges::replace(text, '_', ' ');
  return text;
}

// A unit goes from the end of the name to behind the value.
std::string FieldWording::labelled(std::string_view name, const std::string& value) {
  if (value.empty() || name == "seat" || name == "kind") {
    return value;
  }
  const std::size_t last_word = name.rfind('_');
  if (name.ends_with("_ms") || name.ends_with("_s") || name.ends_with("_us")) {
    return fmt::format("{} {} {}", spaced(name.substr(0, last_word)), value,
                       name.substr(last_word + 1));
  }
  return spaced(name) + ' ' + value;
}

// `Seat` is no type of its own.
bool FieldWording::holds_a_seat(std::string_view name) {
  return name == "seat" || name == "winner" || name == "controller" || name == "radio_target";
}

std::string FieldWording::seat(Seat seat) {
  if (seat >= max_robots) {
    return std::to_string(seat);
  }
  seats_.add(seat);
  return std::string(seat_names[seat]);
}

std::string FieldWording::words(Seats seats) {
  std::string text;
  for (const Seat each : seats) {
    join(text, ", ", seat(each));
  }
  return text;
}

std::string FieldWording::words(Point at) {
  return at == Checkpoints::unused ? "" : place_text(at);
}

std::string FieldWording::words(const PlayerName& name) {
  return name.front() == 0 ? "" : '"' + player_name({.names = {name}}, 0) + '"';
}

std::string FieldWording::words(Registers registers) {
  std::string text;
  for (int number = 1; number <= registers_per_round; ++number) {
    join(text, "+", registers.has(number) ? std::to_string(number) : "");
  }
  return text;
}

std::string FieldWording::words(BatteryLevel level) {
  return level.known() ? fmt::format("{:.2f} V", level.millivolts() / 1000.0) : "";
}

std::string FieldWording::words(Parameter parameter) {
  const auto number = static_cast<std::size_t>(parameter);
  return number < parameter_count ? info(parameter).name : std::to_string(number);
}

std::string FieldWording::words(Action action) {
  return action == Action::none ? "" : std::string(action_text(action));
}

std::string FieldWording::words(Card card) {
  return card.rank == 0 ? "" : fmt::format("{} ({})", words(card.action()), card.priority());
}

std::string FieldWording::words(const Instruction& instruction) {
  std::string text = words(instruction.card);
  join(text, " with ", spaced(reflection::enumerator_name(instruction.twist)));
  join(text, " and ", words(instruction.partner));
  return text;
}

std::string FieldWording::words(Motion motion) {
  std::string text = spaced(reflection::enumerator_name(motion.kind));
  join(text, " ", motion.fields > 0 ? std::to_string(motion.fields) : "");
  return text;
}

}  // namespace rally
