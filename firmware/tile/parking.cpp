#include "firmware/tile/parking.hpp"

#include "firmware/protocol/rule_messages.hpp"
#include "firmware/tile/briefing.hpp"

namespace rally {

Parking::Parking(Node& node)
    : node_(node),
      roll_call_(node.router().at()),
      audience_(node),
      fleet_(node, audience_, roll_call_.outline()),
      desk_(node, audience_, fleet_, roll_call_, flags_, laser_cue_) {}

void Parking::deliver(const Packet& packet, Instant now) {
  if (packet.source.kind == Address::Kind::host) {
    deliver_from_host(packet, now);
    return;
  }
  using RobotNews = std::variant<Arrived, RobotFound, ErrandDone>;
  if (Handlers<Reply>::dispatch(packet, [this](const auto& reply) { desk_.handle(reply); }) ||
      Handlers<RobotNews>::dispatch(packet, [this](const auto& news) { fleet_.handle(news); }) ||
      flags_.deliver(packet)) {
    return;
  }
  if (const auto ready = decode<TileReady>(packet)) {
    roll_call_.add(packet.source.tile, *ready);
  } else if (const auto portal = decode<PortalFound>(packet)) {
    roll_call_.add(*portal);
  }
}

void Parking::deliver_from_host(const Packet& packet, Instant now) {
  if (decode<InitResponse>(packet)) {
    audience_.add(packet.source);
    return;
  }
  // Hosts repeat themselves until set-up is over.
  Audience::Host* host = audience_.find(packet.source);
  if (host == nullptr || !roll_call_.complete()) {
    return;
  }
  if (decode<Watch>(packet)) {
    host->briefing = 0;
  } else if (decode<Ping>(packet)) {
    audience_.tell(*host, encode(host->address, Pong{host->watching}));
  } else if (const auto part = decode<SetParameter>(packet)) {
    fleet_.handle(*part, packet.source);
  } else if (const auto request = decode<RobotRequest>(packet)) {
    fleet_.handle(*request);
  } else if (const auto hold = decode<Hold>(packet)) {
    fleet_.handle(*hold);
  } else {
    Handlers<MasterRequest>::dispatch(
        packet, [&](const auto& message) { desk_.handle(message, *host, packet.id, now); });
  }
}

Deadline Parking::run(Instant now) {
  if (!roll_call_.complete()) {
    return std::nullopt;
  }
  fleet_.send_home();
  const Deadline desk_deadline = desk_.run(now);
  if (!desk_.deciding()) {
    fleet_.dispatch(now);
  }
  for (int number = 0; number < audience_.size(); ++number) {
    continue_briefing(audience_[number]);
  }
  return earlier(desk_deadline, fleet_.watch(now));
}

// A briefing is longer than the queues, so it goes a little at a time. News may come in between:
// each item is true when it is sent, and any later change follows it.
void Parking::continue_briefing(Audience::Host& host) {
  constexpr int room_for_the_match = 100;
  while (host.briefing && node_.spare() > room_for_the_match) {
    host.watching = true;
    const int item = (*host.briefing)++;
    if (const auto packet = briefing_item(item, roll_call_, fleet_, desk_)) {
      audience_.tell(host, *packet);
    }
    if (item == briefing_items - 1) {
      host.briefing.reset();
    }
  }
}

}  // namespace rally
