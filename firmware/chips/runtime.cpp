// The memory functions that the compiler calls by itself. The images link no C library.
#include <cstddef>
#include <cstdint>

extern "C" {

void* memset(void* target, int value, std::size_t size) {
  auto* to = static_cast<unsigned char*>(target);
  for (std::size_t offset = 0; offset < size; ++offset) {
    to[offset] = static_cast<unsigned char>(value);
  }
  return target;
}

void* memmove(void* target, const void* source, std::size_t size) {
  auto* to = static_cast<unsigned char*>(target);
  const auto* from = static_cast<const unsigned char*>(source);
  for (std::size_t step = 0; step < size; ++step) {
    const std::size_t offset = to < from ? step : size - 1 - step;
    to[offset] = from[offset];
  }
  return target;
}

void* memcpy(void* target, const void* source, std::size_t size) {
  using Word [[gnu::may_alias]] = std::uint32_t;
  const auto alignment =
      reinterpret_cast<std::uintptr_t>(target) | reinterpret_cast<std::uintptr_t>(source) | size;
  if (alignment % sizeof(Word) != 0) {
    return memmove(target, source, size);
  }
  for (std::size_t word = 0; word < size / sizeof(Word); ++word) {
    static_cast<Word*>(target)[word] = static_cast<const Word*>(source)[word];
  }
  return target;
}

int memcmp(const void* first, const void* second, std::size_t size) {
  const auto* a = static_cast<const unsigned char*>(first);
  const auto* b = static_cast<const unsigned char*>(second);
  for (std::size_t offset = 0; offset < size; ++offset) {
    if (a[offset] != b[offset]) {
      return a[offset] - b[offset];
    }
  }
  return 0;
}

// The standard library's answer to a broken precondition; the watchdog ends it.
[[noreturn]] void abort() {
  while (true) {
    asm volatile("");
  }
}
}
