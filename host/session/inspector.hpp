// Keeps asking one device about its firmware, and finds its answers in the history. So a replay
// shows what a live board does.
#pragma once

#include "host/recording/message_finder.hpp"
#include "host/session/device_page.hpp"
#include "serial_bridge/repeated_questions.hpp"

namespace rally {

class Inspector {
 public:
  explicit Inspector(DeviceId device);

  // Call it often, since a robot is asked by way of the field on which it stands.
  void ask(const BoardState& latest, BoardTime now, RepeatedQuestions& questions);

  std::shared_ptr<const DevicePage> page(const History& history, BoardTime cursor);

  // The next page would have more, even if nothing else changed.
  [[nodiscard]] bool searching() const { return searching_; }

 private:
  template <class Message>
  void find(const History& history, BoardTime cursor, std::optional<Heard<Message>>& heard);

  DeviceId device_;
  std::map<std::uint8_t, MessageFinder> finders_;  // by type
  bool asking_ = false;
  Point asked_at_;
  bool searching_ = false;
};

}  // namespace rally
