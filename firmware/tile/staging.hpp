// The next application, which waits beside the running one, and how the resident loader installs
// it.
//
// Two pages at the end of `lpc_flash::staging` are marks: "install this" and "done". Anything but
// erased flash counts as set, so a mark whose write lost its power is right either way.
#pragma once

#include "firmware/tile/tile_flash.hpp"

namespace rally {

inline constexpr std::uint32_t max_image_pages = lpc_flash::staging.pages() - 2;

// That build is staged, whole, and has no marks yet.
bool is_staged(const TileFlash& flash, std::uint32_t build);

// Has the loader install it at the next start. `buffer` is overwritten.
void commit_staged(TileFlash& flash, FlashPage& buffer);

void copy_page(TileFlash& flash, FlashArea from, FlashArea to, std::uint32_t page,
               FlashPage& buffer);

// The loader's work at every start, which begins anew if it loses its power. False if the copy has
// failed, so that there is no application to run.
bool install_staged(TileFlash& flash);

}  // namespace rally
