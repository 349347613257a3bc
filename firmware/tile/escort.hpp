// A tile's dealings with one robot: lighting its way, passing on its commands, hearing it arrive,
// and finding its heading when it was put down by hand.
#pragma once

#include <array>
#include <optional>

#include "firmware/mesh/node.hpp"
#include "firmware/protocol/hold_messages.hpp"
#include "firmware/protocol/inspection_messages.hpp"
#include "firmware/protocol/recovery_messages.hpp"
#include "firmware/tile/floor_panel.hpp"

namespace rally {

// What all of a tile's escorts work with.
struct EscortPost {
  Node& node;
  FloorPanel& floor;
  Instant now;
};

class Escort {
 public:
  void handle(const Drive& drive, const EscortPost& post);
  void handle(const DriveAgain& drive, const EscortPost& post);
  void handle(const CallOff& call_off, const EscortPost& post);
  void handle(const Arrived& arrived, const EscortPost& post);
  void handle(const SendErrand& request, const EscortPost& post);
  void handle(const Misplaced& verdict, const EscortPost& post);

  // Whatever it has told the parking tile may be lost. A trip keeps its lights, but is not reported
  // until it has been granted again.
  void enter_epoch(const EscortPost& post);

  // A greeting of this escort's robot, or any other frame heard on the tile.
  void hear(Point field, const OpticalFrame& frame, const EscortPost& post);

  // Repeats a call that has had no answer, or gives it up.
  void poll(const EscortPost& post);

  void add_lights(const FloorPanel& floor, FloorPanel::Pattern& pattern) const;

  [[nodiscard]] Deadline deadline() const {
    return earlier(call_ ? Deadline(call_->retry_at) : Deadline(), drive_due_);
  }
  [[nodiscard]] bool finding_heading() const { return search_.has_value(); }
  [[nodiscard]] EscortState state() const {
    if (search_ || call_) {
      return search_ ? EscortState::finding_heading : EscortState::calling;
    }
    return drive_ ? EscortState::guiding : EscortState::idle;
  }

 private:
  struct Call {
    Point field;
    OpticalFrame::Kind kind{};
    std::uint8_t sequence = 0;
    OpticalBytes frame;  // a third of the size of its fields
    std::uint8_t tries = 0;
    Instant retry_at;
  };

  // The navigation LEDs are lit in turn, and the one that the front sensor sees best is ahead.
  struct HeadingSearch {
    Point field;
    bool fresh = false;
    std::uint8_t looked = 0;
    std::array<std::int16_t, 4> readings{};  // by `Direction`

    [[nodiscard]] Direction heading(std::optional<Direction> instructed) const;
    [[nodiscard]] bool clear() const;
    [[nodiscard]] bool done() const { return looked == 4; }
  };

  struct Thanked {
    Point field;
    std::uint8_t sequence = 0;
  };

  void call(Point field, OpticalFrame frame, const EscortPost& post);
  void ask(Point field, OpticalFrame frame, const EscortPost& post);
  void drop_drive();
  void repeat_call(const EscortPost& post);
  void hear_stranger(Point field, const OpticalFrame& greeting, const EscortPost& post);
  void hear_answer(const OpticalFrame& answer, const EscortPost& post);
  void hear_greeting(Point field, const OpticalFrame& greeting, const EscortPost& post);
  void hear_put_down(Point field, bool fresh, const EscortPost& post);
  void report_arrival(Point field, const OpticalFrame& greeting, const EscortPost& post);

  Seat seat_ = 0;
  std::optional<Drive> drive_;
  bool drive_stale_ = false;
  Deadline drive_due_;  // a stale trip is forgotten, and any other asked for at its destination
  std::optional<Call> call_;
  std::optional<HeadingSearch> search_;
  std::optional<Thanked> thanked_;
  std::optional<Point> wrong_field_;  // on which it greets until someone takes it away
  std::uint8_t questions_ = 0;
  std::uint8_t strange_greetings_ = 0;
  std::optional<Point> unread_at_;  // it was found there, and the parking tile has yet to read it
};

}  // namespace rally
