#include "host/recording/branch_point.hpp"

#include <algorithm>

#include "host/board/input.hpp"
#include "host/match/round_finder.hpp"
#include "host/recording/recording.hpp"
#include "host/recording/saved_rounds.hpp"

namespace rally {
namespace {

Keyframe public_start(const std::string& file, BoardTime time) {
  Tracker tracker;
  RoundFinder finder;
  load_recording(file).history.replay({}, time + BoardTime(1), [&](BoardTime at, auto bytes) {
    tracker.feed(bytes, at, [&](const Packet& packet) { finder.notice(packet, tracker.state()); });
  });
  const Progress& progress = tracker.state().progress;
  if (progress.phase < Phase::programming) {
    refuse("no round is under way at that time of {}; choose a later one", file);
  }
  if (finder.rounds().empty() || finder.rounds().back().round != progress.round) {
    refuse("{} does not show how round {} began; choose a later round", file, progress.round);
  }
  return finder.rounds().back();
}

}  // namespace

BranchPoint branch_point(const std::string& file, BoardTime time) {
  BranchPoint point{public_start(file, time)};
  const Keyframe seen = point.start;
  for (const SavedRound& round : load_rounds(file).rounds) {
    if (round.noted_at < time && round.start.round == seen.round &&
        round.start.digest == seen.digest) {
      point = {round.start, true};
    }
  }
  Keyframe& start = point.start;
  within(file, [&start] { check_on_board(start); });
  std::ranges::replace(start.settings.seats, std::string(client_seat), std::string(human_seat));
  start.settings.loop = false;
  start.owners = {};
  start.corrections.clear();
  return point;
}

}  // namespace rally
