/* The resident loader is a program of its own, so that it needs nothing of the application. It has
   no static memory, and all the RAM as its stack. */
INCLUDE lpc2124/memory.ld
ENTRY(start_loader)

application = ORIGIN(flash) + header_bytes;
stack_top = ORIGIN(ram) + LENGTH(ram);

SECTIONS {
  .text : {
    KEEP(*(.vectors))
    /* A certain word at 0x1fc would lock the chip against its own serial boot loader. */
    . = 0x200;
    *(.text*) *(.rodata*)
  } > loader = 0xffffffff
  .data : { *(.data*) *(.bss*) } > ram
  /DISCARD/ : { *(.ARM.exidx*) }
}

ASSERT(SIZEOF(.data) == 0, "the loader has static memory")
