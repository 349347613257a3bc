// Bounded first-in, first-out queues.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>

namespace rally {

// The scheduler's queue. An interrupt may push while the main loop pops: each index has one
// writer, and moves only after its slot is dealt with.
template <class Item, std::size_t Capacity>
class JobQueue {
  static_assert(Capacity <= 128 && 256 % Capacity == 0, "the indices wrap at 256");

 public:
  static constexpr int capacity = Capacity;

  [[nodiscard]] bool empty() const { return pushed_ == popped_; }
  [[nodiscard]] int size() const { return static_cast<std::uint8_t>(pushed_ - popped_); }
  [[nodiscard]] bool full() const { return size() == capacity; }

  // Refuses when full.
  bool push(const Item& item) {
    if (full()) {
      return false;
    }
    const std::uint8_t position = pushed_;
    items_[position % Capacity] = item;
    std::atomic_signal_fence(std::memory_order_release);
    pushed_ = position + 1;
    return true;
  }

  Item pop() {
    const std::uint8_t position = popped_;
    std::atomic_signal_fence(std::memory_order_acquire);
    const Item item = items_[position % Capacity];
    std::atomic_signal_fence(std::memory_order_release);
    popped_ = position + 1;
    return item;
  }

 private:
  std::array<Item, Capacity> items_{};
  volatile std::uint8_t pushed_ = 0;
  volatile std::uint8_t popped_ = 0;
};

// Several queues that share one store, since most of a tile's traffic takes one or two of them.
template <class Item, std::size_t Queues, std::size_t Capacity>
class SharedQueues {
  static_assert(Capacity < 255);

 public:
  SharedQueues() {
    for (std::size_t slot = 0; slot < Capacity; ++slot) {
      next_[slot] = static_cast<std::uint8_t>(slot + 1);
    }
    first_.fill(none);
  }

  [[nodiscard]] int room() const { return room_; }
  [[nodiscard]] bool empty(std::size_t queue) const { return first_[queue] == none; }

  // Refuses when the store is full.
  bool push(std::size_t queue, const Item& item) {
    if (room_ == 0) {
      return false;
    }
    --room_;
    const std::uint8_t slot = free_;
    free_ = next_[slot];
    items_[slot] = item;
    next_[slot] = none;
    (empty(queue) ? first_[queue] : next_[last_[queue]]) = slot;
    last_[queue] = slot;
    return true;
  }

  Item pop(std::size_t queue) {
    const std::uint8_t slot = first_[queue];
    first_[queue] = next_[slot];
    next_[slot] = free_;
    free_ = slot;
    ++room_;
    return items_[slot];
  }

 private:
  static constexpr std::uint8_t none = 255;

  std::array<Item, Capacity> items_{};
  std::array<std::uint8_t, Capacity> next_{};
  std::array<std::uint8_t, Queues> first_{};
  std::array<std::uint8_t, Queues> last_{};
  std::uint8_t free_ = 0;
  int room_ = Capacity;
};

}  // namespace rally
