/* Lays out an image, and refuses one that does not fit. The sizes come from the build. */
MEMORY {
  flash (rx) : ORIGIN = 0, LENGTH = flash_bytes
  ram (rw) : ORIGIN = 0x40000000, LENGTH = ram_bytes
}

ENTRY(start)

SECTIONS {
  .text : { *(.text*) *(.rodata*) } > flash
  .data : { *(.data*) } > ram AT > flash
  .bss : { *(.bss*) *(COMMON) } > ram
  .stack (NOLOAD) : { . += stack_bytes; } > ram
  /DISCARD/ : { *(.ARM.exidx*) }
}

ASSERT(!DEFINED(__aeabi_fadd) && !DEFINED(__aeabi_dadd) && !DEFINED(__aeabi_fmul) &&
       !DEFINED(__aeabi_dmul), "the firmware uses floating point")
