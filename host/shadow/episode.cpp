#include "host/shadow/episode.hpp"

#include <algorithm>
#include <utility>

#include "firmware/protocol/match_messages.hpp"
#include "firmware/protocol/traffic_messages.hpp"
#include "host/telemetry/news.hpp"

namespace rally {

int Episode::register_number() const {
  return start.progress.register_under_way();
}

Difference Episode::difference(Difference::Kind kind, BoardTime time, std::optional<Seat> seat,
                               std::string words) const {
  return {kind, time, start.progress.round, register_number(), seat, std::move(words)};
}

void EpisodeReader::notice(const Packet& packet, const BoardState& state, BoardTime time) {
  if (!state.current) {
    cut_short();
    restored_ = false;
    return;
  }
  if (!is_board_message(packet)) {
    return;
  }
  pass_time(time);
  if (decode<Progress>(packet)) {
    if (under_way()) {
      episodes_.back().outcome = state;
    }
    begin(state, time);
  } else if (decode<Variants>(packet)) {
    // The parking tile tells the variants whenever it loads a state.
    cut_short();
    restored_ = true;
  } else {
    Handlers<Job>::dispatch(packet, [&](const auto& job) { note_job(job, state, time); });
  }
  if (under_way()) {
    note_traffic(packet, state, time);
  }
}

void EpisodeReader::begin(const BoardState& state, BoardTime time) {
  cut_short();
  restored_ = false;
  journeys_ = {};
  episodes_.push_back({.start = state, .begin = time, .end = time});
}

void EpisodeReader::cut_short() {
  if (under_way()) {
    episodes_.back().lasts = false;
  }
}

void EpisodeReader::pass_time(BoardTime time) {
  if (!under_way()) {
    return;
  }
  Episode& episode = episodes_.back();
  const BoardTime passed = time - std::exchange(episode.end, time);
  if (held_) {
    episode.held += passed;
  } else if (!driving_) {
    episode.standstill += passed;
  }
}

void EpisodeReader::note_job(const Job& job, const BoardState& state, BoardTime time) {
  if (restored_) {
    begin(state, time);
    episodes_.back().handled = true;
  }
  if (under_way()) {
    episodes_.back().steps.push_back({job, time, state.robots});
  }
}

void EpisodeReader::note_traffic(const Packet& packet, const BoardState& state, BoardTime time) {
  Episode& episode = episodes_.back();
  if (const auto drive = decode<Drive>(packet)) {
    journeys_[drive->seat] = {drive->seat, drive->trip, time};
  } else if (const auto arrived = decode<Arrived>(packet)) {
    if (const auto journey = std::exchange(journeys_[arrived->seat], std::nullopt)) {
      episode.journeys.push_back({arrived->seat, journey->trip, journey->since, time, arrived->at,
                                  arrived->heading,
                                  std::chrono::milliseconds(arrived->report.duration_ms)});
    }
    if (arrived->report.lost) {
      note_loss(arrived->seat, state, time);
    }
  } else if (const auto lost = decode<RobotLost>(packet)) {
    note_loss(lost->seat, state, time);
  } else if (decode<RobotFound>(packet) || decode<ParameterValue>(packet)) {
    episode.handled = true;
  }
  held_ = state.held;
  driving_ = std::ranges::any_of(state.table,
                                 [](const TableRobot& robot) { return robot.trip.has_value(); });
}

// The board raises the alarm, and later the robot tells of the same.
void EpisodeReader::note_loss(Seat seat, const BoardState& state, BoardTime time) {
  Episode& episode = episodes_.back();
  const TableRobot& robot = state.table[seat];
  if (!episode.start.table[seat].lost &&
      std::ranges::count(episode.losses, seat, &Episode::Loss::seat) == 0) {
    episode.losses.push_back({seat, time, robot.trip ? robot.trip->destination() : robot.at});
  }
}

}  // namespace rally
