// The building blocks of an MCAP file (https://mcap.dev/spec), for its writer and its reader.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "serial_bridge/link.hpp"

namespace rally {

using ByteView = std::span<const std::uint8_t>;
using McapMetadata = std::map<std::string, std::string>;

inline ByteView bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline std::string_view text_of(ByteView bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

struct McapSchema {
  std::string name;
  std::string encoding;
  std::string data;

  friend bool operator==(const McapSchema&, const McapSchema&) = default;
};

struct McapChannel {
  std::string topic;
  std::string message_encoding;
  McapSchema schema;  // all empty for none

  friend bool operator==(const McapChannel&, const McapChannel&) = default;
};

namespace mcap {

inline constexpr std::array<std::uint8_t, 8> magic{0x89, 'M', 'C', 'A', 'P', '0', '\r', '\n'};
inline constexpr std::size_t record_head_bytes = 9;  // the opcode and the length
inline constexpr std::size_t footer_content_bytes = 20;

// The reader takes no larger record, packed or unpacked.
inline constexpr std::size_t max_record_bytes = 64 << 20;

enum class Opcode : std::uint8_t {
  invalid = 0x00,
  header = 0x01,
  footer = 0x02,
  schema = 0x03,
  channel = 0x04,
  message = 0x05,
  chunk = 0x06,
  message_index = 0x07,
  chunk_index = 0x08,
  attachment = 0x09,
  attachment_index = 0x0A,
  statistics = 0x0B,
  metadata = 0x0C,
  metadata_index = 0x0D,
  summary_offset = 0x0E,
  data_end = 0x0F,
};

// Continues the CRC-32 `before` over `bytes`.
std::uint32_t checksum(ByteView bytes, std::uint32_t before = 0);

// Appends fields to a buffer. The width of a number is always spelled out.
class Encoder {
 public:
  Encoder& u8(std::uint64_t value) { return number(value, 1); }
  Encoder& u16(std::uint64_t value) { return number(value, 2); }
  Encoder& u32(std::uint64_t value) { return number(value, 4); }
  Encoder& u64(std::uint64_t value) { return number(value, 8); }
  Encoder& raw(ByteView bytes);
  Encoder& text(std::string_view text);
  // An array or a map, whose entries are in `entries`.
  Encoder& list(const Encoder& entries) { return u32(entries.size()).raw(entries.bytes()); }
  Encoder& head(Opcode opcode, std::uint64_t length);
  Encoder& record(Opcode opcode, const Encoder& content);

  [[nodiscard]] ByteView bytes() const { return bytes_; }
  [[nodiscard]] std::size_t size() const { return bytes_.size(); }
  void clear() { bytes_.clear(); }

 private:
  Encoder& number(std::uint64_t value, int width);

  Bytes bytes_;
};

// Takes fields from a buffer. Past its end they are zero or empty, and `ok` turns false.
class Decoder {
 public:
  explicit Decoder(ByteView bytes) : rest_(bytes) {}

  Opcode opcode() { return static_cast<Opcode>(number(1)); }
  std::uint8_t u8() { return static_cast<std::uint8_t>(number(1)); }
  std::uint16_t u16() { return static_cast<std::uint16_t>(number(2)); }
  std::uint32_t u32() { return static_cast<std::uint32_t>(number(4)); }
  std::uint64_t u64() { return number(8); }
  ByteView raw(std::uint64_t size);
  std::string text();

  [[nodiscard]] ByteView rest() const { return rest_; }
  [[nodiscard]] bool ok() const { return ok_; }

 private:
  std::uint64_t number(int width);

  ByteView rest_;
  bool ok_ = true;
};

}  // namespace mcap
}  // namespace rally
