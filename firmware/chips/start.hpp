// What start.S calls and offers, and how drivers reach registers.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <new>

extern "C" {

// Runs before static memory is set up.
void start_chip();

// Starts with interrupts masked.
[[noreturn]] void run_device();

void on_irq();
void on_fiq();

// Only from the main loop.
void mask_interrupts();
void unmask_interrupts();
}

namespace rally {

[[gnu::always_inline]] inline volatile std::uint32_t& reg(std::uint32_t address) {
  return *reinterpret_cast<volatile std::uint32_t*>(address);  // NOLINT(performance-no-int-to-ptr)
}

// The one device of an image, in static memory, where the linker counts it and the interrupt
// handlers find it.
template <class Device>
class TheOne {
 public:
  // Not inlined, so that what the constructor needs of the stack is free again afterwards.
  [[gnu::noinline]] static Device& make() { return *new (memory.data()) Device; }

  [[gnu::always_inline]] static Device& get() {
    return *std::launder(reinterpret_cast<Device*>(memory.data()));
  }

 private:
  alignas(Device) static inline std::array<std::byte, sizeof(Device)> memory;
};

}  // namespace rally
