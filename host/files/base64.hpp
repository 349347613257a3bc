// Bytes as base64 text, as recordings and Tiled maps hold them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "serial_bridge/link.hpp"

namespace rally {

void append_base64(std::string& text, std::span<const std::uint8_t> bytes);

// Reads up to the padding. None if anything but a digit comes before that.
std::optional<Bytes> bytes_of_base64(std::string_view text);

}  // namespace rally
