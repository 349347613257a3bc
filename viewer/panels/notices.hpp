// What must not be overlooked: problems, lost robots, doubts about the picture, and low batteries.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host/session/snapshot.hpp"

namespace rally {

struct Notice {
  enum class Kind { line, problem, lost_robot, pause, doubt, low_battery };

  Kind kind = Kind::problem;
  std::string headline;
  std::string detail;
  std::optional<Seat> seat;  // that it is about

  // The others go only when their cause does. A pause stays in the header.
  [[nodiscard]] bool dismissible() const { return kind >= Kind::pause; }

  friend bool operator==(const Notice&, const Notice&) = default;
};

// The most urgent first.
std::vector<Notice> notices_of(const Snapshot& snapshot);

// Remembers which notices the user has closed, for as long as they stay the same.
class NoticeBoard {
 public:
  std::vector<Notice> open_notices(const Snapshot& snapshot);
  void dismiss(const Notice& notice) { dismissed_.push_back(notice); }

 private:
  std::vector<Notice> dismissed_;
};

}  // namespace rally
