// What has happened in a match and why, as small plain records. The words are in log_wording.hpp.
#pragma once

#include <optional>

#include "host/telemetry/board_state.hpp"
#include "host/telemetry/shared_list.hpp"

namespace rally {

// A register of a round, or what comes before the first or after the last. Round 0 is the start.
struct RoundPart {
  static constexpr std::uint8_t opening = 0;
  static constexpr std::uint8_t ending = registers_per_round + 1;

  std::uint16_t round = 0;
  std::uint8_t part = opening;

  friend constexpr bool operator==(RoundPart, RoundPart) = default;
};

struct LogLine {
  // The remarks name the members that a kind uses, besides `seat` and `cause`.
  enum class Kind : std::uint8_t {
    set_up,         // with `amount` lives, `damage` and `number` checkpoints
    entered,        // `at`, `facing`, with `damage`; its archive was `from`
    card,           // `order`, of `other` by radio: `amount` fields to `at`, `facing`
    moved,          // by `other` or its `weapon`: `amount` fields from `from` to `at`
    turned,         // `at`, by `number` quarters to `facing`
    archive,        // `at`
    checkpoint,     // `number`, from `at`
    damaged,        // by `amount`, to `damage`; the source is a `LogKeeper::Blow`
    shielded,       // from `amount`, of the same sources
    coated,         // likewise
    traded,         // `option` for one point, likewise
    locked,         // `registers`
    freed,          // `registers`
    repaired,       // by `amount`, to `damage`, `at` a field that repairs `number`
    destroyed,      // `at`
    life_lost,      // `amount` are left, and it has `damage`
    option_gained,  // `option`
    option_lost,    // `option`
    switched_on,    // `option`
    switched_off,   // `option`
    controlled,     // by `other`
    scrambled,      // by `other`
    announced,      // a power down
    powered_down,   // which repairs `amount`
    powered_up,
    lost,  // on the table
    robot_restarted,
    joined,
    left,
    returned,
    won,  // with `amount` checkpoints of `number`
    // These are about no seat.
    tied,
    held,
    released,
    upset,  // `number` is the `Upset::Kind`, `at` its tile, `facing` its side; `amount` are missing
    restarted,
    gap,
    // The referee's. What a number was is in `number`, and what it becomes in `amount`.
    ruled_field,  // `from`, `at`; `again` if it is brought back
    ruled_facing,
    ruled_damage,
    ruled_lives,
    ruled_checkpoints,
    rewound,  // to round `when`; `again` with the same deal
  };

  // The finer reason, where kind and cause leave one open.
  enum class Detail : std::uint8_t {
    none,
    wall,  // what has blocked a card
    door,
    robot,
    express,  // of a belt
    bend,
    express_bend,
    pit,  // what has destroyed it
    rim,
    checkpoint,  // what has repaired it
    used_up,     // why an option card is lost
    breaker,     // why it is powered down
    again,       // it re-enters, or stays powered down
  };

  Kind kind = Kind::gap;
  std::optional<Seat> seat;
  Cause cause = Cause::card;
  Detail detail = Detail::none;
  std::optional<Seat> other;
  std::uint8_t amount = 0;
  std::uint8_t number = 0;
  std::uint8_t damage = 0;  // the robot's, afterwards
  Point from;
  Point at;
  Direction facing = Direction::north;
  std::optional<Option> weapon;
  Option option{};
  Registers registers;
  Order order;
  bool from_deck = false;  // a scrambler has replaced the card
  bool on_oil = false;     // which has shortened the card

  RoundPart when;
  std::uint16_t lineup = 0;  // in `EventLog::lineups`
  BoardTime time{};          // of the news; lines are in this order
  BoardTime seen{};          // when it shows on the table, where robots lag behind the rules
};

// The log as it was at one moment. Copying it copies no line.
struct EventLog {
  SharedItems<LogLine> settled;
  SharedItems<LogLine> recent;  // of the register under way; a later log may know more of them
  SharedItems<Lineup> lineups;  // for the names, which change from match to match

  [[nodiscard]] std::size_t size() const { return settled.items.size() + recent.items.size(); }

  [[nodiscard]] const LogLine& operator[](std::size_t place) const {
    const std::size_t older = settled.items.size();
    return place < older ? settled.items[place] : recent.items[place - older];
  }

  // The number of lines up to the last that can be seen by `time`.
  [[nodiscard]] std::size_t lines_by(BoardTime time) const;
};

struct LogFilter {
  std::optional<Seat> seat;  // its own lines, what it does to others, and those about no seat
  bool important_only = false;

  [[nodiscard]] bool passes(const LogLine& line) const;
};

// It changes a robot's damage, lives, checkpoints or option cards, or who plays.
bool is_important(const LogLine& line);

}  // namespace rally
