#include "firmware/chips/lpc2124/iap.hpp"

#include "firmware/chips/lpc2124/system.hpp"

// In iap_call.S.
extern "C" void call_iap(const std::uint32_t* command, std::uint32_t* result);

namespace rally::lpc {
namespace {

enum Command : std::uint32_t { prepare = 50, copy_to_flash = 51, erase_sectors = 52 };

// Sectors 8 and 9 have 64 KiB, and the others 8.
std::uint32_t sector_of(std::uint32_t address) {
  if (address < 0x10000) {
    return address >> 13;
  }
  return address < 0x30000 ? 7 + (address >> 16) : (address >> 13) - 14;
}

// The status is not looked at: what counts is what reads back.
void call(const std::array<std::uint32_t, 5>& command) {
  std::array<std::uint32_t, 3> result{};
  call_iap(command.data(), result.data());
}

}  // namespace

std::span<const std::uint8_t> Iap::read(FlashArea area) const {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return {reinterpret_cast<const std::uint8_t*>(area.start), area.size};
}

void Iap::erase(FlashArea area) {
  const std::uint32_t first = sector_of(area.start);
  const std::uint32_t last = sector_of(area.start + area.size - 1);
  call({prepare, first, last});
  call({erase_sectors, first, last, clock_khz_});
}

void Iap::write(FlashArea area, std::uint32_t page, const FlashPage& content) {
  const std::uint32_t target = area.start + page * lpc_flash::page_size;
  const auto source = static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(&content));
  call({prepare, sector_of(target), sector_of(target)});
  call({copy_to_flash, target, source, lpc_flash::page_size, clock_khz_});
}

void Iap::restart() {
  reset_chip();
}

}  // namespace rally::lpc
