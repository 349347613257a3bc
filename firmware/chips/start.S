@ From reset to `run_device`, and the way into and out of the interrupt handlers, for both chips.
#include "firmware/chips/vectors.inc"

  .syntax unified
  .arm

  .equ masked, 0xc0
  .equ fiq_mode, 0x11
  .equ irq_mode, 0x12
  .equ system_mode, 0x1f

.macro call function
  ldr r12, =\function
  mov lr, pc
  bx r12
.endm

.macro interrupt handler
  sub lr, lr, #4
  push {r0-r3, r12, lr}
  call \handler
  ldm sp!, {r0-r3, r12, pc}^
.endm

  .section .vectors, "ax"
  vectors reset, trap, trap, trap, trap, irq, fiq

  .global reset
reset:
  msr cpsr_c, #(fiq_mode | masked)
  ldr sp, =fiq_stack_top
  msr cpsr_c, #(irq_mode | masked)
  ldr sp, =irq_stack_top
  msr cpsr_c, #(system_mode | masked)
  ldr sp, =stack_top
  @ First, since the robot's chip starts at 32 kHz and with its motor pins undefined.
  call start_chip

  ldr r0, =data_in_flash
  ldr r1, =data_start
  ldr r2, =data_end
1:
  cmp r1, r2
  ldrlo r3, [r0], #4
  strlo r3, [r1], #4
  blo 1b

  ldr r2, =bss_end
  mov r3, #0
2:
  cmp r1, r2
  strlo r3, [r1], #4
  blo 2b

  call run_device

@ The watchdog ends it.
trap:
  b trap

irq:
  interrupt on_irq

fiq:
  interrupt on_fiq

  .global mask_interrupts
  .type mask_interrupts, %function
mask_interrupts:
  msr cpsr_c, #(system_mode | masked)
  bx lr

  .global unmask_interrupts
  .type unmask_interrupts, %function
unmask_interrupts:
  msr cpsr_c, #system_mode
  bx lr

  .ltorg
