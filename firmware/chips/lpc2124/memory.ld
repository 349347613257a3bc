/* The areas are those of flash_layout.hpp. An application is no larger than the staging area without
   its two marks. The top 32 bytes of RAM belong to the chip's flash calls. */
MEMORY {
  loader (rx) : ORIGIN = 0, LENGTH = 8K
  flash (rx) : ORIGIN = 0x4000, LENGTH = 111K
  ram (rwx) : ORIGIN = 0x40000000, LENGTH = 16K - 32
}

header_bytes = 16;
