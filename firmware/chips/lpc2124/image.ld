/* The loader, the header of firmware/tile/image.hpp, and the application. */
INCLUDE lpc2124/memory.ld

SECTIONS {
  .loader : { KEEP(*(.loader)) } > loader
  .check_sum : { LONG(0) } > flash
  .header : {
    LONG(image_mark)
    LONG(data_in_flash + SIZEOF(.data) - ORIGIN(flash))
    LONG(image_version)
  } > flash
}

INCLUDE sections.ld

ASSERT(ADDR(.text) == ORIGIN(flash) + header_bytes, "the loader would miss the vectors")
