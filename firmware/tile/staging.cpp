#include "firmware/tile/staging.hpp"

#include <cstring>

#include "firmware/tile/image.hpp"

namespace rally {
namespace {

using lpc_flash::application;
using lpc_flash::staging;

constexpr std::uint32_t commit_mark = max_image_pages;
constexpr std::uint32_t done_mark = max_image_pages + 1;

bool is_set(const TileFlash& flash, std::uint32_t mark) {
  return !is_erased(read_page(flash, staging, mark));
}

void set(TileFlash& flash, std::uint32_t mark, FlashPage& buffer) {
  buffer.bytes.fill(0);
  flash.write(staging, mark, buffer);
}

std::span<const std::uint8_t> staged(const TileFlash& flash) {
  return flash.read(staging).first(std::size_t{max_image_pages} * lpc_flash::page_size);
}

}  // namespace

bool is_staged(const TileFlash& flash, std::uint32_t build) {
  return !is_set(flash, commit_mark) && !is_set(flash, done_mark) &&
         read_header(staged(flash)).version.build == build && holds_tile_image(staged(flash));
}

void commit_staged(TileFlash& flash, FlashPage& buffer) {
  set(flash, commit_mark, buffer);
}

void copy_page(TileFlash& flash, FlashArea from, FlashArea to, std::uint32_t page,
               FlashPage& buffer) {
  std::memcpy(buffer.bytes.data(), read_page(flash, from, page).data(), buffer.bytes.size());
  flash.write(to, page, buffer);
}

bool install_staged(TileFlash& flash) {
  if (is_set(flash, done_mark) || !is_set(flash, commit_mark) || !holds_tile_image(staged(flash))) {
    return true;
  }
  const std::uint32_t size = read_header(staged(flash)).size;
  FlashPage buffer;
  flash.erase(application);
  for (std::uint32_t page = 0; page * lpc_flash::page_size < size; ++page) {
    copy_page(flash, staging, application, page, buffer);
  }
  const bool copied = holds_tile_image(flash.read(application));
  if (copied) {
    set(flash, done_mark, buffer);
  }
  return copied;
}

}  // namespace rally
