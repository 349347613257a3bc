// What bots work out about a board, as they need it: where each card takes a robot that is alone,
// and how far each place is from winning. One thread uses it at a time.
#pragma once

#include <array>
#include <vector>

#include "host/forecast/forecast.hpp"

namespace rally {

inline constexpr std::array all_actions{Action::uturn, Action::left,  Action::right, Action::back,
                                        Action::move1, Action::move2, Action::move3};

// All that can lie in a register, whatever its priority. The plain ones are numbered as `Action`.
inline constexpr auto all_moves = std::to_array<Play>({
    {Action::none},
    {Action::uturn},
    {Action::left},
    {Action::right},
    {Action::back},
    {Action::move1},
    {Action::move2},
    {Action::move3},
    {Action::move1, 0, Twist::brakes},
    {Action::move3, 0, Twist::fourth_gear},
    {Action::back, 0, Twist::reverse_gear},
    {Action::move1, 0, Twist::crab_legs, Action::left},
    {Action::move1, 0, Twist::crab_legs, Action::right},
    {Action::move1, 0, Twist::dual_processor, Action::left},
    {Action::move1, 0, Twist::dual_processor, Action::right},
});

// A place in `all_moves`.
enum class MoveKind : std::uint8_t {};

constexpr MoveKind plain_move(Action action) {
  return static_cast<MoveKind>(action);
}

constexpr const Play& play_of(MoveKind move) {
  return all_moves[static_cast<std::size_t>(move)];
}

// How many of the 84 cards do this.
constexpr int cards_with(Action action) {
  int cards = 0;
  for (std::uint8_t rank = 1; rank <= cards_in_deck; ++rank) {
    cards += Card{rank}.action() == action ? 1 : 0;
  }
  return cards;
}

struct Position {
  Point at;
  Direction facing = Direction::north;
  std::uint8_t checkpoints = 0;  // taken so far

  friend bool operator==(const Position&, const Position&) = default;
};

// Of one whole register.
struct Passage {
  Position to;
  std::optional<Point> archive;  // if it has moved
  std::uint8_t damage = 0;
  bool destroyed = false;
};

// Says how far a place is from winning, in registers or something like them.
class Compass {
 public:
  virtual ~Compass() = default;

  // `from` is on the board and has not finished.
  virtual float cost_to_go(const Position& from) = 0;
};

class Course final : public Compass {
 public:
  // `board` must outlive the course.
  Course(const Board& board, Variants variants);

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] Variants variants() const { return variants_; }
  [[nodiscard]] const std::vector<Point>& checkpoints() const { return checkpoints_; }

  [[nodiscard]] bool finished(const Position& position) const {
    return position.checkpoints >= checkpoints_.size();
  }

  // `from` is on the board and has not finished.
  Passage play(const Position& from, MoveKind move, int register_number) {
    const Remembered& known = recall(from, move, register_number);
    Passage passage = known.passage;
    passage.to.checkpoints += from.checkpoints - known.taken_before;
    return passage;
  }

  // Over all the checkpoints that are left, for a player whose hands are as the deck deals them.
  float cost_to_go(const Position& from) override {
    if (costs_.empty()) {
      find_costs();
    }
    return costs_[from.checkpoints][place_of(from)];
  }

  // Whether `play` may differ from register to register.
  bool is_timed(const Position& from, MoveKind move) { return recall(from, move, 1).timed; }

  // From 0 to `places` - 1.
  [[nodiscard]] std::size_t place_of(const Position& position) const {
    const int field = (position.at.y - corner_.y) * width_ + position.at.x - corner_.x;
    return field * all_directions.size() + index(position.facing);
  }
  [[nodiscard]] std::size_t places() const { return places_; }

  // Damage that is mended by ending the round on `at`.
  [[nodiscard]] int repairs_on(Point at) const;

 private:
  struct Remembered {
    Passage passage;
    bool known = false;
    bool timed = false;  // it may differ from register to register
    // Most passages touch no checkpoint, and are the same whichever is next.
    std::uint8_t taken_before = 0;
  };

  // Of the first register, and of the others only where that is timed.
  const Remembered& recall(const Position& from, MoveKind move, int register_number) {
    const std::size_t first = place_of(from) * all_moves.size() + static_cast<std::size_t>(move);
    const Remembered& usual = refreshed(passages_[first], from, move, 1);
    if (!usual.timed || register_number == 1) {
      return usual;
    }
    return refreshed(passages_[first + (register_number - 1) * places_ * all_moves.size()], from,
                     move, register_number);
  }

  const Remembered& refreshed(Remembered& entry, const Position& from, MoveKind move,
                              int register_number) {
    if (!entry.known || (entry.passage.archive && entry.taken_before != from.checkpoints)) {
      entry = work_out(from, move, register_number);
    }
    return entry;
  }

  Remembered work_out(const Position& from, MoveKind move, int register_number);
  [[nodiscard]] bool is_timed(Point at) const;
  void find_costs();

  const Board& board_;
  Variants variants_;
  std::vector<Point> checkpoints_;
  Point corner_;
  int width_;
  std::size_t places_;
  bool has_doors_ = false;
  Forecast forecast_;
  std::vector<Remembered> passages_;       // by register, place and move
  std::vector<std::vector<float>> costs_;  // by checkpoints taken, and place
};

}  // namespace rally
