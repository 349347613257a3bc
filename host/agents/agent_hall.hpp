// Where a master reaches its agent and remote seats. One hall serves one master, from that master's
// thread; it starts the children with the match, and ends them with itself.
#pragma once

#include <functional>
#include <memory>

#include "host/agents/conversation.hpp"
#include "host/match/match_start.hpp"

namespace rally {

class AgentLine;
class Descriptor;
class Relay;

struct AgentHallOptions {
  // How a master waits for programs that think.
  enum class Waiting : std::uint8_t {
    wholly,     // within `Master::next`, in zero board time
    in_slices,  // the same, but that returns ten times a second, to be called again at once
    never,      // board time goes on
  };

  Waiting waiting = Waiting::wholly;
  // Hears each line of a child's standard error, on another thread. If it is empty, they go to
  // ours.
  std::function<void(Seat, std::string_view)> hear_stderr;
  AgentLimits limits;  // but the answer limit is that of the settings
};

class AgentHall {
 public:
  // Throws std::invalid_argument if an agent seat has no command.
  explicit AgentHall(const MatchSettings& settings, AgentHallOptions options = {});
  ~AgentHall();

  // Lets players take the remote seats at the relay's address.
  void listen_at(const std::shared_ptr<Relay>& relay);

  // With each seat's errors so far.
  [[nodiscard]] AgentPage page() const;
  [[nodiscard]] AgentReport report(Seat seat) const;

  // Sentences for the user: what has happened since the last call, and the sums of the errors.
  std::vector<std::string> take_news();
  [[nodiscard]] std::vector<std::string> error_sums() const;

  // The master can do nothing until it hears from here, so board time need not hurry.
  [[nodiscard]] bool awaited() const { return awaited_; }

  // The rest is for the master.
  [[nodiscard]] Seats seats() const { return seats_; }
  void set_awaited(bool awaited) { awaited_ = awaited; }
  void begin_match(const Board& board);
  void show(const OwnSeat& view);
  std::vector<AgentAnswer> take_answers(Seat seat);

  // Waits as the options say. False if a program still thinks.
  bool await_programs();
  [[nodiscard]] bool stops_time() const { return waiting_ != AgentHallOptions::Waiting::never; }

  void tell_programs(int round, const Programs& programs, const Robots& robots);
  void tell_register(const Progress& progress, const Programs& programs, const Robots& robots);
  void tell_result(const Progress& progress, const Robots& robots);

 private:
  void tell_all(const std::string& event);
  std::string admit(Descriptor& socket, const std::string& heard);

  AgentHallOptions::Waiting waiting_;
  AgentMatch match_;
  Seats seats_;
  std::array<std::unique_ptr<AgentLine>, max_robots> lines_;
  AgentPage place_;  // without the seats
  std::shared_ptr<void> door_;
  bool awaited_ = false;
};

}  // namespace rally
