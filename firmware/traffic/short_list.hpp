// A list with a fixed greatest length.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace rally {

template <class Item, int Capacity>
class ShortList {
 public:
  static constexpr int capacity = Capacity;

  // Refuses when full.
  constexpr bool add(const Item& item) {
    if (size_ == Capacity) {
      return false;
    }
    items_[size_++] = item;
    return true;
  }

  constexpr void erase(int position) {
    std::copy(begin() + position + 1, end(), items_.begin() + position);
    --size_;
  }

  constexpr void shorten_to(int size) { size_ = std::min(size, size_); }

  [[nodiscard]] constexpr bool has(const Item& item) const {
    return std::find(begin(), end(), item) != end();
  }

  [[nodiscard]] constexpr int size() const { return size_; }
  [[nodiscard]] constexpr const Item* begin() const { return items_.data(); }
  [[nodiscard]] constexpr const Item* end() const { return items_.data() + size_; }
  [[nodiscard]] constexpr const Item& back() const { return items_[size_ - 1]; }
  constexpr const Item& operator[](int position) const { return items_[position]; }
  constexpr Item& operator[](int position) { return items_[position]; }

 private:
  std::array<Item, Capacity> items_{};
  int size_ = 0;
};

}  // namespace rally
