#include "host/recording/reasoning_finder.hpp"

#include <algorithm>
#include <stdexcept>

#include "host/bots/reasoning.hpp"
#include "host/recording/match_notes.hpp"

namespace rally {
namespace {

// From a round's start until its first register.
struct Programming {
  int round = 0;
  BoardTime from{};
  BoardTime to{};
};

// The latest that is over at `cursor`, unless a match has begun since.
std::optional<Programming> latest_programming(const std::vector<Mark>& marks, BoardTime cursor) {
  std::optional<BoardTime> first_register;
  const auto after = std::ranges::upper_bound(marks, cursor, {}, &Mark::time);
  for (auto mark = std::make_reverse_iterator(after); mark != marks.rend(); ++mark) {
    if (mark->kind == Mark::Kind::register_start) {
      first_register = mark->time;
    } else if (mark->kind == Mark::Kind::round && first_register) {
      return Programming{mark->round, mark->time, *first_register};
    } else if (mark->kind == Mark::Kind::round && mark->round == 1) {
      break;
    }
  }
  return std::nullopt;
}

// After a ruling a seat is asked again, and the later answer counts.
ReasoningPage read_page(const History& history, const Programming& programming) {
  ReasoningPage page{programming.round};
  // A master may have its bots answer just before the board has told of the round.
  const std::size_t first = std::max<std::size_t>(history.stretch_at(programming.from), 1) - 1;
  for (std::size_t number = first; number <= history.stretch_at(programming.to); ++number) {
    const History::SharedStretch stretch = history.bare_stretch(number);
    for (const Stretch::Reasoned& reasoned : stretch->reasoned) {
      try {
        auto note = parse_note<SeatReasoning>(reasoned.json);
        if (note.round == page.round && reasoned.time <= programming.to) {
          page.seats[note.seat] = std::move(note.reasoning);
        }
      } catch (const std::invalid_argument&) {
        continue;  // the match can be watched without it
      }
    }
  }
  return page;
}

}  // namespace

std::shared_ptr<const ReasoningPage> ReasoningFinder::page(const History& history,
                                                           BoardTime cursor) {
  if (!wanted_) {
    return nullptr;
  }
  const auto programming = latest_programming(*history.marks(), cursor);
  const auto start = programming ? std::optional(programming->from) : std::nullopt;
  if (!page_ || start != round_start_) {
    round_start_ = start;
    page_ = std::make_shared<const ReasoningPage>(programming ? read_page(history, *programming)
                                                              : ReasoningPage{});
  }
  return page_;
}

}  // namespace rally
