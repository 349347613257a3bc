#include "viewer/panels/play/play_desk.hpp"

#include <algorithm>
#include <utility>

#include "host/bots/bot.hpp"
#include "host/bots/course.hpp"
#include "host/bots/reasoning.hpp"
#include "viewer/panels/playback.hpp"
#include "viewer/scene/timing.hpp"

namespace rally {
namespace {

using Kind = Gesture::Kind;

// A screen that needs no card could be confirmed by a click that was meant for the one before.
constexpr double time_to_look_s = 0.7;

bool shows_round(const Snapshot& snapshot, int round) {
  const Progress& progress = snapshot.state.progress;
  // An earlier match had a round of that number too.
  const bool latest = !next_round_start(snapshot.timeline, snapshot.time);
  return snapshot.state.board && progress.phase == Phase::programming && progress.round == round &&
         latest;
}

Seat next_after(Seat seat, Seats seats) {
  for (const Seat other : seats) {
    if (other > seat) {
      return other;
    }
  }
  return *seats;
}

}  // namespace

void PlayDesk::follow(const Snapshot& snapshot) {
  // Someone who is away may still stand there, and come back.
  shared_ = snapshot.own_seats.size() > 1;
  open_ = {};
  for (const OwnSeat& own : snapshot.own_seats) {
    follow_seat(own);
  }
  for (const Seat seat : all_seats) {
    if (std::ranges::count(snapshot.own_seats, seat, &OwnSeat::seat) == 0) {
      places_[seat] = {};
    }
  }
  timer_ran_ = snapshot.state.lineup.attendance.timer_s > 0;
  if (open_.any() || snapshot.own_seats.empty()) {
    timed_out_.reset();
  }
  if (!open_.has(seat_)) {
    seat_ = open_.any() ? *open_ : 0;
    hidden_ = false;
    show(false);
  }
  choose_screen(snapshot);
}

void PlayDesk::follow_seat(const OwnSeat& own) {
  Place& place = places_[own.seat];
  if (!own.turn || own.confirmed || own.away) {
    if (timer_ran_ && place.editor && !place.answered && !own.away) {
      timed_out_ = own.seat;
    }
    place = {};
    return;
  }
  if (!place.editor || place.editor->turn() != *own.turn) {
    const bool second_hand = place.editor && place.editor->turn().round == own.turn->round &&
                             !place.editor->turn().recompiled && own.turn->recompiled;
    place = {ProgramEditor(*own.turn, own.draft)};
    if (own.seat == seat_) {
      show(second_hand && shown_);
    }
  }
  if (!place.answered) {
    open_.add(own.seat);
  }
}

void PlayDesk::choose_screen(const Snapshot& snapshot) {
  if (!open_.any()) {
    screen_ = Screen::none;
    return;
  }
  const ProgramEditor& editor = *places_[seat_].editor;
  if (!shows_round(snapshot, editor.turn().round)) {
    // A playing cursor that is so near the end gets there by itself.
    const bool soon = is_playing(snapshot) && shows_now(snapshot);
    screen_ = soon ? Screen::none : Screen::offer;
    show(false);
  } else if (!shown_ && (shared_ || hidden_)) {
    screen_ = Screen::cover;
  } else {
    screen_ = Screen::hand;
    if (!preview_) {
      preview_ = preview_of(*snapshot.state.board, snapshot.state.variants, editor.turn(),
                            editor.choices());
    }
  }
}

void PlayDesk::show(bool shown) {
  shown_ = shown;
  edited_ = false;
  shown_s_ = 0;
  armed_ = Kind::none;
  preview_.reset();
  hint_.clear();
}

const ProgramEditor* PlayDesk::editor() const {
  return screen_ == Screen::hand ? &*places_[seat_].editor : nullptr;
}

const ProgramPreview* PlayDesk::preview() const {
  return screen_ == Screen::hand ? &*preview_ : nullptr;
}

void PlayDesk::perform(const Gesture& gesture, const Snapshot& snapshot, const CommandSink& send) {
  if (gesture.kind == Kind::none) {
    return;
  }
  if (gesture.kind == Kind::come_back) {
    places_[gesture.what].answered = false;
    send(command::Act{static_cast<Seat>(gesture.what), seat_action::SetAway{false}});
  } else if (gesture.kind == Kind::catch_up) {
    jump_to_now(snapshot, send);
  } else if (gesture.kind == Kind::look_back) {
    if (const auto start = last_round_start(snapshot); start && screen_ != Screen::none) {
      send(command::Seek{*start});
      send(command::SetPaused{false});
    }
  } else if (screen_ == Screen::hand && gesture.kind == Kind::hint) {
    take_hint(snapshot.state, send);
  } else if (screen_ == Screen::hand) {
    perform_on_hand(gesture, send);
  } else if (screen_ == Screen::cover && gesture.kind == Kind::show) {
    hidden_ = false;
    show(true);
  } else if (screen_ == Screen::cover && gesture.kind == Kind::other_person) {
    seat_ = next_after(seat_, open_);
  }
  follow(snapshot);
}

void PlayDesk::perform_on_hand(const Gesture& gesture, const CommandSink& send) {
  const bool again = std::exchange(armed_, Kind::none) == gesture.kind;
  const SeatTurn& turn = editor()->turn();
  if (gesture.kind == Kind::confirm) {
    confirm(send);
  } else if (gesture.kind == Kind::hide) {
    hidden_ = true;
    show(false);
  } else if (gesture.kind == Kind::leave && again) {
    answer(seat_action::SetAway{true}, send);
  } else if (gesture.kind == Kind::recompile && again) {
    edit({Kind::clear}, send);
    send(command::Act{seat_, seat_action::Recompile{turn.round}});
  } else if (gesture.kind == Kind::leave ||
             (gesture.kind == Kind::recompile && may_recompile(turn))) {
    armed_ = gesture.kind;
  } else {
    edit(gesture, send);
  }
}

void PlayDesk::confirm(const CommandSink& send) {
  const ProgramEditor& open = *editor();
  if (fault_in(open.choices(), open.turn()).empty() && (edited_ || shown_s_ >= time_to_look_s)) {
    answer(seat_action::Confirm{open.turn().round, open.choices()}, send);
  }
}

void PlayDesk::edit(const Gesture& gesture, const CommandSink& send) {
  ProgramEditor& open = *places_[seat_].editor;
  const Choices before = open.choices();
  open.apply(gesture);
  if (open.choices() != before) {
    send_draft(send);
  }
}

// The planner is shown only what the player is.
void PlayDesk::take_hint(const BoardState& state, const CommandSink& send) {
  if (hinted_board_ != state.board || course_->variants() != state.variants) {
    course_ = std::make_shared<Course>(*state.board, state.variants);
    hinted_board_ = state.board;
  }
  const SeatTurn turn = editor()->turn();
  const auto planner = make_bot(bot_names.front(), course_);
  Random random(0, Concern::bot, turn.round);
  places_[seat_].editor = ProgramEditor(turn, planner->choose(turn, random));
  armed_ = Kind::none;
  send_draft(send);
  hint_ = planner->explain().note;
}

void PlayDesk::send_draft(const CommandSink& send) {
  edited_ = true;
  preview_.reset();
  hint_.clear();
  send(command::Act{seat_, seat_action::Draft{editor()->turn().round, editor()->choices()}});
}

void PlayDesk::answer(const SeatAction& action, const CommandSink& send) {
  places_[seat_].answered = true;
  send(command::Act{seat_, action});
  // A held twin would never play the round.
  send(command::SetPaused{false});
}

Seats seats_away(const Snapshot& snapshot) {
  Seats away;
  for (const OwnSeat& own : snapshot.own_seats) {
    if (own.away) {
      away.add(own.seat);
    }
  }
  return away;
}

bool awaits_others(const Snapshot& snapshot) {
  return snapshot.state.progress.phase == Phase::programming &&
         std::ranges::any_of(snapshot.own_seats,
                             [](const OwnSeat& own) { return own.turn && own.confirmed; });
}

std::optional<BoardTime> last_round_start(const Snapshot& snapshot) {
  const std::vector<Mark>& marks = *snapshot.timeline.marks;
  const auto last = std::find_if(marks.rbegin(), marks.rend(), [](const Mark& mark) {
    return mark.kind == Mark::Kind::finish ||
           (mark.kind == Mark::Kind::register_start && mark.number == 1);
  });
  const bool played = last != marks.rend() && last->kind != Mark::Kind::finish;
  return played ? std::optional(last->time) : std::nullopt;
}

}  // namespace rally
