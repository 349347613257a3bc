// A JSON value that knows where it stands in its file. Each accessor checks what it reads, and
// throws std::invalid_argument with the line, the key and the cause.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "host/files/input.hpp"

namespace rally {

class JsonValue {
 public:
  static JsonValue parse(const std::string& text);

  [[nodiscard]] bool is_null() const { return kind_ == Kind::null; }
  [[nodiscard]] bool is_list() const { return kind_ == Kind::list; }
  [[nodiscard]] bool is_object() const { return kind_ == Kind::object; }
  [[nodiscard]] bool is_number() const { return kind_ == Kind::number; }

  [[nodiscard]] bool boolean() const;
  [[nodiscard]] double number() const;
  [[nodiscard]] int integer() const;
  [[nodiscard]] int integer(int lowest, int highest) const;
  [[nodiscard]] const std::string& text() const;
  // Which of `words` this is, in any letter case.
  [[nodiscard]] std::size_t choice(std::span<const std::string_view> words) const;
  [[nodiscard]] std::span<const JsonValue> items() const;
  // The two items of a list; `shape` shows the user what they should be.
  [[nodiscard]] std::span<const JsonValue> pair(std::string_view shape) const;

  // Of an object, each with its `key`.
  [[nodiscard]] std::span<const JsonValue> members() const;
  [[nodiscard]] const std::string& key() const { return key_; }

  // Keys match in any letter case. A member that is null counts as missing.
  [[nodiscard]] const JsonValue* find(std::string_view key) const;
  [[nodiscard]] const JsonValue& member(std::string_view key) const;
  // Empty if the member is missing.
  [[nodiscard]] std::span<const JsonValue> items_of(std::string_view key) const;
  // Refuses any other key, and any key that is there twice.
  void allow_keys(const std::vector<std::string_view>& keys) const;

  [[nodiscard]] std::string place() const;
  [[noreturn]] void fail(std::string_view cause) const;

  // Runs `use`, and names this value's place in any bad input that it finds.
  template <class Use>
  auto blame(const Use& use) const {
    return within(place(), use);
  }

 private:
  class Builder;
  enum class Kind { null, boolean, number, text, list, object };

  void expect(Kind kind, std::string_view wanted) const;
  [[nodiscard]] std::string shown() const;

  Kind kind_ = Kind::null;
  int line_ = 0;
  int column_ = 0;
  double number_ = 0;
  std::string text_;
  std::string key_;  // for an item of a list, that of the list
  std::vector<JsonValue> children_;
};

// `text` as a JSON string, with its quotes.
std::string json_string(std::string_view text);

}  // namespace rally
