#include "host/recording/mcap_format.hpp"

#include <zlib.h>

namespace rally::mcap {

std::uint32_t checksum(ByteView bytes, std::uint32_t before) {
  // zlib answers a null pointer with its initial value.
  return bytes.empty() ? before : crc32_z(before, bytes.data(), bytes.size());
}

Encoder& Encoder::raw(ByteView bytes) {
  bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
  return *this;
}

Encoder& Encoder::text(std::string_view text) {
  return u32(text.size()).raw(bytes_of(text));
}

Encoder& Encoder::head(Opcode opcode, std::uint64_t length) {
  return u8(static_cast<std::uint8_t>(opcode)).u64(length);
}

Encoder& Encoder::record(Opcode opcode, const Encoder& content) {
  return head(opcode, content.size()).raw(content.bytes());
}

Encoder& Encoder::number(std::uint64_t value, int width) {
  for (int place = 0; place < width; ++place) {
    bytes_.push_back(static_cast<std::uint8_t>(value >> 8 * place));
  }
  return *this;
}

ByteView Decoder::raw(std::uint64_t size) {
  if (size > rest_.size()) {
    ok_ = false;
    rest_ = {};
    return {};
  }
  const ByteView taken = rest_.first(size);
  rest_ = rest_.subspan(size);
  return taken;
}

std::string Decoder::text() {
  const ByteView letters = raw(u32());
  return {letters.begin(), letters.end()};
}

std::uint64_t Decoder::number(int width) {
  std::uint64_t value = 0;
  int shift = 0;
  for (const std::uint64_t byte : raw(width)) {
    value |= byte << shift;
    shift += 8;
  }
  return value;
}

}  // namespace rally::mcap
