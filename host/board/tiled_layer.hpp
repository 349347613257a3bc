// Decodes the cells of a Tiled layer, from any of the ways in which Tiled stores them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace pugi {
class xml_node;
}

namespace rally {

// Exactly `count` cells with their flip flags, row by row from the north-west. Throws
// std::invalid_argument otherwise.
std::vector<std::uint32_t> decode_tiled_layer(const pugi::xml_node& data, std::size_t count);

// A whole number in an attribute or a CSV cell, which may be written as a decimal.
std::uint32_t tiled_number(std::string_view text);

}  // namespace rally
