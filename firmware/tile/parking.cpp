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
  keeper_.heard();
  using RobotNews = std::variant<Arrived, RobotFound, ErrandDone, CallOff>;
  if (Handlers<Reply>::dispatch(packet,
                                [&](const auto& reply) { desk_.handle(reply, packet.id); }) ||
      Handlers<RobotNews>::dispatch(packet, [this](const auto& news) { fleet_.handle(news); }) ||
      flags_.deliver(packet)) {
    return;
  }
  if (const auto ready = decode<TileReady>(packet)) {
    roll_call_.add(packet.source.tile, *ready);
    keeper_.heard_ready(now);
  } else if (const auto portal = decode<PortalFound>(packet)) {
    roll_call_.add(*portal);
  }
}

void Parking::deliver_from_host(const Packet& packet, Instant now) {
  audience_.add(packet.source);
  // Hosts repeat themselves until set-up is over.
  Audience::Host* host = audience_.find(packet.source);
  if (host == nullptr || !keeper_.serving()) {
    return;
  }
  if (decode<Watch>(packet)) {
    host->briefing = 0;
  } else if (const auto look = decode<LookAgain>(packet)) {
    keeper_.look_again(*look);
    audience_.tell(*host, encode(host->address, Pong{host->watching}));
  } else if (decode<InitResponse>(packet)) {
    // Its number shows the host whether it has missed any news meanwhile.
    audience_.tell(*host, encode(host->address, Pong{host->watching}));
  } else if (decode<Ping>(packet)) {
    keeper_.pinged();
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
  if (keeper_.renew(now)) {
    recovery_ = Recovery::trips;
    flags_.stop_waiting();
    desk_.stop_waiting();
  }
  if (!keeper_.serving()) {
    return keeper_.deadline();
  }
  Deadline next;
  if (keeper_.whole() && recover(now)) {
    fleet_.send_home();
    next = desk_.run(now);
    if (!desk_.deciding()) {
      fleet_.dispatch(now);
    }
    next = earlier(next, fleet_.watch(now));
  }
  keeper_.run(now, desk_.awaits_replies() || flags_.waiting() || fleet_.awaits_answers(),
              {static_cast<std::uint8_t>(~fleet_.found().bits)});
  for (int number = 0; number < audience_.size(); ++number) {
    continue_briefing(audience_[number]);
  }
  return earlier(next, keeper_.deadline());
}

// Trips come first, since a robot may be driving over a tile that has gone dark.
bool Parking::recover(Instant now) {
  while (recovery_ != Recovery::done && !flags_.waiting() && !desk_.placing() &&
         node_.spare() >= max_requests_per_phase + max_hosts) {
    if (recovery_ == Recovery::trips) {
      fleet_.resume(now);
    } else if (recovery_ == Recovery::course) {
      flags_.repeat_course();
    } else if (recovery_ == Recovery::switches && desk_.between_matches()) {
      flags_.repeat_question();
    } else if (recovery_ == Recovery::robots) {
      desk_.place_robots();
    } else if (recovery_ == Recovery::requests) {
      desk_.resume(now);
      laser_cue_.repeat();
    }
    recovery_ = static_cast<Recovery>(static_cast<int>(recovery_) + 1);
  }
  return recovery_ == Recovery::done;
}

// A briefing is longer than the queues, so it goes a little at a time. News may come in between:
// each item is true when it is sent, and any later change follows it.
void Parking::continue_briefing(Audience::Host& host) {
  constexpr int room_for_the_match = 100;
  while ((host.briefing || host.mesh_item) && node_.spare() > room_for_the_match) {
    if (host.mesh_item) {
      keeper_.continue_status(host);
      continue;
    }
    host.watching = true;
    const int item = (*host.briefing)++;
    if (const auto packet = briefing_item(item, roll_call_, fleet_, desk_)) {
      audience_.tell(host, *packet);
    }
    if (item == 0) {
      host.mesh_item = 0;
    } else if (item == briefing_items - 1) {
      host.briefing.reset();
    }
  }
}

}  // namespace rally
