// Puts an update's questions to the tiles, a few at a time, and repeats each until it is answered.
#pragma once

#include <list>

#include "serial_bridge/outbox.hpp"

namespace rally {

class Inquiry {
 public:
  void ask(const Packet& question, std::uint8_t answer_type);

  // True if it is the first answer to a question.
  bool take(const Packet& packet);

  // Returns when to be called again if nothing arrives.
  BoardTime poll(BoardTime now, Outbox& outbox);

  [[nodiscard]] bool done() const { return open_.empty(); }
  [[nodiscard]] std::vector<Address> silent() const;

 private:
  struct Question {
    Packet packet;
    std::uint8_t answer_type = 0;
    std::optional<BoardTime> asked_at;
  };

  std::list<Question> open_;
  std::uint8_t last_id_ = 0;
};

}  // namespace rally
