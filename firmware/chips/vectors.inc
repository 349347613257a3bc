@ The eight exception vectors. Each loads the address that stands 32 bytes after it, so they are the
@ same in every image, and so is the word that makes them add up to zero for the LPC2124's boot code.
.macro vectors reset, undefined, call, prefetch_abort, data_abort, irq, fiq
  .equ load_pc, 0xe59ff018
  .rept 5
  ldr pc, [pc, #24]
  .endr
  .word (-7 * load_pc) & 0xffffffff
  ldr pc, [pc, #24]
  ldr pc, [pc, #24]
  .word \reset, \undefined, \call, \prefetch_abort, \data_abort, 0, \irq, \fiq
.endm
