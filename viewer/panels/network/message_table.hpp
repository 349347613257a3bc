// The messages on the serial line, with their filters. It follows the timeline's cursor, or stands
// at a row. It knows only the page of rows near that.
#pragma once

#include <span>

#include "host/session/snapshot.hpp"
#include "host/telemetry/message_wording.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

class MessageTable {
 public:
  void draw(Pane& pane, const Snapshot& snapshot, const CommandSink& send);

  [[nodiscard]] MessageQuery query() const;
  [[nodiscard]] bool enlarged() const { return enlarged_; }

 private:
  using Place = std::pair<BoardTime, std::uint64_t>;  // a row's time and id
  using Rows = std::span<const MessageRow>;

  static Place place_of(const MessageRow& row) { return {row.time, row.id}; }
  void filters(Pane& pane, Rect row);
  void switches(Pane& pane, Rect& row, BoardTime cursor);
  Rows rows_in_view(Rows all, int room, int scrolled);
  bool row(Pane& pane, const Rect& rect, const MessageRow& message, BoardTime cursor) const;

  MessageFilter filter_;
  std::optional<Place> lowest_;  // in view; none while it follows
  std::optional<std::uint64_t> clicked_;
  bool enlarged_ = false;
};

}  // namespace rally
