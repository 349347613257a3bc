#include "host/files/json_value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace rally {

bool JsonValue::boolean() const {
  expect(Kind::boolean, "true or false");
  return number_ != 0;
}

double JsonValue::number() const {
  expect(Kind::number, "a number");
  return number_;
}

int JsonValue::integer() const {
  if (!is_number() || number_ != std::floor(number_)) {
    fail(fmt::format("expected a whole number, not {}{}", kind_ == Kind::text ? "the text " : "",
                     shown()));
  }
  // Small enough for sums not to overflow.
  if (std::abs(number_) > 1e9) {
    fail(fmt::format("the number {} is far too large", shown()));
  }
  return static_cast<int>(number_);
}

int JsonValue::integer(int lowest, int highest) const {
  const int number = integer();
  if (number < lowest || number > highest) {
    fail(fmt::format("expected a number from {} to {}, not {}", lowest, highest, number));
  }
  return number;
}

const std::string& JsonValue::text() const {
  expect(Kind::text, "text in quotes");
  return text_;
}

std::size_t JsonValue::choice(std::span<const std::string_view> words) const {
  const std::string word = plain_word(text_);
  for (std::size_t number = 0; number < words.size(); ++number) {
    if (word == plain_word(words[number])) {
      return number;
    }
  }
  fail(fmt::format("{} is unknown; use one of {}", shown(), fmt::join(words, ", ")));
}

std::span<const JsonValue> JsonValue::items() const {
  expect(Kind::list, "a list in [ ]");
  return children_;
}

std::span<const JsonValue> JsonValue::pair(std::string_view shape) const {
  if (!is_list() || children_.size() != 2) {
    fail(fmt::format("expected {}, not {}", shape, shown()));
  }
  return children_;
}

std::span<const JsonValue> JsonValue::members() const {
  expect(Kind::object, "an object in { }");
  return children_;
}

const JsonValue* JsonValue::find(std::string_view key) const {
  expect(Kind::object, "an object in { }");
  const std::string wanted = plain_word(key);
  for (const JsonValue& child : children_) {
    if (child.kind_ != Kind::null && plain_word(child.key_) == wanted) {
      return &child;
    }
  }
  return nullptr;
}

const JsonValue& JsonValue::member(std::string_view key) const {
  const JsonValue* found = find(key);
  if (found == nullptr) {
    fail(fmt::format("the key \"{}\" is missing", key));
  }
  return *found;
}

std::span<const JsonValue> JsonValue::items_of(std::string_view key) const {
  const JsonValue* found = find(key);
  return found != nullptr ? found->items() : std::span<const JsonValue>();
}

void JsonValue::allow_keys(const std::vector<std::string_view>& keys) const {
  expect(Kind::object, "an object in { }");
  std::vector<bool> seen(keys.size());
  for (const JsonValue& child : children_) {
    const std::string word = plain_word(child.key_);
    const auto known = std::find_if(keys.begin(), keys.end(),
                                    [&](std::string_view key) { return plain_word(key) == word; });
    if (known == keys.end()) {
      child.fail(fmt::format("unknown key; the keys here are {}", fmt::join(keys, ", ")));
    }
    if (seen[known - keys.begin()]) {
      child.fail("this key is there twice; keep one");
    }
    seen[known - keys.begin()] = true;
  }
}

std::string JsonValue::place() const {
  const std::string position = fmt::format("line {}, column {}", line_, column_);
  return key_.empty() ? position : position + ", " + excerpt(key_);
}

void JsonValue::fail(std::string_view cause) const {
  refuse("{}: {}", place(), cause);
}

void JsonValue::expect(Kind kind, std::string_view wanted) const {
  if (kind_ != kind) {
    fail(fmt::format("expected {}, not {}", wanted, shown()));
  }
}

std::string JsonValue::shown() const {
  switch (kind_) {
    case Kind::null:
      return "null";
    case Kind::boolean:
      return number_ != 0 ? "true" : "false";
    case Kind::number:
      return fmt::format("{}", number_);
    case Kind::text:
      return excerpt(text_);
    case Kind::list:
      return fmt::format("a list of {}", children_.size());
    case Kind::object:
      break;
  }
  return "an object";
}

}  // namespace rally
