// An optical frame as light and darkness, once the handshake is over.
//
// Its bits go in messages of seven and an even parity bit. A bit is a one, the data symbol and a
// zero, and a one and a zero close each message. Darkness ends the frame.
#pragma once

#include "firmware/link/optical.hpp"

namespace rally {

inline constexpr int samples_per_symbol = 3;

enum class OpticalError : std::uint8_t {
  none,
  no_start = 0xe1,
  bit_timeout = 0xe2,
  parity = 0xe3,
};

class SymbolWriter {
 public:
  struct Flash {
    int lit_symbols = 0;  // 0 when the frame is over
    int dark_symbols = 0;
  };

  SymbolWriter() = default;
  explicit SymbolWriter(const OpticalBytes& frame) : frame_(frame) {}

  Flash next();

 private:
  OpticalBytes frame_;
  std::uint8_t position_ = 0;  // in the frame's bits
  std::uint8_t flashes_ = 0;   // of this message
  bool parity_ = false;
};

class SymbolReader {
 public:
  enum class Result : std::uint8_t {
    waiting,  // nothing has begun
    reading,
    still_calling,  // the first flash is too long for a bit
    frame,
    failed,
  };

  // Takes each sample. Start with a new reader after the last three results.
  Result feed(bool light);

  [[nodiscard]] const OpticalBytes& frame() const { return frame_; }
  [[nodiscard]] OpticalError error() const { return error_; }

 private:
  void finish_flash();
  Result finish_frame();

  OpticalBytes frame_;
  std::uint8_t recent_ = 0;  // the last three samples
  std::uint8_t lit_samples_ = 0;
  std::uint8_t dark_samples_ = 0;
  std::uint8_t flashes_ = 0;  // of this message
  std::uint8_t byte_ = 0;
  std::uint8_t bits_ = 0;  // in `byte_`
  bool parity_ = false;
  bool begun_ = false;
  OpticalError error_ = OpticalError::none;
};

}  // namespace rally
