// The empty port has no drivers. It exists to link the portable firmware for ARM7TDMI and prove
// that it fits, so its inputs are values that the compiler cannot see through.
#pragma once

#include <array>
#include <cstddef>
#include <new>

namespace rally {

template <class Value>
Value unknown() {
  Value value{};
  asm volatile("" : : "r"(&value) : "memory");
  return value;
}

inline void consume(const auto& value) {
  asm volatile("" : : "r"(&value) : "memory");
}

// Builds the device in static memory, where the linker counts it.
template <class Device, class... Arguments>
Device& make_static(Arguments&&... arguments) {
  alignas(Device) static std::array<std::byte, sizeof(Device)> memory;
  return *new (memory.data()) Device(arguments...);
}

}  // namespace rally
