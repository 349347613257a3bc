// The application of a tile, out of a .bin, .hex or .elf file as the build makes them.
#pragma once

#include <string_view>

#include "firmware/protocol/version_messages.hpp"
#include "serial_bridge/link.hpp"

namespace rally {

class TileImage {
 public:
  // Throws std::invalid_argument unless it is a whole image for a tile.
  explicit TileImage(std::string_view file);

  [[nodiscard]] const FirmwareVersion& version() const { return version_; }
  [[nodiscard]] int pages() const;

  // The last is filled up as erased flash.
  [[nodiscard]] std::span<const std::uint8_t> page(int number) const;

 private:
  Bytes bytes_;
  FirmwareVersion version_;
};

}  // namespace rally
