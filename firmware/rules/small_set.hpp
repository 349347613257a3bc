// A set of up to eight small numbers or enumerators, in one byte.
#pragma once

#include <bit>
#include <cstdint>

namespace rally {

template <class Member>
struct SmallSet {
  std::uint8_t bits = 0;

  [[nodiscard]] constexpr bool has(Member member) const { return (bits & bit(member)) != 0; }
  [[nodiscard]] constexpr bool any() const { return bits != 0; }
  constexpr void add(Member member) { bits |= bit(member); }
  constexpr void remove(Member member) { bits &= ~bit(member); }

  // Removes and returns the lowest member; there must be one.
  constexpr Member take_first() {
    const Member first = **this;
    ++*this;
    return first;
  }

  // A set is its own iterator: a loop runs over a copy, lowest member first.
  [[nodiscard]] constexpr SmallSet begin() const { return *this; }
  [[nodiscard]] constexpr SmallSet end() const { return {}; }
  constexpr Member operator*() const { return static_cast<Member>(std::countr_zero(bits)); }
  constexpr void operator++() { bits &= bits - 1; }

  friend constexpr bool operator==(SmallSet, SmallSet) = default;

 private:
  static constexpr unsigned bit(Member member) { return 1U << static_cast<unsigned>(member); }
};

}  // namespace rally
