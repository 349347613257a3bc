/* Lays out an image in its chip's `flash` and `ram`, and refuses one that does not fit. The sizes of
   the stacks come from the build. */
ENTRY(reset)

SECTIONS {
  .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) . = ALIGN(4); } > flash

  /* Lowest, so that an overflow of the main stack traps and spoils nothing. */
  .stack (NOLOAD) : {
    . += stack_bytes;
    stack_top = .;
    . += irq_stack_bytes;
    irq_stack_top = .;
    . += fiq_stack_bytes;
    fiq_stack_top = .;
  } > ram

  .data : {
    data_start = .;
    *(.ram_code) *(.data*)
    LONG(0)  /* an empty section would count as lying in RAM, and the .bin would reach up to there */
    . = ALIGN(8);
    data_end = .;
  } > ram AT > flash
  data_in_flash = LOADADDR(.data);

  .bss (NOLOAD) : { *(.bss*) *(COMMON) . = ALIGN(4); bss_end = .; } > ram
  .constructors : { KEEP(*(.init_array*)) } > flash
  /DISCARD/ : { *(.ARM.exidx*) }
}

ASSERT(SIZEOF(.constructors) == 0, "the firmware has a global with a constructor")
ASSERT(!DEFINED(__aeabi_fadd) && !DEFINED(__aeabi_dadd) && !DEFINED(__aeabi_fmul) &&
       !DEFINED(__aeabi_dmul), "the firmware uses floating point")
