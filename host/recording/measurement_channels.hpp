// The channels of a recording that hold the samples of every gauge, for other tools.
#pragma once

#include "host/measure/sampler.hpp"
#include "host/recording/json_channel.hpp"

namespace rally {

class MeasurementChannels {
 public:
  explicit MeasurementChannels(McapWriter& writer);

  // Call it after every packet, once `state` has taken that in.
  void notice(const Packet& packet, const BoardState& state, BoardTime time);

 private:
  void write(Gauge::Subject subject, Seat seat, BoardTime time);

  std::array<JsonChannel, 3> channels_;  // by subject
  Sampler sampler_;
};

}  // namespace rally
