#include "viewer/panels/playback.hpp"

#include <algorithm>
#include <cmath>

#include "viewer/panels/wording.hpp"
#include "viewer/scene/timing.hpp"

namespace rally {
namespace {

bool has_ended(const Snapshot& snapshot) {
  return !snapshot.timeline.growing && snapshot.time >= snapshot.timeline.end;
}

// The board time that passes in a moment of playing.
BoardTime a_moment(const Snapshot& snapshot) {
  const double speed = std::min(snapshot.timeline.speed, speed_choices.back());
  return std::chrono::duration_cast<BoardTime>(std::chrono::milliseconds(700) * speed);
}

bool starts_a_period(const Mark& mark) {
  return mark.kind == Mark::Kind::round || mark.kind == Mark::Kind::register_start;
}

// In no order. A step by moves stops at each register too, where all robots stand.
std::vector<BoardTime> starts_of(const Timeline& timeline, StepSize size) {
  std::vector<BoardTime> starts;
  for (const Mark& mark : *timeline.marks) {
    if (mark.kind == (size == StepSize::round ? Mark::Kind::round : Mark::Kind::register_start)) {
      starts.push_back(mark.time);
    }
  }
  for (std::size_t place = 0; size == StepSize::move && place < timeline.log.size(); ++place) {
    using enum LogLine::Kind;
    if (const LogLine& line = timeline.log[place];
        line.kind == card || line.kind == moved || line.kind == turned) {
      starts.push_back(line.seen);
    }
  }
  return starts;
}

// The least of 1, 2, 5, 10, 20... that is at least `wanted`.
int round_step(float wanted) {
  for (int power = 1;; power *= 10) {
    for (const int digit : {1, 2, 5}) {
      if (digit * power >= wanted) {
        return digit * power;
      }
    }
  }
}

StepSize step_size_of(Shortcut shortcut) {
  if (shortcut == Shortcut::previous_move || shortcut == Shortcut::next_move) {
    return StepSize::move;
  }
  const bool round = shortcut == Shortcut::previous_round || shortcut == Shortcut::next_round;
  return round ? StepSize::round : StepSize::whole_register;
}

}  // namespace

bool is_playing(const Snapshot& snapshot) {
  return !snapshot.timeline.paused && !has_ended(snapshot);
}

bool is_behind(const Snapshot& snapshot) {
  return snapshot.timeline.growing && !shows_now(snapshot);
}

void toggle_playing(const Snapshot& snapshot, const CommandSink& send) {
  if (has_ended(snapshot)) {
    send(command::Seek{});
  }
  send(command::SetPaused{is_playing(snapshot)});
}

void jump_to_now(const Snapshot& snapshot, const CommandSink& send) {
  // A real board has played on since the snapshot was made.
  send(command::Seek{snapshot.source == Source::port ? BoardTime::max() : snapshot.timeline.end});
  if (snapshot.timeline.growing) {
    send(command::SetPaused{false});
  }
}

command::Seek step_back(const Snapshot& snapshot, StepSize size) {
  // Without this allowance, play would carry the cursor past the same start before each press.
  const BoardTime before =
      snapshot.time - (is_playing(snapshot) ? a_moment(snapshot) : BoardTime{});
  command::Seek seek;
  for (const BoardTime start : starts_of(snapshot.timeline, size)) {
    seek.time = start < before ? std::max(seek.time, start) : seek.time;
  }
  return seek;
}

command::Seek step_on(const Snapshot& snapshot, StepSize size) {
  command::Seek seek{snapshot.timeline.end};
  for (const BoardTime start : starts_of(snapshot.timeline, size)) {
    seek.time = start > snapshot.time ? std::min(seek.time, start) : seek.time;
  }
  return seek;
}

command::SetSpeed faster(const Timeline& timeline) {
  const auto* above = std::ranges::upper_bound(speed_choices, timeline.speed);
  return {above == speed_choices.end() ? timeline.speed : *above};
}

command::SetSpeed slower(const Timeline& timeline) {
  const auto* not_below = std::ranges::lower_bound(speed_choices, timeline.speed);
  return {not_below == speed_choices.begin() ? timeline.speed : *(not_below - 1)};
}

bool perform_on_timeline(Shortcut shortcut, const Snapshot& snapshot, const CommandSink& send) {
  switch (shortcut) {
    case Shortcut::play:
      toggle_playing(snapshot, send);
      return true;
    case Shortcut::previous_register:
    case Shortcut::previous_move:
    case Shortcut::previous_round:
      send(step_back(snapshot, step_size_of(shortcut)));
      return true;
    case Shortcut::next_register:
    case Shortcut::next_move:
    case Shortcut::next_round:
      send(step_on(snapshot, step_size_of(shortcut)));
      return true;
    case Shortcut::faster:
      send(faster(snapshot.timeline));
      return true;
    case Shortcut::slower:
      send(slower(snapshot.timeline));
      return true;
    case Shortcut::start:
      send(command::Seek{});
      return true;
    case Shortcut::end:
      jump_to_now(snapshot, send);
      return true;
    default:
      return false;
  }
}

std::optional<BoardTime> round_start(const Timeline& timeline, BoardTime time) {
  const std::vector<Mark>& marks = *timeline.marks;
  const std::reverse_iterator last(std::ranges::upper_bound(marks, time, {}, &Mark::time));
  const auto found = std::ranges::find(last, marks.rend(), Mark::Kind::round, &Mark::kind);
  return found != marks.rend() ? std::optional(found->time) : std::nullopt;
}

std::optional<BoardTime> next_round_start(const Timeline& timeline, BoardTime time) {
  const std::vector<Mark>& marks = *timeline.marks;
  const auto next = std::ranges::upper_bound(marks, time, {}, &Mark::time);
  const auto found = std::ranges::find(next, marks.end(), Mark::Kind::round, &Mark::kind);
  return found != marks.end() ? std::optional(found->time) : std::nullopt;
}

float share_of(const Timeline& timeline, BoardTime time) {
  if (timeline.end <= BoardTime{}) {
    return 0;
  }
  return std::clamp(static_cast<float>(time.count()) / timeline.end.count(), 0.0F, 1.0F);
}

BoardTime time_at(const Timeline& timeline, float share) {
  return BoardTime(std::llround(std::clamp<double>(share, 0, 1) * timeline.end.count()));
}

std::string moment_text(const Timeline& timeline, BoardTime time, BoardTime reach,
                        const Lineup& lineup) {
  constexpr int max_events = 4;
  const Mark* period = nullptr;
  std::string events;
  int event_count = 0;
  for (const Mark& mark : *timeline.marks) {
    if (starts_a_period(mark)) {
      period = mark.time <= time ? &mark : period;
    } else if (std::chrono::abs(mark.time - time) <= reach && ++event_count <= max_events) {
      events += "\n" + mark_text(mark, lineup);
    }
  }
  // A timeline with several matches has each round several times.
  const auto starts_a_match = [](const Mark& mark) {
    return mark.kind == Mark::Kind::round && mark.round == 1;
  };
  const auto begun = std::ranges::count_if(
      *timeline.marks, [&](const Mark& mark) { return starts_a_match(mark) && mark.time <= time; });
  const std::string match = begun > 1 ? "Match " + std::to_string(begun) + " · " : "";
  return clock_text(time) + (period != nullptr ? " · " + match + mark_text(*period, lineup) : "") +
         events;
}

std::vector<Mark> ruler_rounds(const Timeline& timeline, float spacing) {
  std::vector<Mark> rounds;
  std::ranges::copy_if(*timeline.marks, std::back_inserter(rounds),
                       [](const Mark& mark) { return mark.kind == Mark::Kind::round; });
  const int step = round_step(spacing * rounds.size());

  std::vector<Mark> shown;
  float free_from = 0;
  for (const Mark& mark : rounds) {
    const float share = share_of(timeline, mark.time);
    if (mark.round % step == 0 && share >= free_from) {
      shown.push_back(mark);
      // Rounds differ in length, so some may stand closer than the mean.
      free_from = share + spacing / 2;
    }
  }
  return shown;
}

std::vector<Mark> spaced_events(const Timeline& timeline, float spacing) {
  std::vector<Mark> shown;
  float free_from = 0;
  for (const Mark& mark : *timeline.marks) {
    const float share = share_of(timeline, mark.time);
    if (mark.kind >= Mark::Kind::finish || (!starts_a_period(mark) && share >= free_from)) {
      shown.push_back(mark);
      free_from = share + spacing;
    }
  }
  return shown;
}

}  // namespace rally
