// Questions to the tiles: a few are under way at a time, and each is repeated until it is answered.
// An answer may lead to further questions.
#pragma once

#include <deque>
#include <functional>
#include <list>
#include <map>
#include <vector>

#include "serial_bridge/outbox.hpp"

namespace rally {

class Questioner {
 public:
  // For what is sent once, and whose answer nobody waits for.
  static constexpr std::uint8_t spare_id = 255;

  struct Question {
    std::vector<Packet> packets;
    std::function<bool(const Packet&)> take;  // true for its answer, once it has dealt with that
    std::function<void()> give_up;
    // Together longer than the mesh takes to recover from a cut wire.
    BoardTime wait = std::chrono::milliseconds(700);
    int tries = 16;
  };

  void ask(Question question) { waiting_.push_back(std::move(question)); }

  void after(BoardTime delay, std::function<void()> action) {
    timers_.emplace(now_ + delay, std::move(action));
  }

  // For a question whose answer brings it back. It is never 0 or `spare_id`.
  std::uint8_t next_id() { return id_ = id_ % (spare_id - 1) + 1; }

  void heard(const Packet& packet, BoardTime now);

  // Returns when to be called again if nothing arrives.
  BoardTime poll(BoardTime now, Outbox& outbox);

  [[nodiscard]] bool idle() const { return waiting_.empty() && open_.empty() && timers_.empty(); }
  [[nodiscard]] BoardTime now() const { return now_; }

  void drop_all();

 private:
  struct Open {
    Question question;
    BoardTime due{};
  };

  std::deque<Question> waiting_;
  std::list<Open> open_;
  std::multimap<BoardTime, std::function<void()>> timers_;
  BoardTime now_{};
  std::uint8_t id_ = 0;
};

}  // namespace rally
