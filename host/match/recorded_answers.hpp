// What one seat has answered in a whole match, in a few bytes a round. A bot can repeat it, so that
// the match is played again without the program that had the seat.
#pragma once

#include <map>

#include "host/bots/bot.hpp"
#include "host/match/keyframe.hpp"

namespace rally {

class RecordedAnswers {
 public:
  struct Answer {
    bool recompiled = false;
    Choices choices;
  };

  // Reads `packed`. Throws std::invalid_argument if that is damaged.
  static RecordedAnswers unpack(std::string_view text);

  // A word of hex digits for each round.
  [[nodiscard]] std::string packed() const;

  std::map<int, Answer> by_round;
};

class AnswerJournal final : public MatchJournal {
 public:
  void note(const Keyframe& /*keyframe*/) override {}
  void note(const DealtHand& hand) override;
  void note(const Decision& decision) override;

  std::array<RecordedAnswers, max_robots> seats;
};

// `stand_in` brings the robot in, as for any player, and takes over if the answers no longer fit.
std::unique_ptr<Bot> repeating_bot(std::shared_ptr<const RecordedAnswers> answers,
                                   std::unique_ptr<Bot> stand_in);

}  // namespace rally
