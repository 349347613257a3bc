// Tile images for tests, as the bytes of a .bin file.
#pragma once

#include <cstring>
#include <string>

#include "firmware/chips/flash_layout.hpp"
#include "firmware/rules/random.hpp"
#include "firmware/tile/image.hpp"

namespace rally {

// Gives it a header that fits.
inline std::string stamped(std::string file, std::uint8_t major, std::uint32_t mark = tile_mark) {
  char* header = &file[lpc_flash::application.start];
  const auto size = static_cast<std::uint32_t>(file.size() - lpc_flash::application.start);
  const std::array<std::uint32_t, 3> words{mark, size, major};
  std::memcpy(header + 4, words.data(), sizeof words);
  const std::uint32_t sum = crc32({reinterpret_cast<const std::uint8_t*>(header + 4), size - 4});
  std::memcpy(header, &sum, sizeof sum);
  return file;
}

inline std::string random_bytes(std::size_t size, std::uint64_t seed) {
  Random random(seed, Concern::test);
  std::string bytes(size, 0);
  std::ranges::generate(bytes, [&random] { return random.below(256); });
  return bytes;
}

// No program, which is all the same to the plain twin.
inline std::string random_image(std::size_t size, std::uint8_t major) {
  return stamped(random_bytes(lpc_flash::application.start + size, major), major);
}

}  // namespace rally
