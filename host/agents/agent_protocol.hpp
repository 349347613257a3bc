// The JSON lines of docs/agents.md, for both ends. Each is written with its newline. The readers
// throw std::invalid_argument with words for whoever wrote the line.
#pragma once

#include <chrono>
#include <memory>

#include "firmware/protocol/progress.hpp"
#include "host/board/board_places.hpp"
#include "host/bots/reasoning.hpp"
#include "host/forecast/program_preview.hpp"
#include "host/forecast/register_script.hpp"
#include "host/match/own_seats.hpp"

namespace rally {

class JsonValue;

inline constexpr int agent_protocol_version = 1;

// What every player knows of a match before it begins.
struct AgentMatch {
  Board board;
  Variants variants;
  int seats = 0;
  int round_limit = 0;
};

struct AgentJoin {
  std::string token;
  std::string name;
  bool person = false;
};

// Valid UTF-8 without control characters, of `most_bytes` at most.
std::string printable_text(std::string_view text, std::size_t most_bytes);

// To the player. Places in the lines count from the `origin_of` the board.
std::string welcome_line(Seat seat, std::optional<std::chrono::milliseconds> answer_limit);
std::string match_line(const AgentMatch& match);
std::string turn_line(int number, const OwnSeat& view, Point origin);
std::string forecast_line(int turn, const ProgramPreview& preview, Point origin);
std::string forecast_fault_line(int turn, std::string_view fault);
std::string status_line(const OwnSeat& view);
std::string programs_line(int round, const Programs& programs, const Robots& robots);
std::string register_line(const Progress& progress, const Programs& programs, const Robots& robots,
                          Point origin);
std::string result_line(const Progress& progress, const Robots& robots, Point origin);
std::string error_line(std::string_view kind, std::string_view message);

// From the player. A seat action that the protocol lacks gives an empty line.
std::string join_line(const AgentJoin& join);
std::string action_line(int turn, const SeatAction& action);

// Either way: a `type` that carries the choices of a turn.
std::string choices_line(std::string_view type, int turn, const Choices& choices);

AgentJoin read_join(const JsonValue& message);

// What the message leaves out is as in `first_choices`, but without any wishes. They may still
// break the rules.
Choices read_choices(const JsonValue& message, const SeatTurn& turn);

// The note and the measurements, cut to their limits.
void read_remarks(const JsonValue& message, Reasoning& reasoning);

// With its draft.
OwnSeat read_turn(const JsonValue& message, Point origin);

}  // namespace rally
