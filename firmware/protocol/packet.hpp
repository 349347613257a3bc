// A message on its way: a six-byte header and a bit-packed payload. The same bytes go over the
// wires between tiles and over the serial line.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <variant>

#include "firmware/protocol/values.hpp"

namespace rally {

// A run of at most `Capacity` bytes, held by value.
template <std::size_t Capacity>
class ShortBytes {
 public:
  static constexpr std::size_t capacity = Capacity;

  // Refuses, and stays as it was, if there is no room.
  constexpr bool append(std::span<const std::uint8_t> more) {
    if (more.size() > Capacity - size_) {
      return false;
    }
    std::copy(more.begin(), more.end(), bytes_.begin() + size_);
    size_ += more.size();
    return true;
  }

  constexpr bool append(std::uint8_t byte) {
    return append(std::span<const std::uint8_t>(&byte, 1));
  }

  // Appends what `write` packs into the BitWriter that it is given.
  constexpr void append_bits(const auto& write) {
    BitWriter writer{std::span<std::uint8_t>(bytes_).subspan(size_)};
    write(writer);
    size_ += writer.finish();
  }

  [[nodiscard]] constexpr std::span<const std::uint8_t> view() const {
    return {bytes_.data(), size_};
  }

 private:
  std::array<std::uint8_t, Capacity> bytes_{};
  std::uint8_t size_ = 0;
};

struct Address {
  enum class Kind : std::uint8_t {
    tile,
    host,     // the host interface on `side` of `tile`
    parking,  // wherever it lies
  };

  Kind kind = Kind::parking;
  TilePoint tile;
  Direction side = Direction::north;

  static constexpr Address of(TilePoint tile) { return {Kind::tile, tile}; }
  static constexpr Address of(Point field) { return of(tile_of(field)); }

  friend constexpr bool operator==(const Address&, const Address&) = default;
};

inline constexpr Address parking_address{};

constexpr void pack(auto& io, Address& address) {
  io.number(address.kind, up_to(Address::Kind::parking));
  pack_all(io, address.tile, address.side);
}

struct Packet {
  static constexpr std::size_t header_size = 6;
  static constexpr std::size_t max_payload = 16;
  static constexpr std::size_t max_size = header_size + max_payload;

  std::uint8_t type = 0;
  // From a host, the number of its request. From the parking tile to a host, a running count by
  // which the host sees a gap. Of a rule's request, a number that its reply brings back.
  std::uint8_t id = 0;
  Address target;
  Address source;
  ShortBytes<max_payload> payload;

  constexpr void pack_header(auto& io) {
    io.number(type, byte_range);
    io.number(id, byte_range);
    pack_all(io, target, source);
  }
};

template <std::size_t Capacity>
constexpr void append_packet(ShortBytes<Capacity>& bytes, Packet packet) {
  bytes.append_bits([&packet](BitWriter& writer) { packet.pack_header(writer); });
  bytes.append(packet.payload.view());
}

constexpr std::optional<Packet> parse_packet(std::span<const std::uint8_t> bytes) {
  if (bytes.size() < Packet::header_size) {
    return std::nullopt;
  }
  Packet packet;
  BitReader reader(bytes.first(Packet::header_size));
  packet.pack_header(reader);
  if (!reader.valid() || !packet.payload.append(bytes.subspan(Packet::header_size))) {
    return std::nullopt;
  }
  return packet;
}

// Each message specialises this with its `type` number, its `name` and `fields`, the list of
// fields.
template <class Message>
struct Codec;

template <class Message>
constexpr Packet encode(Address target, Message message) {
  Packet packet{Codec<Message>::type, 0, target};
  packet.payload.append_bits([&](BitWriter& writer) { Codec<Message>::fields(writer, message); });
  return packet;
}

template <class... Messages>
constexpr Packet encode(Address target, const std::variant<Messages...>& message) {
  return std::visit([target](const auto& which) { return encode(target, which); }, message);
}

// None if the packet is of another type, or malformed.
template <class Message>
constexpr std::optional<Message> decode(const Packet& packet) {
  if (packet.type != Codec<Message>::type) {
    return std::nullopt;
  }
  Message message{};
  BitReader reader(packet.payload.view());
  Codec<Message>::fields(reader, message);
  return reader.valid() ? std::optional(message) : std::nullopt;
}

// A table of handlers by message type. The variant lists the types; `handler` takes each of them.
template <class Variant>
struct Handlers;

template <class... Messages>
struct Handlers<std::variant<Messages...>> {
  // False if the packet is none of the messages.
  static constexpr bool dispatch(const Packet& packet, const auto& handler) {
    return (call<Messages>(packet, handler) || ...);
  }

 private:
  template <class Message>
  static constexpr bool call(const Packet& packet, const auto& handler) {
    const auto message = decode<Message>(packet);
    if (message) {
      handler(*message);
    }
    return message.has_value();
  }
};

}  // namespace rally
