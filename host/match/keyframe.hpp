// What a master must know to play on from the start of a round, and what it writes down as it goes.
// All of it is secret.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "firmware/protocol/packet.hpp"
#include "host/match/deck.hpp"
#include "host/match/match_start.hpp"
#include "host/match/ruling.hpp"

namespace rally {

struct Reasoning;

struct SeatOwners {
  std::array<std::optional<Address>, max_robots> hosts{};  // of the client seats that are taken
  Seats expected;                                          // to be waited for before play

  friend bool operator==(const SeatOwners&, const SeatOwners&) = default;
};

struct NotedCorrection {
  int moment = 0;  // cards, stages and announcements since the deal; 0 while players program
  RobotCorrection correction;
};

// Before robots power down or re-enter.
struct Keyframe {
  MatchSettings settings;  // with the seed of this match, which a rematch changes
  std::shared_ptr<const Board> board;
  int round = 1;
  std::uint64_t digest = 0;
  Robots robots{};
  CardsInPlay cards;  // of the round before
  SeatOwners owners;
  int rewinds = 0;                           // so far; it tells apart the plays of one round
  std::vector<NotedCorrection> corrections;  // that the referee has made since
};

struct DealtHand {
  int round = 0;
  Seat seat = 0;
  std::vector<Card> cards;
  bool recompiled = false;
};

struct Decision {
  enum class Author : std::uint8_t { player, timer, stand_in };

  int round = 0;
  Seat seat = 0;
  Choices choices;
  Author author = Author::player;
  std::shared_ptr<const Reasoning> reasoning;  // of a bot or a player's program; may be null
};

// A round's start, and as much of its programming as is to be repeated.
struct SavedRound {
  Keyframe start;
  std::vector<DealtHand> hands;
  std::vector<Decision> decisions;
  std::vector<Keyframe> earlier;  // the rounds that led to it, for the referee to go back to
  BoardTime noted_at{};           // in its recording
};

// Hears of each thing before it takes effect. A keyframe comes again when its owners or its
// corrections change.
class MatchJournal {
 public:
  virtual void note(const Keyframe& keyframe) = 0;
  virtual void note(const DealtHand& hand) = 0;
  virtual void note(const Decision& decision) = 0;

  // If not, bots need not explain themselves.
  [[nodiscard]] virtual bool keeps_reasoning() const { return false; }

 protected:
  ~MatchJournal() = default;
};

// Unless the programs had become public, the stand-ins' go, and their players are asked again.
void drop_stand_ins(SavedRound& saved);

// Throws std::invalid_argument if a robot is off its board.
void check_on_board(const Keyframe& keyframe);

// Throws std::invalid_argument if `board` is not the one on which the match was played.
void check_same_board(const Keyframe& keyframe, const Board& board);

}  // namespace rally
