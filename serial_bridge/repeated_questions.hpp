// Puts the same questions to the board again and again, for as long as someone wants the answers.
#pragma once

#include <algorithm>
#include <vector>

#include "serial_bridge/outbox.hpp"

namespace rally {

class RepeatedQuestions {
 public:
  struct Question {
    Packet packet;
    BoardTime interval{};
    BoardTime ask_at{};
  };

  // In place of the earlier ones.
  void ask(std::vector<Question> questions) { questions_ = std::move(questions); }

  // Returns when to be called again.
  BoardTime poll(BoardTime now, Outbox& outbox) {
    BoardTime due = BoardTime::max();
    for (Question& question : questions_) {
      if (now >= question.ask_at) {
        outbox.send(question.packet);
        question.ask_at = now + question.interval;
      }
      due = std::min(due, question.ask_at);
    }
    return due;
  }

 private:
  std::vector<Question> questions_;
};

}  // namespace rally
