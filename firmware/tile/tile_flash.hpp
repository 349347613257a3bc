// A tile's flash, and the `TileMemory` that it keeps there.
#pragma once

#include <array>
#include <span>

#include "firmware/chips/flash_layout.hpp"
#include "firmware/tile/tile_port.hpp"

namespace rally {

struct alignas(4) FlashPage {
  std::array<std::uint8_t, lpc_flash::page_size> bytes{};
};

// The areas are those of `lpc_flash`. Whether a change has worked is seen by reading.
class TileFlash {
 public:
  // Good until the next change.
  [[nodiscard]] virtual std::span<const std::uint8_t> read(FlashArea area) const = 0;

  // The tile is deaf meanwhile: 0.4 s for an area, and 1 ms for a page. A neighbour waits for 1 s.
  // A page takes one write after each erase.
  virtual void erase(FlashArea area) = 0;
  virtual void write(FlashArea area, std::uint32_t page, const FlashPage& content) = 0;

  // As if switched off and on, once this run of the firmware is over at the latest.
  virtual void restart() = 0;

 protected:
  ~TileFlash() = default;
};

std::span<const std::uint8_t> read_page(const TileFlash& flash, FlashArea area, std::uint32_t page);
bool is_erased(std::span<const std::uint8_t> bytes);

// A blank tile has nine plain fields.
TileMemory load_memory(const TileFlash& flash);

// A loss of power meanwhile leaves the old memory or the new. False if it does not read back. It
// takes one erase, two every sixteenth time, and none if nothing changes.
bool store_memory(TileFlash& flash, const TileMemory& memory);

}  // namespace rally
