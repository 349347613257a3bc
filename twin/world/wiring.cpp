#include "twin/world/wiring.hpp"

namespace rally {

void Wiring::connect(const End& a, const End& b, WirePlace place) {
  Cable* cable = &cables_.emplace_back(Cable{place});
  a.socket = {cable, &b.device, b.side, place};
  b.socket = {cable, &a.device, a.side, {place.at.towards(place.side), opposite(place.side)}};
}

void Wiring::send(Socket& socket, const WireFrame& frame) {
  constexpr int framing_bits = 8;
  if (socket.cable == nullptr) {
    return;
  }
  Cable& cable = *socket.cable;
  const std::int64_t now_us = clock_.now_us();
  const std::int64_t duration_us = (std::ssize(frame.view()) * 8 + framing_bits) * wire_bit_us;
  if (cable.cut) {
    note(socket, frame, now_us, now_us + duration_us, FrameFate::cut);
    return;
  }
  if (collides(socket)) {
    collide(socket, frame, duration_us);
    return;
  }
  const FrameFate fate = noise_.draw();
  for (int copies = fate == FrameFate::duplicated ? 2 : 1; copies > 0; --copies) {
    const bool holds_wire = cable.sender == &socket && cable.line.free_at_us(now_us) > now_us;
    const std::int64_t end_us = cable.line.occupy(now_us, duration_us);
    cable.sender = &socket;
    cable.started_us = holds_wire ? cable.started_us : end_us - duration_us;
    note(socket, frame, end_us - duration_us, end_us, fate);
    if (fate != FrameFate::lost) {
      const WireFrame sent = fate == FrameFate::corrupt ? noise_.with_bit_flipped(frame) : frame;
      clock_.post(*socket.peer, end_us, signal::OnWire{socket.peer_side, sent});
    }
  }
}

bool Wiring::collides(const Socket& socket) {
  const Cable& cable = *socket.cable;
  const std::int64_t now_us = clock_.now_us();
  const bool other_sends = cable.sender != nullptr && cable.sender != &socket &&
                           cable.started_us <= now_us && now_us < cable.line.free_at_us(now_us);
  return other_sends && (now_us - cable.started_us < wire_bit_us || noise_.happens(collisions_));
}

// Each end gets a frame with a wrong check sum.
void Wiring::collide(Socket& socket, const WireFrame& frame, std::int64_t duration_us) {
  Cable& cable = *socket.cable;
  const std::int64_t now_us = clock_.now_us();
  const std::int64_t other_ends_us = cable.line.free_at_us(now_us);
  const std::int64_t end_us = now_us + duration_us;
  socket.garbled_at_us = other_ends_us;
  cable.line.occupy(now_us, std::max<std::int64_t>(end_us - other_ends_us, 0));
  clock_.post(*socket.peer, end_us,
              signal::OnWire{socket.peer_side, noise_.with_bit_flipped(frame)});
  const auto other = std::find_if(frames_.rbegin(), frames_.rend(), [&](const CarriedFrame& kept) {
    return kept.from.at == cable.sender->place.at && kept.from.side == cable.sender->place.side;
  });
  if (other != frames_.rend()) {
    other->fate = FrameFate::collided;
  }
  note(socket, frame, now_us, end_us, FrameFate::collided);
  cable.sender = nullptr;
}

void Wiring::note(const Socket& socket, const WireFrame& frame, std::int64_t start_us,
                  std::int64_t end_us, FrameFate fate) {
  constexpr std::int64_t kept_for_us = 2'000'000;
  constexpr std::size_t most_frames = 4096;
  if (!keeps_frames_) {
    return;
  }
  while (!frames_.empty() && (frames_.size() >= most_frames ||
                              frames_.front().end_us < clock_.now_us() - kept_for_us)) {
    frames_.pop_front();
  }
  const bool has_packet = frame.view().size() > Packet::header_size;
  frames_.push_back({socket.place, has_packet ? std::optional(frame.view()[1]) : std::nullopt,
                     start_us, end_us, fate});
}

void Wiring::keep_frames(bool wanted) {
  keeps_frames_ = wanted;
  if (!wanted) {
    frames_.clear();
  }
}

std::vector<WirePlace> Wiring::cut_wires() const {
  std::vector<WirePlace> places;
  for (const Cable& cable : cables_) {
    if (cable.cut) {
      places.push_back(cable.place);
    }
  }
  return places;
}

}  // namespace rally
