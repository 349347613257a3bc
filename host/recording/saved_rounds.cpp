#include "host/recording/saved_rounds.hpp"

#include <algorithm>

#include "host/files/input.hpp"
#include "host/match/round_memory.hpp"
#include "host/recording/match_notes.hpp"
#include "host/recording/mcap_reader.hpp"
#include "host/recording/recording.hpp"

namespace rally {
namespace {

void add_keyframe(std::vector<SavedRound>& rounds, const Keyframe& keyframe, BoardTime time) {
  check_on_board(keyframe);
  if (rounds.empty() || !of_same_play(rounds.back().start, keyframe)) {
    rounds.push_back({.noted_at = time});
  }
  add_note(rounds.back(), keyframe);
}

// That of another round has its keyframe in a damaged part.
void add_entry(SavedRound& round, const auto& entry) {
  if (entry.round == round.start.round) {
    add_note(round, entry);
  }
}

}  // namespace

SavedRounds load_rounds(const std::string& file) {
  const Recording recording = load_recording(file);
  const McapReader reader(file);
  std::vector<SavedRound> rounds;
  History::Position position;
  BoardTime last_keyframe = BoardTime::max();
  const auto take = [&](const McapMessage& message) {
    const std::string_view topic = message.topic;
    const std::string_view text = text_of(message.data);
    if (topic == recording_format::keyframes) {
      auto keyframe = parse_note<Keyframe>(text);
      last_keyframe = BoardTime(message.log_time_ns / 1000);
      recording.history.seek(position, last_keyframe);
      keyframe.board = position.tracker.state().board;
      if (keyframe.board) {
        add_keyframe(rounds, keyframe, last_keyframe);
      }
    } else if (topic == recording_format::hands && !rounds.empty()) {
      add_entry(rounds.back(), parse_note<DealtHand>(text));
    } else if (topic == recording_format::choices && !rounds.empty()) {
      add_entry(rounds.back(), parse_note<Decision>(text));
    }
  };
  within(file, [&] { reader.visit(take); });
  return {std::move(rounds), std::ranges::any_of(*recording.history.marks(), [&](const Mark& mark) {
            return mark.kind == Mark::Kind::finish && mark.time > last_keyframe;
          })};
}

SavedRound round_to_resume(const std::string& file) {
  SavedRounds saved = load_rounds(file);
  if (saved.rounds.empty()) {
    refuse(
        "{} holds no round to resume: it is a watcher's or a client's recording, or it ends before "
        "the first round; use the master's recording",
        file);
  }
  if (saved.finished) {
    refuse("the match in {} is over, so there is nothing to resume; see it with 'replay'", file);
  }
  SavedRound last = std::move(saved.rounds.back());
  saved.rounds.pop_back();
  for (const SavedRound& round : saved.rounds) {
    std::erase_if(last.earlier,
                  [&](const Keyframe& old) { return old.round >= round.start.round; });
    last.earlier.push_back(round.start);
  }
  std::erase_if(last.earlier, [&](const Keyframe& old) { return old.round >= last.start.round; });
  return last;
}

}  // namespace rally
