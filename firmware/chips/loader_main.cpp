// The resident loader of the LPC2124. It runs from the crystal and leaves the chip as it found it.
#include "firmware/chips/lpc2124/iap.hpp"
#include "firmware/chips/lpc2124/system.hpp"
#include "firmware/tile/staging.hpp"

extern "C" void run_loader() {
  rally::lpc::Iap flash(rally::lpc::crystal_hz);
  while (!rally::install_staged(flash)) {
  }
}
