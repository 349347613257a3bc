// What a bot works out about a board, as it needs it: where each card takes a robot that is alone,
// and how far each place is from each checkpoint.
#pragma once

#include <array>
#include <vector>

#include "host/forecast/forecast.hpp"

namespace rally {

inline constexpr std::array all_actions{Action::uturn, Action::left,  Action::right, Action::back,
                                        Action::move1, Action::move2, Action::move3};

struct Position {
  Point at;
  Direction facing = Direction::north;
  std::uint8_t checkpoints = 0;  // taken so far
};

// Of one whole register.
struct Passage {
  Position to;
  std::uint8_t damage = 0;
  bool destroyed = false;
};

class Course {
 public:
  Course(const Board& board, Variants variants);

  [[nodiscard]] bool finished(const Position& position) const {
    return position.checkpoints >= checkpoints_.size();
  }

  // `from` is on the board and has not finished.
  Passage play(const Position& from, Action action, int register_number);

  // Registers until the next checkpoint, with extra for rare cards and for damage.
  float cost_to_go(const Position& from);

  // Damage that is mended by ending the round on `at`.
  [[nodiscard]] int repairs_on(Point at) const;

 private:
  // Most passages touch no checkpoint, and are the same whichever is next.
  enum class Kind : std::uint8_t { unknown, same_for_all, depends_on_checkpoint };

  struct Remembered {
    Passage passage;
    Kind kind = Kind::unknown;
    std::uint8_t taken_before = 0;  // checkpoints, when it was worked out
  };

  Remembered work_out(const Position& from, Action action, int register_number);

  [[nodiscard]] std::size_t place_of(const Position& position) const;
  [[nodiscard]] std::size_t places() const;
  std::vector<float> find_costs(std::uint8_t checkpoints_taken);

  const Board& board_;
  Variants variants_;
  std::vector<Point> checkpoints_;
  Forecast forecast_;
  std::vector<Remembered> passages_;
  std::array<std::vector<float>, max_checkpoints> costs_;  // by checkpoints taken
};

}  // namespace rally
