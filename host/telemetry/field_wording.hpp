// The fields of any message in words: "Red · at 3,4 · heading north". Within a field, what is
// zero, false or absent is left out.
#pragma once

#include <fmt/core.h>

#include <string>

#include "firmware/protocol/battery_level.hpp"
#include "firmware/protocol/flag_messages.hpp"
#include "firmware/protocol/lineup.hpp"
#include "host/telemetry/names.hpp"
#include "host/telemetry/reflection.hpp"

namespace rally {

// "parking", "tile 1,2", "host 0,3 W".
std::string address_text(const Address& address);

class FieldWording {
 public:
  template <class Message>
  std::string of_message(const Message& message) {
    // Among many, the flags that are off would only be in the way.
    constexpr bool few = reflection::member_count<Message>() <= 2;
    std::string text;
    reflection::for_each_member(message,
                                [&]<class Value>(std::string_view name, const Value& value) {
                                  if constexpr (std::is_same_v<Value, bool> && few) {
                                    join(text, " · ", (value ? "" : "not ") + spaced(name));
                                  } else {
                                    join(text, " · ", field(name, value));
                                  }
                                });
    return text;
  }

  // That the words so far have named.
  [[nodiscard]] Seats seats() const { return seats_; }

 private:
  static void join(std::string& text, std::string_view joint, const std::string& more);
  static std::string spaced(std::string_view name);
  static std::string labelled(std::string_view name, const std::string& value);
  static bool holds_a_seat(std::string_view name);
  std::string seat(Seat seat);

  static std::string field(std::string_view name, bool flag) { return flag ? spaced(name) : ""; }

  template <class Value>
  std::string field(std::string_view name, const std::optional<Value>& value) {
    return value ? field(name, *value) : "";
  }

  template <class Value>
  std::string field(std::string_view name, const Value& value) {
    if constexpr (std::is_same_v<Value, Seat>) {
      return labelled(name, holds_a_seat(name) ? seat(value) : words(value));
    } else {
      return labelled(name, words(value));
    }
  }

  static std::string words(Point at);
  static std::string words(TilePoint at) { return words(Point{at.x, at.y}); }
  static std::string words(const Address& address) { return address_text(address); }
  static std::string words(std::uint64_t bits) { return fmt::format("{:#x}", bits); }
  static std::string words(const PlayerName& name);
  static std::string words(Registers registers);
  static std::string words(BatteryLevel level);
  static std::string words(Parameter parameter);
  static std::string words(Option option) { return std::string(option_name(option)); }
  static std::string words(Action action);
  static std::string words(Card card);
  static std::string words(const Instruction& instruction);
  static std::string words(Motion motion);
  std::string words(Seats seats);

  template <class Value>
  std::string words(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      const std::string_view name = reflection::enumerator_name(value);
      return name.empty() ? std::to_string(static_cast<int>(value)) : spaced(name);
    } else if constexpr (std::is_integral_v<Value>) {
      return std::to_string(value);
    } else if constexpr (requires { value.begin(); }) {
      return list(value);
    } else {
      return parts(value);
    }
  }

  // An empty place counts, unless only such follow.
  std::string list(const auto& items) {
    std::string text;
    std::size_t needed = 0;
    for (const auto& item : items) {
      const std::string more = words(item);
      join(text, "; ", more.empty() ? "–" : more);
      needed = more.empty() ? needed : text.size();
    }
    return text.substr(0, needed);
  }

  std::string parts(const auto& object) {
    std::string text;
    reflection::for_each_member(object,
                                [&]<class Value>(std::string_view name, const Value& value) {
                                  if constexpr (std::is_integral_v<Value>) {
                                    if (value == Value{} && !holds_a_seat(name)) {
                                      return;
                                    }
                                  }
                                  join(text, ", ", field(name, value));
                                });
    return text.empty() ? text : "(" + text + ")";
  }

  Seats seats_;
};

}  // namespace rally
