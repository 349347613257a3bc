#include "host/match/flag_registration.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace rally {
namespace {

bool is_among(const auto& places, Point at) {
  return std::find(places.begin(), places.end(), at) != places.end();
}

}  // namespace

FlagRegistration::FlagRegistration(const Board& board)
    : state_{.step = Step::asking, .fewest = board.fewest_checkpoints()} {
  if (std::ssize(board.sockets()) < state_.fewest) {
    throw std::invalid_argument(fmt::format(
        "the board has {} flag sockets, and a race on it needs {}; use tiles with sockets, or list "
        "some under \"sockets\" in the board file",
        board.sockets().size(), state_.fewest));
  }
}

std::optional<MasterRequest> FlagRegistration::next(const BoardState& state, BoardTime /*now*/) {
  if (!queue_.empty()) {
    const MasterRequest request = queue_.front();
    queue_.pop_front();
    return request;
  }
  if (state_.step == Step::saving || state_.step == Step::none) {
    state_.step = Step::none;
    return std::nullopt;
  }
  if (!opened_) {
    return next_of_opening(state);
  }
  if (in_match(state.progress.phase)) {
    throw std::runtime_error("another host has begun a match, so the course stays as it was");
  }
  if (!state.flags) {
    return AskSwitches{};  // messages have gone missing
  }
  listening_ = true;
  follow(state);
  return std::nullopt;
}

// The board has let us lead, so a match that it still shows is one whose master has gone.
std::optional<MasterRequest> FlagRegistration::next_of_opening(const BoardState& state) {
  if (in_match(state.progress.phase)) {
    return Progress{};
  }
  opened_ = true;
  return AskSwitches{};
}

void FlagRegistration::follow(const BoardState& state) {
  if (state_.step == Step::saving || state_.step == Step::none) {
    return;
  }
  if (!state.flags || !state.board) {
    listening_ = false;
    seen_.reset();
    state_.step = Step::asking;
    return;
  }
  if (!listening_ || seen_ == state.flags) {
    return;
  }
  seen_ = state.flags;
  cleared_ = cleared_ || state.flags->empty();
  state_.step = cleared_ ? Step::plugging : Step::pulling;
  if (cleared_) {
    number(*state.flags);
  } else {
    state_.to_pull = *state.flags;
  }
  state_.board =
      std::make_shared<const Board>(state.board->with_course(numbered_places(*state.board)));
}

// Flags carry their numbers in print, so one that is pulled leaves its number for the next.
void FlagRegistration::number(const std::vector<Point>& flags) {
  auto& course = state_.course;
  std::erase_if(state_.to_pull, [&](Point at) { return !is_among(flags, at); });
  for (std::optional<Point>& place : course) {
    if (place && !is_among(flags, *place)) {
      place.reset();
    }
  }
  while (!course.empty() && !course.back()) {
    course.pop_back();
  }
  for (const Point at : flags) {
    if (is_among(course, at) || is_among(state_.to_pull, at)) {
      continue;
    }
    const auto next = static_cast<std::size_t>(state_.next_number());
    if (next > max_checkpoints) {
      state_.to_pull.push_back(at);
    } else {
      course.resize(std::max(course.size(), next));
      course[next - 1] = at;
    }
  }
}

// Until all have been pulled, the flags have their old numbers.
std::vector<Point> FlagRegistration::numbered_places(const Board& board) const {
  std::vector<Point> places;
  places.reserve(max_checkpoints);
  for (const std::optional<Point>& place : state_.course) {
    places.push_back(place.value_or(Checkpoints::unused));
  }
  for (const Point at : cleared_ ? std::vector<Point>{} : board.checkpoints()) {
    places.push_back(is_among(state_.to_pull, at) ? at : Checkpoints::unused);
  }
  return places;
}

void FlagRegistration::confirm() {
  if (!state_.can_confirm()) {
    return;
  }
  state_.step = Step::saving;
  // Between matches any host may have taken the lead, as for test moves.
  std::ranges::copy(course_requests(numbered_places(*state_.board)), std::back_inserter(queue_));
}

void FlagRegistration::cancel() {
  if (state_.step != Step::saving) {
    state_.step = Step::none;
    queue_.clear();
  }
}

}  // namespace rally
