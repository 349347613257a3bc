#include "host/session/seat_news.hpp"

#include <fmt/format.h>

#include "host/agents/agent_hall.hpp"
#include "host/telemetry/listing.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

Seats without(Seats seats, Seats others) {
  return {static_cast<std::uint8_t>(seats.bits & ~others.bits)};
}

std::string seats_text(Seats seats) {
  std::vector<std::string> words;
  for (const Seat seat : seats) {
    words.push_back(fmt::format("seat {} ({})", seat + 1, seat_names[seat]));
  }
  return listed(words);
}

}  // namespace

std::vector<std::string> SeatNews::notice(const Client& client, AgentHall* agents) {
  // The hall tells who has come to its seats.
  const Seats in_hall = agents != nullptr ? agents->seats() : Seats{};
  std::vector<std::string> news = in_hall.any() ? agents->take_news() : std::vector<std::string>{};
  const auto tell = [&news](Seats seats, const char* before, const char* after) {
    if (seats.any()) {
      news.push_back(before + seats_text(seats) + after);
    }
  };
  const JoinedSeats* joined = client.role().joined();
  const Seats own = joined != nullptr && !joined->master_gone() ? joined->seats() : Seats{};
  tell(without(own, own_), "joined the master's match in ", "");
  own_ = own;

  const Attendance& now = client.state().lineup.attendance;
  if (client.state().progress.phase == Phase::finished) {
    attendance_ = {};
  } else if (client.role().has_led() && !client.role().idle() && client.state().current) {
    const Seats awaited = without(without(now.open, now.away), in_hall);
    const Seats was_empty{static_cast<std::uint8_t>(attendance_.open.bits | attendance_.away.bits)};
    tell(without(awaited, attendance_.open), "waiting for other PCs to take ",
         "; each runs play --join --port DEV");
    tell(without(now.away, attendance_.away), "a bot stands in for ", "");
    tell(without(without(without(was_empty, now.open), now.away), in_hall), "a player has taken ",
         "");
    attendance_ = now;
  }
  return news;
}

}  // namespace rally
