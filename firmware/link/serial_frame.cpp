#include "firmware/link/serial_frame.hpp"

#include <utility>

namespace rally {
namespace {

constexpr std::uint8_t flag = 0x7e;
constexpr std::uint8_t escape = 0x7d;
constexpr std::uint8_t escape_mask = 0x20;

}  // namespace

SerialFrame encode_serial(const Packet& packet) {
  ShortBytes<Packet::max_size + crc16_size> plain;
  append_packet(plain, packet);
  append_crc16(plain);
  SerialFrame frame;
  frame.append(flag);
  for (const std::uint8_t byte : plain.view()) {
    if (byte == flag || byte == escape) {
      frame.append(escape);
      frame.append(static_cast<std::uint8_t>(byte ^ escape_mask));
    } else {
      frame.append(byte);
    }
  }
  frame.append(flag);
  return frame;
}

SerialDecoder::Result SerialDecoder::feed(std::uint8_t byte) {
  if (byte == flag) {
    const Result result = finish_frame();
    frame_ = {};
    escaped_ = false;
    oversized_ = false;
    return result;
  }
  if (byte == escape) {
    escaped_ = true;
  } else if (!frame_.append(std::exchange(escaped_, false) ? byte ^ escape_mask : byte)) {
    oversized_ = true;
  }
  return Result::incomplete;
}

SerialDecoder::Result SerialDecoder::finish_frame() {
  if (oversized_) {
    return Result::oversized;
  }
  if (frame_.view().empty()) {
    return Result::incomplete;
  }
  const auto body = strip_crc16(frame_.view());
  const auto packet = body ? parse_packet(*body) : std::nullopt;
  if (!packet) {
    return Result::corrupt;
  }
  packet_ = *packet;
  return Result::packet;
}

}  // namespace rally
