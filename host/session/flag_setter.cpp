#include "host/session/flag_setter.hpp"

#include <stdexcept>

#include "host/match/flag_registration.hpp"

namespace rally {
namespace {

constexpr const char* match_under_way =
    "flags can be set only between matches; try again once this one is over, or its host has been "
    "gone for 10 s";

}  // namespace

FlagSetter::FlagSetter() = default;
FlagSetter::~FlagSetter() = default;

void FlagSetter::begin(const Board& board) {
  ended_ = {};
  try {
    registration_ = std::make_unique<FlagRegistration>(board);
  } catch (const std::invalid_argument& error) {
    ended_.problem = error.what();
  }
}

void FlagSetter::refuse() {
  ended_.problem = match_under_way;
}

void FlagSetter::confirm() {
  if (registration_) {
    registration_->confirm();
  }
}

void FlagSetter::cancel() {
  ended_ = {};
  if (registration_) {
    registration_->cancel();
  }
}

void FlagSetter::heard(const Packet& packet, const BoardState& state, Requester& requester) {
  if (registration_) {
    registration_->follow(state);
  }
  try {
    requester.heard(packet);
  } catch (const std::runtime_error&) {
    fail(match_under_way, requester);
  }
}

void FlagSetter::lead(const BoardState& state, BoardTime now, Requester& requester) {
  if (!registration_) {
    if (planned_ == FlagChoice::if_missing && !state.board->checkpoints().empty()) {
      planned_ = FlagChoice::never;
      return;
    }
    registration_ = std::make_unique<FlagRegistration>(*state.board);
  }
  if (requester.busy()) {
    return;
  }
  try {
    if (const auto request = registration_->next(state, now)) {
      requester.start(*request);
    } else if (!registration_->waits_until()) {
      registration_.reset();
      planned_ = FlagChoice::never;
    }
  } catch (const std::runtime_error& error) {
    fail(error.what(), requester);
  }
}

void FlagSetter::fail(const std::string& problem, Requester& requester) {
  registration_.reset();
  requester.abandon();
  if (planned_ != FlagChoice::never) {
    throw std::runtime_error(problem);
  }
  ended_.problem = problem;
}

const FlagRegistrationState& FlagSetter::state() const {
  return registration_ ? registration_->state() : ended_;
}

}  // namespace rally
