// The settings of a match, and how its robots begin.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "firmware/rules/jobs.hpp"
#include "host/board/board.hpp"

namespace rally {

class AgentHall;
class Course;
class RecordedAnswers;
struct BotWeights;

inline constexpr int max_round_limit = 60'000;

inline constexpr std::string_view human_seat = "human";
inline constexpr std::string_view client_seat = "client";  // kept for another PC
inline constexpr std::string_view agent_seat = "agent";    // a player's program, started here
inline constexpr std::string_view remote_seat = "remote";  // a program or a person, over TCP

// Only the weights are recorded with the settings, so no recording can start a command.
struct SeatDetails {
  std::shared_ptr<const BotWeights> weights;       // of a bot; null for its own
  std::vector<std::string> command;                // a player's program and its arguments
  std::shared_ptr<const RecordedAnswers> answers;  // that its bot is to repeat; may be null
};

struct MatchSettings {
  std::vector<std::string> seats{4, "planner"};  // who plays each: one of those, or a bot
  std::uint64_t seed = 1;
  int round_limit = 200;
  std::vector<std::string> names;  // of the first seats; an empty one leaves its colour's
  Variants variants;
  int starting_options = 0;  // option cards for each robot, as far as they last
  bool timer = false;        // the last player to program gets 30 s
  bool loop = false;         // with no people to vote, each match is followed by another
  // For client and remote seats, before bots stand in. None for as long as it takes.
  std::optional<std::chrono::seconds> wait;
  std::vector<SeatDetails> details;   // of the first seats
  std::shared_ptr<AgentHall> agents;  // where players' programs are reached; may be null
  // What bots have worked out in earlier matches of this board and these variants; may be null.
  std::shared_ptr<Course> course;
  std::chrono::milliseconds answer_limit{5000};  // for a player's program, by the wall clock

  [[nodiscard]] bool has_people() const;  // on this PC
  [[nodiscard]] bool has_clients() const;
  [[nodiscard]] bool has_remotes() const;
  [[nodiscard]] bool has_agents() const;

  // Every hand follows from the seed, so nobody who plays may see it.
  [[nodiscard]] bool has_secrets() const { return has_people() || has_clients() || has_remotes(); }
};

// Whether a PC takes seats in the match of another. If it does, only `seats` and `names` of its own
// settings count.
enum class Joining {
  never,
  if_led,  // if the board has a living master; otherwise it leads
  always,  // it waits for a master
};

// 64 bits that nobody can guess.
std::uint64_t secret_seed();

// Throws std::invalid_argument if these cannot be played on any board.
void check_settings(const MatchSettings& settings);

// Every robot waits, with its dock or else checkpoint 1 as its archive. Throws
// std::invalid_argument if the match cannot be played on this board.
GameState starting_state(const Board& board, const MatchSettings& settings);

}  // namespace rally
