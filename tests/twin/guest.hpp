// A second PC, on another host interface of a running twin.
#pragma once

#include "host/session/client.hpp"
#include "twin/world/world.hpp"

namespace rally {

struct Guest {
  void exchange(World& world) {
    const BoardTime now(world.now_us());
    Bytes bytes;
    world.read(1, bytes);
    if (plugged) {
      heard.insert(heard.end(), bytes.begin(), bytes.end());
      client.receive(bytes, now);
      Outbox outbox;
      client.poll(now, outbox);
      world.write(1, outbox.bytes);
    }
  }

  Client client{nullptr};
  bool plugged = true;
  Bytes heard;
};

}  // namespace rally
