#include "host/agents/agent_hall.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "host/agents/agent_line.hpp"
#include "host/files/json_value.hpp"
#include "host/network/relay.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using Waiting = AgentHallOptions::Waiting;

std::string new_token() {
  return fmt::format("{:016x}{:016x}", secret_seed(), secret_seed());
}

// It takes as long wherever they differ.
bool same_token(std::string_view given, std::string_view token) {
  unsigned differences = given.size() == token.size() ? 0 : 1;
  for (std::size_t place = 0; place < std::min(given.size(), token.size()); ++place) {
    differences |= static_cast<unsigned char>(given[place] ^ token[place]);
  }
  return differences == 0 && !token.empty();
}

void print_stderr(Seat seat, std::string_view line) {
  const std::string text = fmt::format("seat {}: {}\n", seat + 1, line);
  std::fwrite(text.data(), 1, text.size(), stderr);
}

std::vector<std::string> command_for(const MatchSettings& settings, Seat seat) {
  if (seat >= settings.details.size() || settings.details[seat].command.empty()) {
    refuse("seat {} is an agent's, and has no command; give one as --agent 'python3 my_agent.py'",
           seat + 1);
  }
  return settings.details[seat].command;
}

}  // namespace

AgentHall::AgentHall(const MatchSettings& settings, AgentHallOptions options)
    : waiting_(options.waiting),
      match_{{}, settings.variants, static_cast<int>(settings.seats.size()), settings.round_limit} {
  options.limits.answer = settings.answer_limit;
  for (const Seat seat : first_seats(settings.seats.size())) {
    const bool remote = settings.seats[seat] == remote_seat;
    if (remote || settings.seats[seat] == agent_seat) {
      seats_.add(seat);
      lines_[seat] = std::make_unique<AgentLine>(
          Conversation(seat, remote ? new_token() : "", options.limits),
          remote ? std::vector<std::string>{} : command_for(settings, seat),
          options.hear_stderr ? options.hear_stderr : print_stderr);
    }
  }
}

AgentHall::~AgentHall() {
  door_.reset();
  for (const Seat seat : seats_) {
    lines_[seat]->close();
  }
}

void AgentHall::listen_at(const std::shared_ptr<Relay>& relay) {
  place_ = {relay->address().text(), relay->is_loopback()};
  door_ = Relay::open_door(
      relay, [this](Descriptor& socket, const std::string& heard) { return admit(socket, heard); });
}

// On the relay's thread.
std::string AgentHall::admit(Descriptor& socket, const std::string& heard) {
  try {
    const std::size_t end = heard.find('\n');
    if (end == std::string::npos) {
      refuse("the first line has not ended; keep it short, and end each line with a newline");
    }
    const AgentJoin join = read_join(JsonValue::parse(heard.substr(0, end)));
    if (join.token.empty()) {
      refuse(R"(over TCP, "join" needs the "token" of your seat)");
    }
    for (const Seat seat : seats_) {
      if (same_token(join.token, lines_[seat]->report().token)) {
        lines_[seat]->admit(std::move(socket), heard);
        return {};
      }
    }
    return error_line(
        "refused", "no seat of this match has that token; ask whoever leads the match for yours");
  } catch (const std::invalid_argument& error) {
    return error_line("refused", error.what());
  }
}

AgentReport AgentHall::report(Seat seat) const {
  return seats_.has(seat) ? lines_[seat]->report() : AgentReport{seat};
}

AgentPage AgentHall::page() const {
  AgentPage page = place_;
  for (const Seat seat : seats_) {
    page.seats.push_back(report(seat));
  }
  return page;
}

std::vector<std::string> AgentHall::take_news() {
  std::vector<std::string> news;
  for (const Seat seat : seats_) {
    std::ranges::move(lines_[seat]->take_news(), std::back_inserter(news));
  }
  return news;
}

std::vector<std::string> AgentHall::error_sums() const {
  std::vector<std::string> sums;
  for (const Seat seat : seats_) {
    if (const std::string counts = error_counts_text(report(seat).errors); !counts.empty()) {
      sums.push_back(fmt::format("the errors of seat {}: {}", seat + 1, counts));
    }
  }
  return sums;
}

void AgentHall::begin_match(const Board& board) {
  match_.board = board;
  // They mean nothing in the rules, and on a twin they follow from the seed.
  for (const TilePoint at : board.tile_points()) {
    match_.board.tile(at)->top.reset();
  }
  const auto match = std::make_shared<const AgentMatch>(match_);
  for (const Seat seat : seats_) {
    lines_[seat]->change([&match](Conversation& talk, BoardTime) { talk.begin_match(match); });
    lines_[seat]->start();
  }
}

void AgentHall::show(const OwnSeat& view) {
  lines_[view.seat]->change([&view](Conversation& talk, BoardTime now) { talk.show(view, now); });
}

std::vector<AgentAnswer> AgentHall::take_answers(Seat seat) {
  return lines_[seat]->take_answers();
}

bool AgentHall::await_programs() {
  // No program is waited for beyond its limits.
  const BoardTime longest = waiting_ == Waiting::wholly      ? BoardTime(24h)
                            : waiting_ == Waiting::in_slices ? BoardTime(100ms)
                                                             : BoardTime{};
  const LinkClock clock;
  bool all_done = true;
  for (const Seat seat : seats_) {
    all_done = lines_[seat]->await(clock.until(longest)) && all_done;
  }
  return all_done;
}

void AgentHall::tell_all(const std::string& event) {
  for (const Seat seat : seats_) {
    lines_[seat]->change([&event](Conversation& talk, BoardTime now) { talk.tell(event, now); });
  }
}

void AgentHall::tell_programs(int round, const Programs& programs, const Robots& robots) {
  tell_all(programs_line(round, programs, robots));
}

void AgentHall::tell_register(const Progress& progress, const Programs& programs,
                              const Robots& robots) {
  tell_all(register_line(progress, programs, robots, origin_of(match_.board)));
}

void AgentHall::tell_result(const Progress& progress, const Robots& robots) {
  const std::string result = result_line(progress, robots, origin_of(match_.board));
  for (const Seat seat : seats_) {
    lines_[seat]->change([&](Conversation& talk, BoardTime now) { talk.end_match(result, now); });
  }
}

}  // namespace rally
