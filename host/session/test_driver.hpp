// A client's test drives: the one under way, and what is known of the latest.
#pragma once

#include <memory>
#include <string>

#include "host/match/test_drive.hpp"

namespace rally {

class TestDriver {
 public:
  // Unless it is `possible`, the state says why there is none.
  void start(Seat seat, int moves, std::uint64_t seed, bool possible) {
    state_ = {state_.number + 1, seat, possible,
              std::make_shared<const std::vector<ReportedMove>>()};
    if (possible) {
      drive_ = std::make_unique<TestDrive>(seat, moves, seed);
      move_finder_ = {};
    } else {
      state_.problem = "test moves have to wait until the match is over";
    }
  }

  // After every message, while there is a drive.
  void follow(const BoardState& state) {
    if (const auto move = move_finder_.notice(state)) {
      drive_->notice(*move);
      state_.moves = std::make_shared<const std::vector<ReportedMove>>(drive_->moves());
    }
  }

  void end(const std::string& problem) {
    drive_.reset();
    state_.running = false;
    state_.problem = problem;
  }

  // Null if none is under way.
  [[nodiscard]] TestDrive* drive() const { return drive_.get(); }
  [[nodiscard]] const TestDriveState& state() const { return state_; }

 private:
  std::unique_ptr<TestDrive> drive_;
  TestDriveState state_;
  MoveFinder move_finder_;
};

}  // namespace rally
