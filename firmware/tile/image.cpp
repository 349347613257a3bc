#include "firmware/tile/image.hpp"

namespace rally {
namespace {

constexpr std::size_t word_size = 4;

std::uint32_t word_at(std::span<const std::uint8_t> bytes, std::size_t number) {
  std::uint32_t word = 0;
  for (std::size_t byte = word_size; byte > 0; --byte) {
    word = word << 8 | bytes[number * word_size + byte - 1];
  }
  return word;
}

// Half a byte at a time, since a table for whole ones would take 1 KiB.
constexpr auto remainders = [] {
  std::array<std::uint32_t, 16> table{};
  for (std::uint32_t number = 0; number < table.size(); ++number) {
    table[number] = number;
    for (int bit = 0; bit < 4; ++bit) {
      table[number] = table[number] >> 1 ^ ((table[number] & 1) != 0 ? 0xedb88320 : 0);
    }
  }
  return table;
}();

}  // namespace

std::uint32_t crc32(std::span<const std::uint8_t> bytes) {
  std::uint32_t crc = ~0U;
  for (const std::uint8_t byte : bytes) {
    crc ^= byte;
    crc = crc >> 4 ^ remainders[crc & 15];
    crc = crc >> 4 ^ remainders[crc & 15];
  }
  return ~crc;
}

ImageHeader read_header(std::span<const std::uint8_t> bytes) {
  return {
      word_at(bytes, 1), word_at(bytes, 2), {{bytes[12], bytes[13], bytes[14]}, word_at(bytes, 0)}};
}

bool holds_tile_image(std::span<const std::uint8_t> bytes) {
  const ImageHeader header = read_header(bytes);
  return header.mark == tile_mark && header.size > ImageHeader::length &&
         header.size <= bytes.size() &&
         crc32(bytes.first(header.size).subspan(word_size)) == header.version.build;
}

}  // namespace rally
