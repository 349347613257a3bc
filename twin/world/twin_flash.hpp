// The flash of a tile of the plain twin. An area takes memory only once it is written.
#pragma once

#include <map>
#include <utility>
#include <vector>

#include "firmware/tile/tile_flash.hpp"

namespace rally {

class TwinFlash final : public TileFlash {
 public:
  explicit TwinFlash(const TileMemory& memory);

  [[nodiscard]] std::span<const std::uint8_t> read(FlashArea area) const override;
  void erase(FlashArea area) override;
  void write(FlashArea area, std::uint32_t page, const FlashPage& content) override;
  void restart() override { restarts_ = true; }

  // What has been asked of it since the last call.
  bool take_restart() { return std::exchange(restarts_, false); }
  std::int64_t take_busy_us() { return std::exchange(busy_us_, 0); }

 private:
  std::map<std::uint32_t, std::vector<std::uint8_t>> areas_;  // by their start
  std::int64_t busy_us_ = 0;
  bool restarts_ = false;
};

}  // namespace rally
