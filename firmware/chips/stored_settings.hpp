// What a device keeps in flash, as bytes: a kind, a version, a length, the values and a check sum.
// Anything else there, such as erased flash or a write that lost its power, reads as none.
#pragma once

#include "firmware/link/crc.hpp"
#include "firmware/protocol/packet.hpp"
#include "firmware/robot/robot_memory.hpp"
#include "firmware/tile/tile_port.hpp"

namespace rally {

// A page of the robot's flash.
using StoredSettings = ShortBytes<128>;

constexpr void pack(auto& io, TileMemory& memory) {
  for (Field& field : memory.fields) {
    pack(io, field);
  }
  bool parking = memory.parking_at.has_value();
  TilePoint at = memory.parking_at.value_or(TilePoint{});
  pack_all(io, parking, at, memory.parking_top);
  memory.parking_at = parking ? std::optional(at) : std::nullopt;
}

// With their number, so that a robot keeps its id and its values when parameters are added.
constexpr void pack(auto& io, RobotMemory& memory) {
  pack(io, memory.identity);
  int count = parameter_count;
  io.number(count, byte_range);
  for (int number = 0; number < count; ++number) {
    const auto parameter = static_cast<Parameter>(number);
    int value = number < int{parameter_count} ? memory.parameters[parameter] : 0;
    io.number(value, value_range);
    memory.parameters.set(parameter, value);
  }
}

namespace stored {

inline constexpr std::uint8_t version = 1;
inline constexpr std::size_t header_size = 3;

template <class Memory>
inline constexpr std::uint8_t kind = std::is_same_v<Memory, TileMemory> ? 'T' : 'R';

}  // namespace stored

template <class Memory>
constexpr StoredSettings encode_settings(Memory memory) {
  ShortBytes<StoredSettings::capacity - stored::header_size - crc16_size> values;
  values.append_bits([&memory](BitWriter& writer) { pack(writer, memory); });
  StoredSettings bytes;
  bytes.append(stored::kind<Memory>);
  bytes.append(stored::version);
  bytes.append(static_cast<std::uint8_t>(values.view().size()));
  bytes.append(values.view());
  append_crc16(bytes);
  return bytes;
}

template <class Memory>
constexpr std::optional<Memory> decode_settings(const std::uint8_t* flash) {
  const std::size_t size = stored::header_size + flash[2] + crc16_size;
  if (flash[0] != stored::kind<Memory> || flash[1] != stored::version ||
      size > StoredSettings::capacity || !strip_crc16({flash, size})) {
    return std::nullopt;
  }
  Memory memory;
  BitReader reader({flash + stored::header_size, flash[2]});
  pack(reader, memory);
  return reader.valid() ? std::optional(memory) : std::nullopt;
}

}  // namespace rally
