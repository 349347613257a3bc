#include "twin/chips/lpc_iap.hpp"

#include <algorithm>
#include <cmath>

#include "firmware/rules/random.hpp"

namespace rally {
namespace {

// The last is the boot block's, which ends the others.
constexpr std::array<std::uint32_t, 18> sector_starts{
    0x00000, 0x02000, 0x04000, 0x06000, 0x08000, 0x0a000, 0x0c000, 0x0e000, 0x10000,
    0x20000, 0x30000, 0x32000, 0x34000, 0x36000, 0x38000, 0x3a000, 0x3c000, 0x3e000};

constexpr Picos erase_ps = 400'000 * ps_per_us;
constexpr Picos write_ps_per_byte = 1000 * ps_per_us / 512;

std::uint32_t sectors(std::uint32_t first, std::uint32_t last) {
  demand(first <= last && last < sector_starts.size() - 1, "names flash sectors that it has not");
  return (2U << last) - (1U << first);
}

std::uint32_t sector_at(std::uint32_t address) {
  return std::ranges::upper_bound(sector_starts, address) - sector_starts.begin() - 1;
}

void check_clock(std::uint32_t khz, Picos cycle_ps) {
  const double ratio = khz * static_cast<double>(cycle_ps) / 1e9;
  demand(std::abs(ratio - 1) < 0.01, "tells a flash call another clock than its processor's");
}

}  // namespace

void LpcIap::begin(const Command& command, const ReadRam& ram, Picos now_ps, Picos cycle_ps) {
  switch (command[0]) {
    case 50:
      prepared_ |= sectors(command[1], command[2]);
      return;
    case 51:
      check_clock(command[4], cycle_ps);
      change_ = copy(command, ram);
      change_->ends_ps = now_ps + write_ps_per_byte * command[3];
      break;
    case 52:
      check_clock(command[3], cycle_ps);
      change_ = erase(command[1], command[2]);
      change_->ends_ps = now_ps + erase_ps;
      break;
    default:
      throw ChipFault("gives the boot block a command that is not modelled");
  }
  change_->begins_ps = now_ps;
}

void LpcIap::use_up_preparation(std::uint32_t first, std::uint32_t last) {
  demand((sectors(first, last) & ~prepared_) == 0, "changes flash that it has not prepared");
  prepared_ = 0;
}

LpcIap::Change LpcIap::erase(std::uint32_t first, std::uint32_t last) {
  use_up_preparation(first, last);
  return {sector_starts[first],
          std::vector<std::uint8_t>(sector_starts[last + 1] - sector_starts[first], 0xff)};
}

LpcIap::Change LpcIap::copy(const Command& command, const ReadRam& ram) {
  const auto [code, target, source, size, khz] = command;
  demand(target % 512 == 0, "writes flash at an address that is no multiple of 512");
  demand(source % 4 == 0, "writes flash from an address that is no multiple of 4");
  demand(size == 512 || size == 1024 || size == 4096 || size == 8192,
         "writes flash with another size than 512, 1024, 4096 or 8192");
  use_up_preparation(sector_at(target), sector_at(target + size - 1));
  demand(std::ranges::count(flash_.subspan(target, size), 0xff) == size,
         "writes flash that it has not erased");
  const auto bytes = ram(source, size);
  return {target, {bytes.begin(), bytes.end()}};
}

void LpcIap::end(Picos now_ps) {
  if (!change_) {
    return;
  }
  const auto& [start, bytes, begins_ps, ends_ps] = *change_;
  const auto done = static_cast<std::uint64_t>(std::max<Picos>(now_ps - begins_ps, 0));
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    unsigned late = 0;
    for (int bit = 0; bit < 8 && now_ps < ends_ps; ++bit) {
      const std::uint64_t share = scramble(++seed_) % 1024;
      late |=
          share * static_cast<std::uint64_t>(ends_ps - begins_ps) / 1024 >= done ? 1U << bit : 0;
    }
    flash_[start + at] = (flash_[start + at] & late) | (bytes[at] & ~late);
  }
  change_.reset();
}

}  // namespace rally
