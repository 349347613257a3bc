// Keeps what a master notes of the round under way, so that it can play that again after the board
// has restarted, and passes it on to the recording.
#pragma once

#include <algorithm>

#include "host/match/keyframe.hpp"

namespace rally {

// The referee may have a round played more than once.
inline bool of_same_play(const Keyframe& a, const Keyframe& b) {
  return a.round == b.round && a.rewinds == b.rewinds && a.settings.seed == b.settings.seed;
}

// A correction while players program has them all asked again.
inline void add_note(SavedRound& round, const Keyframe& keyframe) {
  const auto early = [](const Keyframe& of) {
    return std::ranges::count(of.corrections, 0, &NotedCorrection::moment);
  };
  if (early(keyframe) > early(round.start)) {
    round.decisions.clear();
  }
  round.start = keyframe;
}

// A resumed round repeats its hands and decisions, and the later one counts.
inline void add_note(SavedRound& round, const DealtHand& hand) {
  std::erase_if(round.hands, [&](const DealtHand& old) {
    return old.seat == hand.seat && old.recompiled == hand.recompiled;
  });
  round.hands.push_back(hand);
}

inline void add_note(SavedRound& round, const Decision& decision) {
  std::erase_if(round.decisions, [&](const Decision& old) { return old.seat == decision.seat; });
  round.decisions.push_back(decision);
}

class RoundMemory final : public MatchJournal {
 public:
  // `journal` may be null.
  explicit RoundMemory(MatchJournal* journal) : journal_(journal) {}

  void note(const Keyframe& keyframe) override {
    if (!of_same_play(keyframe, round_.start)) {
      round_ = {};
    }
    keep(keyframe);
  }
  void note(const DealtHand& hand) override { keep(hand); }
  void note(const Decision& decision) override { keep(decision); }

  [[nodiscard]] bool keeps_reasoning() const override {
    return journal_ != nullptr && journal_->keeps_reasoning();
  }

  [[nodiscard]] const SavedRound& round() const { return round_; }

 private:
  void keep(const auto& entry) {
    add_note(round_, entry);
    if (journal_ != nullptr) {
      journal_->note(entry);
    }
  }

  MatchJournal* journal_;
  SavedRound round_;
};

}  // namespace rally
