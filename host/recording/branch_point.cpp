#include "host/recording/branch_point.hpp"

#include <algorithm>

#include "host/bots/bot.hpp"
#include "host/files/input.hpp"
#include "host/match/round_finder.hpp"
#include "host/recording/recording.hpp"
#include "host/recording/saved_rounds.hpp"

namespace rally {
namespace {

// What came before a damaged part says nothing of the rounds after it.
RoundFinder rounds_until(const History& history, BoardTime time) {
  RoundFinder finder;
  const std::size_t last = history.stretch_at(time);
  for (std::size_t number = 0; number <= last; ++number) {
    const History::SharedStretch part = history.stretch(number);
    if (!part->start || (part->cut_short && number < last)) {
      finder = {};
      continue;
    }
    Tracker tracker = *part->start;
    const auto notice = [&](const Packet& packet) { finder.notice(packet, tracker.state()); };
    for (std::size_t piece = 0; piece < part->pieces.size() && part->pieces[piece].time <= time;
         ++piece) {
      tracker.feed(part->piece(piece), part->pieces[piece].time, notice);
    }
  }
  return finder;
}

Keyframe public_start(const std::string& file, BoardTime time) {
  const Recording recording = load_recording(file);
  History::Position position;
  recording.history.seek(position, time);
  if (position.lost_until) {
    refuse("{} is damaged at that time; choose another round", file);
  }
  const RoundFinder finder = rounds_until(recording.history, time);
  const Progress& progress = position.tracker.state().progress;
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
  std::ranges::replace(start.settings.seats, std::string(remote_seat), std::string(human_seat));
  // Its command is not in the recording.
  std::ranges::replace(start.settings.seats, std::string(agent_seat),
                       std::string(bot_names.front()));
  start.settings.loop = false;
  start.owners = {};
  start.corrections.clear();
  return point;
}

}  // namespace rally
