@ The first sector, which stays when the application is replaced. It owns the chip's vectors, and
@ passes each on to the application's.
#include "firmware/chips/vectors.inc"

  .arm
  .section .loader, "ax"
  vectors application, application+4, application+8, application+12, application+16, \
      application+24, application+28
