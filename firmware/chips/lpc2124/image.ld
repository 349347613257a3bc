/* The areas are those of flash_layout.hpp. The top 32 bytes of RAM belong to the chip's flash calls. */
MEMORY {
  loader (rx) : ORIGIN = 0, LENGTH = 8K
  flash (rx) : ORIGIN = 0x4000, LENGTH = 112K
  ram (rwx) : ORIGIN = 0x40000000, LENGTH = 16K - 32
}

application = ORIGIN(flash);

SECTIONS {
  .loader : { KEEP(*(.loader)) } > loader
}

/* A certain word there would lock the chip against its own serial boot loader. */
ASSERT(SIZEOF(.loader) <= 0x1fc, "keep the word at 0x1fc erased")

INCLUDE sections.ld
