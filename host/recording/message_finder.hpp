// Finds the messages near a time that pass a filter. It reads a few stretches of the history at
// each call, so a search through hours holds nothing up, and it keeps only what it has found.
#pragma once

#include <map>
#include <memory>

#include "firmware/link/serial_frame.hpp"
#include "host/recording/history.hpp"
#include "host/telemetry/message_wording.hpp"

namespace rally {

class MessageFinder {
 public:
  // A page has this many rows up to its time, and as many after it unless it follows the cursor.
  static constexpr std::size_t reach = 200;

  void ask(const std::optional<MessageQuery>& query);

  // Null if nothing is asked.
  std::shared_ptr<const MessagePage> page(const History& history, BoardTime cursor);

  // The next page would have more, even if nothing else changed.
  [[nodiscard]] bool searching() const { return searching_; }

 private:
  // Of one stretch, as far as that has been read.
  struct Found {
    void read_on(const Stretch& stretch, std::uint64_t number, const MessageFilter& filter);

    std::vector<MessageRow> rows;
    SerialDecoder from_board;
    std::size_t pieces = 0;
    std::size_t sent = 0;
    std::uint32_t frames = 0;
    bool complete = false;
    bool needed = false;
  };

  // Null if it would have to be read, and this call has read enough.
  const Found* found_in(const History& history, std::size_t number);
  void gather_before(const History& history, BoardTime time, MessagePage& page);
  void gather_after(const History& history, BoardTime time, MessagePage& page);

  std::optional<MessageQuery> query_;
  std::map<std::size_t, Found> found_;
  int reads_left_ = 0;
  bool searching_ = false;
};

}  // namespace rally
