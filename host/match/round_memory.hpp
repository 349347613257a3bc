// Keeps what a master notes of the round under way, so that it can play that again after the board
// has restarted, and passes it on to the recording.
#pragma once

#include "host/match/keyframe.hpp"

namespace rally {

class RoundMemory final : public MatchJournal {
 public:
  // `journal` may be null.
  explicit RoundMemory(MatchJournal* journal) : journal_(journal) {}

  void note(const Keyframe& keyframe) override {
    if (keyframe.round != round_.start.round || keyframe.rewinds != round_.start.rewinds ||
        keyframe.settings.seed != round_.start.settings.seed) {
      round_ = {};
    }
    round_.start = keyframe;
    pass_on(keyframe);
  }

  void note(const DealtHand& hand) override {
    std::erase_if(round_.hands, [&hand](const DealtHand& old) {
      return old.seat == hand.seat && old.recompiled == hand.recompiled;
    });
    round_.hands.push_back(hand);
    pass_on(hand);
  }

  void note(const Decision& decision) override {
    std::erase_if(round_.decisions, [&](const Decision& old) { return old.seat == decision.seat; });
    round_.decisions.push_back(decision);
    pass_on(decision);
  }

  [[nodiscard]] bool keeps_reasoning() const override {
    return journal_ != nullptr && journal_->keeps_reasoning();
  }

  [[nodiscard]] const SavedRound& round() const { return round_; }

 private:
  void pass_on(const auto& entry) {
    if (journal_ != nullptr) {
      journal_->note(entry);
    }
  }

  MatchJournal* journal_;
  SavedRound round_;
};

}  // namespace rally
