// Who is at the other end of an agent or remote seat, and what has gone wrong there.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "firmware/rules/robot.hpp"

namespace rally {

enum class AgentFault : std::uint8_t {
  late,
  illegal,    // against the rules
  malformed,  // against the protocol
  oversized,
  missing,  // nobody was there to answer
  crash,    // the program or its connection has ended
  flood,
  unread,
};

// By AgentFault.
inline constexpr std::array<std::string_view, 8> agent_fault_words{
    "late", "illegal", "malformed", "oversized", "missing", "crash", "flood", "unread"};

// What a user may give as the answer limit.
inline constexpr double least_answer_limit_s = 0.01;
inline constexpr double most_answer_limit_s = 3600;

struct AgentErrors {
  std::array<int, agent_fault_words.size()> counts{};  // by AgentFault
  std::string first;                                   // in words, with its round
  std::string latest;

  [[nodiscard]] int count(AgentFault fault) const {
    return counts[static_cast<std::size_t>(fault)];
  }
};

// "2 late, 1 crash"; empty if there are none.
std::string error_counts_text(const AgentErrors& errors);

struct AgentReport {
  enum class Standing : std::uint8_t {
    vacant,  // nobody has joined yet
    present,
    expected,  // its connection has ended, and it is still waited for
    gone,
  };

  Seat seat = 0;
  std::string token;  // secret; empty unless the seat is remote
  Standing standing = Standing::vacant;
  bool person = false;
  std::string name;  // that it gave, short enough for a seat
  AgentErrors errors;
  bool thinking = false;  // the match waits for its program's answer
};

// It is secret, for its tokens.
struct AgentPage {
  std::string address;  // for remote seats; empty if there are none
  bool loopback = true;
  std::vector<AgentReport> seats;
};

}  // namespace rally
