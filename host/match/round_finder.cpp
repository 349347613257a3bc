#include "host/match/round_finder.hpp"

#include <algorithm>

#include "firmware/protocol/match_messages.hpp"
#include "firmware/protocol/rule_messages.hpp"
#include "host/bots/bot.hpp"
#include "host/telemetry/names.hpp"
#include "host/telemetry/news.hpp"

namespace rally {
namespace {

MatchSettings public_settings(const BoardState& state) {
  MatchSettings settings{.seats = {}, .variants = state.variants};
  settings.round_limit = std::max<int>(settings.round_limit, state.progress.round);
  for (const Seat seat : all_seats) {
    if (state.robots[seat].presence != Presence::absent) {
      const bool named = state.lineup.names[seat] != PlayerName{};
      settings.seats.emplace_back(state.lineup.attendance.people.has(seat) ? human_seat
                                                                           : bot_names.front());
      settings.names.push_back(named ? player_name(state.lineup, seat) : "");
    }
  }
  return settings;
}

}  // namespace

void RoundFinder::notice(const Packet& packet, const BoardState& state) {
  if (!is_board_message(packet)) {
    return;
  }
  if (!state.current || packet.type == Codec<StateEnds>::type) {
    const bool known = state.current && state.stage != Stage::power;
    robots_ = known ? std::optional(state.robots) : std::nullopt;
    programs_ = state.programs;
  } else if (const auto report = decode<Report>(packet); report && robots_) {
    if (report->cause != Cause::power && report->cause != Cause::entry) {
      robots_ = state.robots;
    }
  } else if (packet.type == Codec<Rewind>::type) {
    robots_ = state.robots;
    programs_ = {};
  } else if (packet.type == Codec<Progress>::type) {
    if (state.progress.phase == Phase::programming && state.board && robots_) {
      add_round(state);
    }
    robots_ = state.robots;
    programs_ = state.programs;
  }
}

void RoundFinder::add_round(const BoardState& state) {
  Keyframe start{public_settings(state), state.board, state.progress.round,
                 state.progress.digest,  *robots_,    {programs_}};
  // One that begins again, by a ruling or after its master stopped, has the cards that it had.
  const auto first_play = std::ranges::find_if(rounds_, [&start](const Keyframe& other) {
    return other.round == start.round && other.digest == start.digest;
  });
  if (first_play != rounds_.end() && programs_ == Programs{}) {
    start.cards = first_play->cards;
  }
  rounds_.push_back(std::move(start));
}

}  // namespace rally
