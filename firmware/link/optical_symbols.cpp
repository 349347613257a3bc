#include "firmware/link/optical_symbols.hpp"

namespace rally {
namespace {

constexpr int data_bits = 7;
constexpr int closing_flash = data_bits + 1;

// Twice the longest light or darkness within a frame.
constexpr int most_samples = 4 * samples_per_symbol;

}  // namespace

SymbolWriter::Flash SymbolWriter::next() {
  const auto bytes = frame_.view();
  const std::size_t byte = position_ / 8U;
  if (flashes_ == 0 && byte >= bytes.size()) {
    return {};
  }
  if (flashes_ == closing_flash) {
    flashes_ = 0;
    return {1, 1};
  }
  bool bit = parity_;
  if (flashes_++ < data_bits) {
    bit = byte < bytes.size() && (bytes[byte] >> position_ % 8U & 1) != 0;
    ++position_;
  }
  parity_ = parity_ != bit;
  return bit ? Flash{2, 1} : Flash{1, 2};
}

SymbolReader::Result SymbolReader::feed(bool light) {
  constexpr unsigned majorities = 0b1110'1000;  // a bit for each pattern of three samples
  recent_ = (recent_ << 1 | (light ? 1 : 0)) & 7;
  if ((majorities >> recent_ & 1) == 0) {
    if (lit_samples_ == 0) {
      return Result::waiting;
    }
    return ++dark_samples_ > most_samples ? finish_frame() : Result::reading;
  }
  if (dark_samples_ > 0) {
    finish_flash();
  }
  if (++lit_samples_ <= most_samples) {
    return Result::reading;
  }
  error_ = OpticalError::bit_timeout;
  return begun_ ? Result::failed : Result::still_calling;
}

// After a wrong parity the frame is still heard out, or its rest would pass for a call.
void SymbolReader::finish_flash() {
  const bool bit = lit_samples_ > dark_samples_;
  lit_samples_ = 0;
  dark_samples_ = 0;
  begun_ = true;
  if (flashes_ == closing_flash) {
    flashes_ = 0;
    return;
  }
  parity_ = parity_ != bit;
  if (flashes_++ == data_bits) {
    error_ = parity_ ? OpticalError::parity : error_;
    return;
  }
  byte_ = static_cast<std::uint8_t>(byte_ >> 1 | (bit ? 0x80 : 0));
  if (++bits_ == 8) {
    bits_ = 0;
    frame_.append(byte_);
  }
}

SymbolReader::Result SymbolReader::finish_frame() {
  if (!begun_) {
    lit_samples_ = 0;
    dark_samples_ = 0;
    return Result::waiting;  // a lone flash is noise
  }
  if (error_ == OpticalError::none && flashes_ != closing_flash) {
    error_ = OpticalError::bit_timeout;
  }
  return error_ == OpticalError::none ? Result::frame : Result::failed;
}

}  // namespace rally
