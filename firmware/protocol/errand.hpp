// What a robot can be asked while it stands, apart from a move, and what it answers. Both go over
// the mesh and the optical link, so each kind packs only the fields that it needs.
#pragma once

#include "firmware/protocol/battery_level.hpp"
#include "firmware/protocol/values.hpp"

namespace rally {

struct Errand {
  enum class Kind : std::uint8_t {
    stage,  // takes note of a value, without using it yet
    apply,  // the same, and then uses all the noted values at once
    read,   // finds the first parameter from this one on that is not at its initial value
    report,
    store,
    reset_trims,
  };

  Kind kind = Kind::report;
  Parameter parameter{};
  std::int16_t value = 0;
};

struct ErrandResult {
  Errand::Kind kind = Errand::Kind::report;
  bool ok = false;      // the value was taken, or there is one to read
  bool stored = false;  // it would start with the parameters that it has now
  Parameter parameter{};
  std::int16_t value = 0;
  LearnedTrims trims;
  BatteryLevel battery;
};

constexpr bool is_write(Errand::Kind kind) {
  return kind == Errand::Kind::stage || kind == Errand::Kind::apply;
}

constexpr void pack(auto& io, Errand::Kind& kind) {
  io.number(kind, up_to(Errand::Kind::reset_trims));
}

constexpr void pack(auto& io, Errand& errand) {
  pack(io, errand.kind);
  if (is_write(errand.kind) || errand.kind == Errand::Kind::read) {
    pack(io, errand.parameter);
  }
  if (is_write(errand.kind)) {
    io.number(errand.value, value_range);
  }
}

constexpr void pack(auto& io, ErrandResult& result) {
  pack_all(io, result.kind, result.ok, result.stored);
  if (result.kind == Errand::Kind::read && result.ok) {
    pack(io, result.parameter);
    io.number(result.value, value_range);
  } else if (result.kind == Errand::Kind::read) {
    pack(io, result.battery);
  } else if (result.kind > Errand::Kind::read) {
    pack_all(io, result.trims, result.battery);
  }
}

}  // namespace rally
