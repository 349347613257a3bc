// A queue of bytes between an interrupt and the main loop, one of which writes while the other
// reads. The reader sees bytes only once they are committed, so it never meets half a frame.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>

namespace rally {

template <std::size_t Capacity>
class FrameRing {
  static_assert(65536 % Capacity == 0 && Capacity < 65536, "the indices wrap at 65536");

 public:
  [[nodiscard]] bool has_room(std::size_t bytes) const {
    return static_cast<std::uint16_t>(staged_ - taken_) + bytes <= Capacity;
  }

  // Only with room.
  void put(std::uint8_t byte) { bytes_[staged_++ % Capacity] = byte; }

  void commit() {
    std::atomic_signal_fence(std::memory_order_release);
    committed_ = staged_;
  }

  void abandon() { staged_ = committed_; }

  // All of them or, without room, none.
  bool push_bytes(std::span<const std::uint8_t> bytes) {
    if (!has_room(bytes.size())) {
      return false;
    }
    for (const std::uint8_t byte : bytes) {
      put(byte);
    }
    commit();
    return true;
  }

  // The same, after a byte that tells their number.
  bool push_frame(std::span<const std::uint8_t> bytes) {
    if (!has_room(1 + bytes.size())) {
      return false;
    }
    put(static_cast<std::uint8_t>(bytes.size()));
    return push_bytes(bytes);
  }

  // The reader's side.
  [[nodiscard]] bool empty() const { return taken_ == committed_; }

  std::uint8_t take() {
    const std::uint16_t position = taken_;
    std::atomic_signal_fence(std::memory_order_acquire);
    const std::uint8_t byte = bytes_[position % Capacity];
    std::atomic_signal_fence(std::memory_order_release);
    taken_ = position + 1;
    return byte;
  }

  template <class Frame>
  Frame take_frame() {
    Frame frame;
    for (int left = take(); left > 0; --left) {
      frame.append(take());
    }
    return frame;
  }

  void clear() { taken_ = committed_; }

 private:
  std::uint16_t staged_ = 0;
  volatile std::uint16_t committed_ = 0;
  volatile std::uint16_t taken_ = 0;
  std::array<std::uint8_t, Capacity> bytes_{};
};

}  // namespace rally
