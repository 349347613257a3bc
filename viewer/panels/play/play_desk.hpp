// The people who play at this PC: whose turn it is, whether their cards may be seen, and what is
// sent for them. Drafts are kept here and not read back from the session, which may be a few
// clicks behind.
#pragma once

#include <array>
#include <optional>

#include "host/forecast/program_preview.hpp"
#include "host/session/snapshot.hpp"
#include "viewer/panels/play/program_editor.hpp"

namespace rally {

class Course;

class PlayDesk {
 public:
  enum class Screen {
    none,
    offer,  // a turn is open, but the picture is of an earlier time
    cover,  // nothing secret is shown yet
    hand,
  };

  // With every snapshot, before anything is drawn.
  void follow(const Snapshot& snapshot);
  void pass(double seconds) { shown_s_ += seconds; }
  void perform(const Gesture& gesture, const Snapshot& snapshot, const CommandSink& send);

  [[nodiscard]] Screen screen() const { return screen_; }
  // Whose screen it is, if there is one.
  [[nodiscard]] Seat seat() const { return seat_; }
  // Those at this PC that have yet to confirm.
  [[nodiscard]] Seats open_seats() const { return open_; }
  [[nodiscard]] bool shared() const { return shared_; }
  // Whose time ran out, until the next deal.
  [[nodiscard]] std::optional<Seat> timed_out() const { return timed_out_; }
  // What costs something is asked for twice. This has been asked for once.
  [[nodiscard]] Gesture::Kind armed() const { return armed_; }

  // Why the planner would play the draft, as long as that is its hint; otherwise empty.
  [[nodiscard]] const std::string& hint() const { return hint_; }

  // Null unless the hand is shown.
  [[nodiscard]] const ProgramEditor* editor() const;
  [[nodiscard]] const ProgramPreview* preview() const;

 private:
  struct Place {
    std::optional<ProgramEditor> editor;
    bool answered = false;  // though the snapshot does not say so yet
  };

  void follow_seat(const OwnSeat& own);
  void choose_screen(const Snapshot& snapshot);
  void perform_on_hand(const Gesture& gesture, const CommandSink& send);
  void confirm(const CommandSink& send);
  void edit(const Gesture& gesture, const CommandSink& send);
  void take_hint(const BoardState& state, const CommandSink& send);
  void send_draft(const CommandSink& send);
  void answer(const SeatAction& action, const CommandSink& send);
  void show(bool shown);

  std::array<Place, max_robots> places_;
  Seats open_;
  Seat seat_ = 0;
  Screen screen_ = Screen::none;
  bool shared_ = false;
  bool shown_ = false;      // its player has lifted the cover
  bool hidden_ = false;     // a player who is alone has asked for it
  bool edited_ = false;     // since the hand was shown
  bool timer_ran_ = false;  // in the snapshot before
  std::optional<Seat> timed_out_;
  double shown_s_ = 0;
  Gesture::Kind armed_ = Gesture::Kind::none;
  std::optional<ProgramPreview> preview_;
  std::string hint_;
  std::shared_ptr<const Board> hinted_board_;
  std::shared_ptr<Course> course_;  // of that board
};

// The own seats for which a bot stands in.
Seats seats_away(const Snapshot& snapshot);

// Someone at this PC has confirmed, and the round has not begun.
bool awaits_others(const Snapshot& snapshot);

// When the latest round that was played began; none in the first round of a match.
std::optional<BoardTime> last_round_start(const Snapshot& snapshot);

}  // namespace rally
