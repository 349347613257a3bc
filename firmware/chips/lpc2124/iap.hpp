// The flash, through the in-application programming calls of the chip's boot block.
#pragma once

#include "firmware/tile/tile_flash.hpp"

namespace rally::lpc {

class Iap final : public TileFlash {
 public:
  explicit Iap(std::uint32_t processor_hz) : clock_khz_(processor_hz / 1000) {}

  [[nodiscard]] std::span<const std::uint8_t> read(FlashArea area) const override;
  void erase(FlashArea area) override;
  void write(FlashArea area, std::uint32_t page, const FlashPage& content) override;
  void restart() override;

 private:
  std::uint32_t clock_khz_;
};

}  // namespace rally::lpc
