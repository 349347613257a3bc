// The master's talk with whoever plays one agent or remote seat, the same over a pipe and over TCP.
// Bytes, the seat's view and the wall clock's time go in; bytes and answers come out.
#pragma once

#include <utility>

#include "host/agents/agent_protocol.hpp"
#include "host/agents/agent_report.hpp"
#include "host/agents/transcript.hpp"
#include "serial_bridge/link.hpp"

namespace rally {

struct AgentLimits {
  std::chrono::milliseconds answer{5000};
  std::chrono::milliseconds start{10'000};  // for a child to join, if that is longer than `answer`
  std::chrono::milliseconds absence{10'000};  // of a person, before a bot stands in
  int silent_turns = 3;                       // in a row, after which a program is given up
  std::size_t line_bytes = 64 << 10;
  std::size_t unread_bytes = 16 << 20;
  // From one turn to the next.
  int lines = 100'000;
  int bad_lines = 100;
  std::size_t heard_bytes = 32 << 20;
};

struct AgentAnswer {
  std::optional<SeatAction> action;            // none asks for the default program
  std::shared_ptr<const Reasoning> reasoning;  // with a program's program, or the default one
};

class Conversation {
 public:
  // Without a token the player is a child process.
  Conversation(Seat seat, std::string token, AgentLimits limits);

  // The line's side. A new connection takes the place of any other.
  void connect(BoardTime now);
  void hear(std::string_view bytes, BoardTime now);
  void lose(const std::string& why, BoardTime now);
  void tick(BoardTime now);
  [[nodiscard]] BoardTime deadline() const;
  std::string take_unsent() { return std::exchange(unsent_, {}); }
  // Once it is false, the line is to send what is left and close.
  [[nodiscard]] bool connected() const { return connected_; }

  // The master's side.
  void begin_match(std::shared_ptr<const AgentMatch> match);
  void show(const OwnSeat& view, BoardTime now);
  void tell(const std::string& event, BoardTime now);
  void end_match(const std::string& result, BoardTime now);
  std::vector<AgentAnswer> take_answers() { return std::exchange(answers_, {}); }
  std::vector<std::string> take_news() { return std::exchange(news_, {}); }  // for the user
  [[nodiscard]] AgentReport report() const;

  // A program is starting, or owes an answer. That ends by itself, within the limits.
  [[nodiscard]] bool thinking() const;

 private:
  using Standing = AgentReport::Standing;

  [[nodiscard]] bool remote() const { return !report_.token.empty(); }
  [[nodiscard]] bool present() const { return report_.standing == Standing::present; }
  [[nodiscard]] bool starting() const { return connected_ && !present(); }
  [[nodiscard]] bool open() const { return view_.turn && !view_.confirmed && !answered_; }

  void begin_turn(const OwnSeat& view);
  void ask();
  void send(const std::string& line);
  void transcribe(bool from_agent, std::string text);
  void report(AgentFault fault, const std::string& message);
  void forfeit(AgentFault fault, const std::string& message);
  void answer(std::optional<SeatAction> action);
  void hang_up(AgentFault fault, const std::string& message);
  void disconnect();
  void time_out();

  // In conversation_requests.cpp.
  [[nodiscard]] std::string without_token(std::string line) const;
  void take_line(const std::string& line);
  void take_oversized();
  void take_join(const JsonValue& message);
  void take_request(const JsonValue& message);
  void take_forecast(const JsonValue& message);
  void take_choices(const JsonValue& message, bool final);
  void take_remarks(const JsonValue& message);
  void take_recompile();
  void reject(AgentFault fault, const std::string& message, bool was_answer);

  AgentLimits limits_;
  AgentReport report_;
  BoardTime now_{};
  std::shared_ptr<const AgentMatch> match_;
  std::string result_;  // its line, while the match is over

  bool connected_ = false;
  BoardTime changed_at_{};  // when that last changed
  std::string unsent_;
  std::string partial_;    // the line that is coming in
  bool skipping_ = false;  // the rest of one that is too long
  int silent_turns_ = 0;

  OwnSeat view_;
  int round_ = 0;
  int turn_ = 0;  // its number
  bool answered_ = false;
  std::optional<BoardTime> due_;  // for a program
  int mistaken_turn_ = 0;         // an earlier one that it has answered meanwhile
  bool extended_ = false;         // for one that has joined again
  struct Heard {
    int lines = 0;
    int bad_lines = 0;
    std::size_t bytes = 0;
  } heard_;

  Reasoning reasoning_;    // with the lines up to this round's latest answer
  Transcript transcript_;  // those since

  std::vector<AgentAnswer> answers_;
  std::vector<std::string> news_;
};

}  // namespace rally
