@ The first sector, which stays when the application is replaced. It owns the chip's vectors, and
@ passes each on to the application's; the reset only after `run_loader`.
#include "firmware/chips/vectors.inc"

  .arm
  .section .vectors, "ax"
  vectors start_loader, application+4, application+8, application+12, application+16, \
      application+24, application+28

  .global start_loader
start_loader:
  ldr sp, =stack_top
  ldr r12, =run_loader
  mov lr, pc
  bx r12
  ldr pc, =application

  .ltorg
