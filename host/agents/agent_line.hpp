// Carries one seat's conversation over pipes or a socket. It has a thread of its own, so programs
// think at once, get their forecasts while a match is paused, and cannot hold up the session.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "host/agents/child_process.hpp"
#include "host/agents/conversation.hpp"
#include "serial_bridge/link_clock.hpp"

namespace rally {

// Hears each line of a child's standard error, on that seat's own thread.
using AgentStderr = std::function<void(Seat, std::string_view)>;

class AgentLine {
 public:
  // `command` is empty for a remote seat.
  AgentLine(Conversation talk, std::vector<std::string> command, AgentStderr hear_stderr);

  // The player gets a second to read what is left and to end. `close` begins that without waiting.
  ~AgentLine();
  void close();

  // Starts the child, unless it runs.
  void start();

  // `heard` has come from `socket` already, and begins with a valid join.
  void admit(Descriptor socket, std::string heard);

  // `job` gets the conversation and its time.
  void change(const std::function<void(Conversation&, BoardTime)>& job);

  [[nodiscard]] AgentReport report() const;
  std::vector<AgentAnswer> take_answers();
  std::vector<std::string> take_news();

  // Waits while the program thinks, for `longest` at most. False if it still does.
  bool await(BoardTime longest);

 private:
  struct Caller {
    Descriptor socket;
    std::string heard;
  };

  void wake() const;
  void run();
  bool serve();
  void start_child();
  void take_call(Caller caller);
  std::string exchange(BoardTime deadline);
  void write_some();
  void pass_on_stderr();
  std::string disconnect(BoardTime grace);

  const std::vector<std::string> command_;
  const AgentStderr hear_stderr_;
  const LinkClock clock_;
  const Descriptor wake_;
  const Seat seat_;

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  Conversation talk_;
  bool to_start_ = false;
  bool closing_ = false;
  std::optional<Caller> caller_;

  // The thread's own.
  std::optional<ChildProcess> child_;
  bool attached_ = false;
  Descriptor in_;
  Descriptor out_;
  Descriptor stderr_;
  std::string writing_;
  std::size_t written_ = 0;
  std::string stderr_line_;
  std::string last_words_;

  std::thread thread_;
};

}  // namespace rally
