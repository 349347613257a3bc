@ Calls the boot block with both interrupts masked, since their vectors and handlers lie in the flash,
@ which cannot be read meanwhile.
  .syntax unified
  .arm
  .section .text.call_iap, "ax"

  .global call_iap
  .type call_iap, %function
call_iap:
  mrs r2, cpsr
  push {r2, lr}
  orr r2, r2, #0xc0
  msr cpsr_c, r2
  ldr r12, =0x7ffffff1
  mov lr, pc
  bx r12
  pop {r2, lr}
  msr cpsr_c, r2
  bx lr

  .ltorg
