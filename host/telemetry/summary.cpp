#include "host/telemetry/summary.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "host/board/rule_words.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

std::string_view word_for(Presence presence) {
  return presence_words[static_cast<std::size_t>(presence)];
}

Seats seated(const Robots& robots) {
  return {static_cast<std::uint8_t>(~seats_with(robots, Presence::absent).bits)};
}

std::string digest_text(const Progress& progress) {
  return fmt::format("{:016x}", progress.digest);
}

std::string headline(const Summary& summary) {
  const Progress& progress = summary.progress;
  const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(summary.time).count();
  const std::string when = fmt::format("round {}, after {} min {} s on the board", progress.round,
                                       seconds / 60, seconds % 60);
  if (progress.phase == Phase::no_match) {
    return "No match has begun.";
  }
  if (progress.phase == Phase::starting) {
    return "Unfinished: the robots were still driving to the start.";
  }
  if (progress.phase != Phase::finished) {
    return fmt::format("Unfinished in {}.", when);
  }
  const FinishCause ended_by = finish_cause(summary);
  const char* cause = ended_by == FinishCause::no_lives ? "No robot has a life left"
                                                        : "The round limit was reached";
  if (!progress.winner) {
    return fmt::format("{} in {}: a tie.", cause, when);
  }
  const std::string winner = fmt::format(
      "{} (seat {})", player_name(summary.lineup, *progress.winner), *progress.winner + 1);
  if (ended_by != FinishCause::course) {
    return fmt::format("{} in {}: {} wins with the most checkpoints.", cause, when, winner);
  }
  return fmt::format("{} wins in {}.", winner, when);
}

std::size_t letters_in(std::string_view utf8) {
  return std::ranges::count_if(utf8, [](unsigned char byte) { return (byte & 0xc0) != 0x80; });
}

}  // namespace

FinishCause finish_cause(const Summary& summary) {
  const std::optional<Seat> winner = summary.progress.winner;
  if (winner && summary.robots[*winner].checkpoints >= summary.checkpoints) {
    return FinishCause::course;
  }
  const bool anyone_left = seats_with(summary.robots, Presence::out) != seated(summary.robots);
  return anyone_left ? FinishCause::round_limit : FinishCause::no_lives;
}

Summary summary_of(const BoardState& state, BoardTime now, std::optional<TwinFaults> faults) {
  return {state.progress,
          state.robots,
          state.checkpoints_to_win(),
          state.progress.phase == Phase::finished ? state.progress_since : now,
          faults,
          state.lineup};
}

std::string summary_json(const Summary& summary) {
  using Json = nlohmann::ordered_json;
  const Progress& progress = summary.progress;
  Json robots = Json::array();
  for (const Seat seat : seated(summary.robots)) {
    const Robot& robot = summary.robots[seat];
    Json options = Json::array();
    for (const HeldOption card : robot.options) {
      options.push_back(option_key(card.option));
    }
    robots.push_back({{"name", player_name(summary.lineup, seat)},
                      {"at", {int{robot.at.x}, int{robot.at.y}}},
                      {"facing", direction_letters[index(robot.facing)]},
                      {"damage", robot.damage},
                      {"lives", robot.lives},
                      {"checkpoints", robot.checkpoints},
                      {"state", word_for(robot.presence)},
                      {"options", options},
                      {"powered_down", robot.down}});
  }
  Json json{{"finished", progress.phase == Phase::finished},
            {"winner", progress.winner ? Json(*progress.winner + 1) : Json()},
            {"rounds", progress.round},
            {"seconds", std::chrono::duration<double>(summary.time).count()},
            {"robots", robots},
            {"digest", digest_text(progress)}};
  if (summary.faults) {
    json["contacts"] = summary.faults->contacts;
    json["strays"] = summary.faults->strays;
  }
  // A name comes over the wire, and need not be UTF-8.
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string summary_text(const Summary& summary) {
  std::string text = headline(summary) + "\n";
  std::size_t name_width = 7;
  for (const Seat seat : seated(summary.robots)) {
    name_width = std::max(name_width, letters_in(player_name(summary.lineup, seat)));
  }
  for (const Seat seat : seated(summary.robots)) {
    const Robot& robot = summary.robots[seat];
    const std::string place = robot.playing() ? fmt::format("at {} facing {}", place_text(robot.at),
                                                            direction_letters[index(robot.facing)])
                                              : std::string(word_for(robot.presence));
    const std::string name = player_name(summary.lineup, seat);
    text += fmt::format("  {} {}{} checkpoints {}/{}  lives {}  damage {:<2}  {}\n", seat + 1, name,
                        std::string(name_width - letters_in(name), ' '), robot.checkpoints,
                        summary.checkpoints, robot.lives, robot.damage, place);
  }
  text += "Digest " + digest_text(summary.progress) + "\n";
  if (summary.faults) {
    text +=
        fmt::format("Contacts {}, strays {}\n", summary.faults->contacts, summary.faults->strays);
  }
  return text;
}

}  // namespace rally
