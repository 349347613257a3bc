// Finds how the bots and players' programs reasoned, in the latest round whose programs are public.
#pragma once

#include <memory>

#include "host/recording/history.hpp"

namespace rally {

struct ReasoningPage;

class ReasoningFinder {
 public:
  void want(bool wanted) { wanted_ = wanted; }

  // Null unless it is wanted.
  std::shared_ptr<const ReasoningPage> page(const History& history, BoardTime cursor);

 private:
  bool wanted_ = false;
  std::optional<BoardTime> round_start_;  // of the page
  std::shared_ptr<const ReasoningPage> page_;
};

}  // namespace rally
