#include "twin/world/twin_flash.hpp"

namespace rally {

TwinFlash::TwinFlash(const TileMemory& memory) {
  store_memory(*this, memory);
  busy_us_ = 0;
}

std::span<const std::uint8_t> TwinFlash::read(FlashArea area) const {
  static const std::vector<std::uint8_t> erased(lpc_flash::application.size, 0xff);
  const auto found = areas_.find(area.start);
  return std::span(found != areas_.end() ? found->second : erased).first(area.size);
}

void TwinFlash::erase(FlashArea area) {
  areas_.erase(area.start);
  busy_us_ += 400'000;
}

// Bits only go from 1 to 0.
void TwinFlash::write(FlashArea area, std::uint32_t page, const FlashPage& content) {
  auto& bytes = areas_.try_emplace(area.start, area.size, 0xff).first->second;
  for (std::size_t at = 0; at < content.bytes.size(); ++at) {
    bytes.at(page * content.bytes.size() + at) &= content.bytes[at];
  }
  busy_us_ += 1'000;
}

}  // namespace rally
