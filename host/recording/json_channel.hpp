// A channel of JSON messages in a recording, with its schema.
#pragma once

#include <string>

#include "host/recording/mcap_writer.hpp"
#include "serial_bridge/link.hpp"

namespace rally {

class JsonChannel {
 public:
  JsonChannel(McapWriter& writer, const char* topic, const char* type, const std::string& schema)
      : writer_(writer), id_(writer.add_channel(topic, "json", {type, "jsonschema", schema})) {}

  void write(BoardTime time, const std::string& json) {
    writer_.write(id_, std::chrono::nanoseconds(time).count(), bytes_of(json));
  }

 private:
  McapWriter& writer_;
  std::uint16_t id_;
};

}  // namespace rally
