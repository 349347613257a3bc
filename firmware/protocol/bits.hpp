// Packs numbers into as many bits as their range needs, lowest bit first. A message lists its
// fields once, and the same list drives both the writer and the reader.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace rally {

// The range of one field, of at most 16 bits. Enumerators and bools count as their numbers.
struct Range {
  int minimum = 0;
  int maximum = 0;

  [[nodiscard]] constexpr int bits() const {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(maximum - minimum)));
  }
};

template <class Value>
constexpr Range up_to(Value maximum) {
  return {0, static_cast<int>(maximum)};
}

class BitWriter {
 public:
  // Tests hold that the longest form of every message fits.
  explicit constexpr BitWriter(std::span<std::uint8_t> bytes) : bytes_(bytes) {}

  template <class Value>
  constexpr void number(const Value& value, Range range) {
    const auto offset = static_cast<std::uint32_t>(static_cast<int>(value) - range.minimum);
    pending_ |= (offset & ((1U << range.bits()) - 1)) << pending_bits_;
    for (pending_bits_ += range.bits(); pending_bits_ >= 8; pending_bits_ -= 8) {
      emit();
    }
  }

  // Pads the last byte, and returns the number of bytes.
  constexpr std::size_t finish() {
    if (pending_bits_ > 0) {
      emit();
      pending_bits_ = 0;
    }
    return size_;
  }

 private:
  constexpr void emit() {
    if (size_ < bytes_.size()) {
      bytes_[size_++] = static_cast<std::uint8_t>(pending_);
    }
    pending_ >>= 8;
  }

  std::span<std::uint8_t> bytes_;
  std::size_t size_ = 0;
  std::uint32_t pending_ = 0;
  int pending_bits_ = 0;
};

class BitReader {
 public:
  explicit constexpr BitReader(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  template <class Value>
  constexpr void number(Value& value, Range range) {
    for (; pending_bits_ < range.bits(); pending_bits_ += 8) {
      if (position_ < bytes_.size()) {
        pending_ |= std::uint32_t{bytes_[position_]} << pending_bits_;
      }
      ++position_;
    }
    const int found = static_cast<int>(pending_ & ((1U << range.bits()) - 1)) + range.minimum;
    pending_ >>= range.bits();
    pending_bits_ -= range.bits();
    in_range_ = in_range_ && found <= range.maximum;
    value = static_cast<Value>(in_range_ ? found : range.minimum);
  }

  // Every number was in its range, and the bytes were used up exactly.
  [[nodiscard]] constexpr bool valid() const { return in_range_ && position_ == bytes_.size(); }

 private:
  std::span<const std::uint8_t> bytes_;
  std::size_t position_ = 0;
  std::uint32_t pending_ = 0;
  int pending_bits_ = 0;
  bool in_range_ = true;
};

}  // namespace rally
