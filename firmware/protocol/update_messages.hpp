// The messages of an update of the tiles' firmware. An image goes in pages of 512 bytes, and a page
// in lines of 16. Orders, `NextPages` and lines spread to every tile; the rest goes to one, whose
// answer brings the packet's id back.
#pragma once

#include "firmware/protocol/version_messages.hpp"

namespace rally {

inline constexpr int lines_per_page = 32;

struct AskUpdate {};

template <>
struct Codec<AskUpdate> {
  static constexpr std::uint8_t type = 162;
  static constexpr const char* name = "Ask update";
  static constexpr void fields(auto& /*io*/, AskUpdate& /*message*/) {}
};

enum class UpdateStage : std::uint8_t {
  none,
  preparing,
  receiving,
  verified,
  damaged,  // all pages have come, and their check sum is wrong
  restarting,
};

struct UpdateStatus {
  FirmwareVersion running;
  UpdateStage stage = UpdateStage::none;
  std::uint32_t build = 0;  // of the image that it is given
  std::uint8_t pages = 0;   // that it has of it

  friend constexpr bool operator==(const UpdateStatus&, const UpdateStatus&) = default;
};

template <>
struct Codec<UpdateStatus> {
  static constexpr std::uint8_t type = 163;
  static constexpr const char* name = "Update status";
  static constexpr void fields(auto& io, UpdateStatus& message) {
    pack(io, message.running);
    io.number(message.stage, up_to(UpdateStage::restarting));
    pack_check_sum(io, message.build);
    io.number(message.pages, byte_range);
  }
};

// From a host to the parking tile, which passes it on unless a match is under way.
struct UpdateOrder {
  bool install = false;  // and otherwise make ready to receive
  std::uint32_t build = 0;
  std::uint8_t pages = 0;
};

template <>
struct Codec<UpdateOrder> {
  static constexpr std::uint8_t type = 164;
  static constexpr const char* name = "Update order";
  static constexpr void fields(auto& io, UpdateOrder& message) {
    pack(io, message.install);
    pack_check_sum(io, message.build);
    io.number(message.pages, byte_range);
  }
};

struct UpdateAnswer {
  bool accepted = false;
};

template <>
struct Codec<UpdateAnswer> {
  static constexpr std::uint8_t type = 165;
  static constexpr const char* name = "Update answer";
  static constexpr void fields(auto& io, UpdateAnswer& message) { pack(io, message.accepted); }
};

// The pages from `kept` up to `sent` are as in the running image, and the lines of `sent` follow.
struct NextPages {
  std::uint32_t build = 0;
  std::uint8_t kept = 0;
  std::uint8_t sent = 0;
};

template <>
struct Codec<NextPages> {
  static constexpr std::uint8_t type = 166;
  static constexpr const char* name = "Next pages";
  static constexpr void fields(auto& io, NextPages& message) {
    pack_check_sum(io, message.build);
    io.number(message.kept, byte_range);
    io.number(message.sent, byte_range);
  }
};

// The packet's id is the line's number in the image, modulo 256.
struct ImageLine {
  std::array<std::uint8_t, Packet::max_payload> bytes{};
};

template <>
struct Codec<ImageLine> {
  static constexpr std::uint8_t type = 167;
  static constexpr const char* name = "Image line";
  static constexpr void fields(auto& io, ImageLine& message) {
    for (std::uint8_t& byte : message.bytes) {
      io.number(byte, byte_range);
    }
  }
};

struct AskPageSums {
  std::uint8_t first = 0;
};

template <>
struct Codec<AskPageSums> {
  static constexpr std::uint8_t type = 168;
  static constexpr const char* name = "Ask page sums";
  static constexpr void fields(auto& io, AskPageSums& message) {
    io.number(message.first, byte_range);
  }
};

// The CRC-32 of some pages of the running image.
struct PageSums {
  static constexpr int count = 3;

  std::uint8_t first = 0;
  std::array<std::uint32_t, count> sums{};
};

template <>
struct Codec<PageSums> {
  static constexpr std::uint8_t type = 169;
  static constexpr const char* name = "Page sums";
  static constexpr void fields(auto& io, PageSums& message) {
    io.number(message.first, byte_range);
    for (std::uint32_t& sum : message.sums) {
      pack_check_sum(io, sum);
    }
  }
};

}  // namespace rally
