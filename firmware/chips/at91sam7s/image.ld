/* The last two pages of flash hold the settings, as flash_layout.hpp says. */
MEMORY {
  flash (rx) : ORIGIN = 0x100000, LENGTH = 32K - 256
  ram (rwx) : ORIGIN = 0x200000, LENGTH = 8K
}

INCLUDE sections.ld
