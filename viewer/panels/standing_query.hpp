// What a panel has asked the session to put into its snapshots. A new session knows nothing of what
// the old one was asked, so that is said again when the answers stay away.
#pragma once

#include <optional>

namespace rally {

template <class Query>
class StandingQuery {
 public:
  // Between frames. True if the session is to be told of `wanted` now.
  bool renew(const std::optional<Query>& wanted, bool answered, double seconds) {
    constexpr double patience_s = 0.5;
    asked_ago_s_ += seconds;
    if (wanted == asked_ && (wanted.has_value() == answered || asked_ago_s_ <= patience_s)) {
      return false;
    }
    asked_ = wanted;
    asked_ago_s_ = 0;
    return true;
  }

  [[nodiscard]] bool stands() const { return asked_.has_value(); }

 private:
  std::optional<Query> asked_;
  double asked_ago_s_ = 0;
};

}  // namespace rally
