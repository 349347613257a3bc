#include "host/telemetry/marks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "firmware/protocol/match_messages.hpp"
#include "host/files/number_text.hpp"
#include "host/telemetry/news.hpp"

namespace rally {
namespace {

template <class Number>
Number number_in(std::string_view digits, std::string_view whole) {
  const auto number = number_from<Number>(digits);
  if (!number) {
    throw std::invalid_argument(fmt::format(
        "'{}' is no time; give seconds such as 90.5 or 1:30, or a round and register such as r7.3",
        whole));
  }
  return *number;
}

// "90.5", "1:30.5" or "0:01:30".
double seconds_in(std::string_view text) {
  double seconds = 0;
  std::string_view rest = text;
  for (std::size_t colon = rest.find(':'); colon != std::string_view::npos;
       colon = rest.find(':')) {
    seconds = 60 * (seconds + number_in<unsigned>(rest.substr(0, colon), text));
    rest.remove_prefix(colon + 1);
  }
  return seconds + number_in<double>(rest, text);
}

BoardTime time_of_register(std::string_view text, const std::vector<Mark>& marks) {
  const std::size_t dot = text.find('.');
  const bool whole_round = dot == std::string_view::npos;
  const int round = number_in<int>(text.substr(0, dot).substr(1), text);
  const int number = whole_round ? 0 : number_in<int>(text.substr(dot + 1), text);
  const auto kind = whole_round ? Mark::Kind::round : Mark::Kind::register_start;
  std::optional<BoardTime> found;
  for (const Mark& mark : marks) {
    if (mark.kind == Mark::Kind::finish && found) {
      break;
    }
    if (mark.kind == kind && mark.round == round && mark.number == number) {
      found = mark.time;
    }
  }
  if (found) {
    return *found;
  }
  if (marks.empty()) {
    throw std::invalid_argument("the recording holds no rounds; give the time in seconds");
  }
  throw std::invalid_argument(
      fmt::format("{} is not in the recording, which runs from round {} to round {}; registers "
                  "are 1 to 5",
                  text, marks.front().round, marks.back().round));
}

}  // namespace

std::vector<Mark> MarkFinder::notice(const Packet& packet, const BoardState& state,
                                     BoardTime time) {
  const bool is_news = state.current && is_board_message(packet);
  if (is_news && packet.type == Codec<Progress>::type) {
    progress_ = {};  // a round that begins again has the progress that it had
  }
  std::vector<Mark> marks = notice(state, time);
  if (const auto ruling = decode<Ruling>(packet); ruling && is_news) {
    marks.push_back({Mark::Kind::ruling, time, state.progress.round, 0, ruling->seat});
  } else if (const auto rewind = decode<Rewind>(packet); rewind && is_news) {
    marks.push_back({Mark::Kind::rewind, time, rewind->round});
  }
  return marks;
}

std::vector<Mark> MarkFinder::notice(const BoardState& state, BoardTime time) {
  std::vector<Mark> marks;
  const Progress& progress = state.progress;
  if (!state.current) {
    // What a briefing tells has happened at some earlier time.
    progress_ = progress;
    robots_ = state.robots;
    return marks;
  }
  if (progress != progress_) {
    if (progress.phase == Phase::programming) {
      marks.push_back({Mark::Kind::round, time, progress.round});
    } else if (progress.register_under_way() > 0) {
      marks.push_back(
          {Mark::Kind::register_start, time, progress.round, progress.register_under_way()});
    } else if (progress.phase == Phase::finished) {
      marks.push_back({Mark::Kind::finish, time, progress.round});
    }
  }
  for (const Seat seat : seats_with(robots_, Presence::playing)) {
    const Robot& robot = state.robots[seat];
    if (robot.checkpoints > robots_[seat].checkpoints) {
      marks.push_back({Mark::Kind::checkpoint, time, progress.round, robot.checkpoints, seat});
    }
    if (robot.presence == Presence::destroyed) {
      marks.push_back({Mark::Kind::destroyed, time, progress.round, 0, seat});
    }
  }
  progress_ = progress;
  robots_ = state.robots;
  return marks;
}

BoardTime parse_time(std::string_view text, const std::vector<Mark>& marks, BoardTime end) {
  if (text.starts_with('r') || text.starts_with('R')) {
    return time_of_register(text, marks);
  }
  const std::chrono::duration<double> seconds(seconds_in(text));
  if (!(seconds.count() >= 0 && seconds.count() <= std::chrono::duration<double>(end).count())) {
    throw std::invalid_argument(fmt::format("{} is not in the recording, which is {:.1f} s long",
                                            text, std::chrono::duration<double>(end).count()));
  }
  return std::chrono::round<BoardTime>(seconds);
}

}  // namespace rally
