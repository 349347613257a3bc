// What all readers of users' files share: a bounded read, words compared as people type them, and
// errors that gather their place on the way out.
#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <string_view>

namespace rally {

inline constexpr std::size_t max_input_bytes = 8 << 20;
inline constexpr std::size_t max_nesting = 16;

template <class... Arguments>
[[noreturn]] void refuse(fmt::format_string<Arguments...> cause, Arguments&&... arguments) {
  throw std::invalid_argument(fmt::format(cause, std::forward<Arguments>(arguments)...));
}

// Runs `read`, and puts `place` before the message of any bad input that it finds.
template <class Read>
auto within(std::string_view place, const Read& read) {
  try {
    return read();
  } catch (const std::invalid_argument& error) {
    refuse("{}: {}", place, error.what());
  }
}

// A file as it is.
std::string read_bytes(const std::string& file);

// The text of a file, without its byte-order mark.
std::string read_input(const std::string& file);

std::string_view trimmed(std::string_view text);

// Trimmed and in lower case.
std::string plain_word(std::string_view text);

// In quotes for a message, shortened and without control characters.
std::string excerpt(std::string_view text);

}  // namespace rally
