// The wires between neighbouring devices. They stand in for the bit engines: a sender waits while
// the wire is in use, and keeps it for all the frames that it has ready. It cannot notice another
// that has only just started.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "twin/world/event_clock.hpp"
#include "twin/world/line.hpp"

namespace rally {

// Where a connector is on the table.
struct WirePlace {
  TilePoint at;
  Direction side = Direction::north;
};

struct Socket;

struct Cable {
  WirePlace place;  // of one end
  Line line;
  bool cut = false;
  // Who has taken the wire last, and when.
  const Socket* sender = nullptr;
  std::int64_t started_us = 0;
};

// A device's connector; without a cable, nothing is plugged in.
struct Socket {
  Cable* cable = nullptr;
  Device* peer = nullptr;
  Direction peer_side = Direction::north;
  WirePlace place;
  std::int64_t garbled_at_us = -1;  // the frame that arrives then has met another
};

struct CarriedFrame {
  WirePlace from;
  std::optional<std::uint8_t> type;  // none for an acknowledgement
  std::int64_t start_us = 0;
  std::int64_t end_us = 0;
  FrameFate fate = FrameFate::arrived;
};

class Wiring {
 public:
  struct End {
    Device& device;
    Direction side;  // the device's own
    Socket& socket;
  };

  Wiring(EventClock& clock, FrameNoise noise) : clock_(clock), noise_(noise) {}

  // `place` is that of `a`.
  void connect(const End& a, const End& b, WirePlace place);

  void send(Socket& socket, const WireFrame& frame);

  // A frame as it reaches `socket` now, after all that has happened since it set off.
  WireFrame as_received(const Socket& socket, const WireFrame& frame) {
    const bool garbled = socket.cable->cut || socket.garbled_at_us == clock_.now_us();
    return garbled ? noise_.with_bit_flipped(frame) : frame;
  }

  FrameNoise& noise() { return noise_; }

  // The share of senders that overlook a frame which is well under way.
  [[nodiscard]] double collisions() const { return collisions_; }
  void set_collisions(double share) { collisions_ = share; }

  [[nodiscard]] std::vector<WirePlace> cut_wires() const;

  // The frames of the last two seconds, oldest first, are kept only while they are wanted.
  void keep_frames(bool wanted);
  [[nodiscard]] const std::deque<CarriedFrame>& frames() const { return frames_; }

 private:
  [[nodiscard]] bool collides(const Socket& socket);
  void collide(Socket& socket, const WireFrame& frame, std::int64_t duration_us);
  void note(const Socket& socket, const WireFrame& frame, std::int64_t start_us,
            std::int64_t end_us, FrameFate fate);

  EventClock& clock_;
  FrameNoise noise_;
  double collisions_ = 0;
  std::deque<Cable> cables_;
  bool keeps_frames_ = false;
  std::deque<CarriedFrame> frames_;
};

}  // namespace rally
