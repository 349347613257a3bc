// What lies where in each chip's flash. The linker scripts keep the images within these bounds.
#pragma once

#include <array>
#include <cstdint>

namespace rally {

namespace lpc_flash {

inline constexpr std::uint32_t page_size = 512;  // the least that can be written

}  // namespace lpc_flash

// Of the LPC2124. It is whole sectors, so it can be erased alone.
struct FlashArea {
  std::uint32_t start = 0;
  std::uint32_t size = 0;

  [[nodiscard]] constexpr std::uint32_t pages() const { return size / lpc_flash::page_size; }
};

namespace lpc_flash {

inline constexpr FlashArea loader{0, 0x2000};               // sector 0
inline constexpr FlashArea spare_settings{0x2000, 0x2000};  // 1
inline constexpr FlashArea application{0x4000, 0x1c000};    // 2 to 8
inline constexpr FlashArea staging{0x20000, 0x1c000};       // 9 to 15: the next application
inline constexpr FlashArea settings{0x3c000, 0x2000};       // 16

}  // namespace lpc_flash

namespace robot_flash {

inline constexpr std::uint32_t start = 0x100000;
inline constexpr std::uint32_t page_size = 128;

// Two copies, written one after the other, so that a loss of power always leaves one.
inline constexpr std::array<std::uint32_t, 2> settings_pages{254, 255};

}  // namespace robot_flash

}  // namespace rally
