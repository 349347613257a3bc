// The memory is the first page of `settings`. While that is rewritten, the last whole copy in
// `spare_settings` stands in for it.
#include "firmware/tile/tile_flash.hpp"

#include <algorithm>

#include "firmware/chips/stored_settings.hpp"

namespace rally {
namespace {

using lpc_flash::settings;
using lpc_flash::spare_settings;

std::optional<TileMemory> memory_in(const TileFlash& flash, FlashArea area, std::uint32_t page) {
  return decode_settings<TileMemory>(read_page(flash, area, page).data());
}

bool holds(const TileFlash& flash, FlashArea area, std::uint32_t page, const FlashPage& content) {
  return std::ranges::equal(read_page(flash, area, page), content.bytes);
}

bool add_spare(TileFlash& flash, const FlashPage& content) {
  std::uint32_t used = spare_settings.pages();
  while (used > 0 && is_erased(read_page(flash, spare_settings, used - 1))) {
    --used;
  }
  if (used == spare_settings.pages()) {
    flash.erase(spare_settings);
    used = 0;
  }
  flash.write(spare_settings, used, content);
  return holds(flash, spare_settings, used, content);
}

}  // namespace

std::span<const std::uint8_t> read_page(const TileFlash& flash, FlashArea area,
                                        std::uint32_t page) {
  return flash.read(area).subspan(std::size_t{page} * lpc_flash::page_size, lpc_flash::page_size);
}

bool is_erased(std::span<const std::uint8_t> bytes) {
  return std::ranges::all_of(bytes, [](std::uint8_t byte) { return byte == 0xff; });
}

TileMemory load_memory(const TileFlash& flash) {
  auto memory = memory_in(flash, settings, 0);
  for (std::uint32_t page = spare_settings.pages(); !memory && page > 0; --page) {
    memory = memory_in(flash, spare_settings, page - 1);
  }
  return memory.value_or(TileMemory{});
}

bool store_memory(TileFlash& flash, const TileMemory& memory) {
  FlashPage content;
  content.bytes.fill(0xff);
  std::ranges::copy(encode_settings(memory).view(), content.bytes.begin());
  if (holds(flash, settings, 0, content)) {
    return true;
  }
  // After a store that lost its power the spare is the only copy, and stays as it is.
  if (memory_in(flash, settings, 0) && !add_spare(flash, content)) {
    return false;
  }
  flash.erase(settings);
  flash.write(settings, 0, content);
  return holds(flash, settings, 0, content);
}

}  // namespace rally
