#include "host/telemetry/summary.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "host/telemetry/names.hpp"

namespace rally {
namespace {

constexpr std::array presence_words{"absent", "waiting", "playing", "destroyed", "out"};

const char* word_for(Presence presence) {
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
  const bool anyone_left = seats_with(summary.robots, Presence::out) != seated(summary.robots);
  const char* cause = anyone_left ? "The round limit was reached" : "No robot has a life left";
  if (!progress.winner) {
    return fmt::format("{} in {}: a tie.", cause, when);
  }
  const std::string winner =
      fmt::format("{} (seat {})", seat_names[*progress.winner], *progress.winner + 1);
  if (summary.robots[*progress.winner].checkpoints < summary.checkpoints) {
    return fmt::format("{} in {}: {} wins with the most checkpoints.", cause, when, winner);
  }
  return fmt::format("{} wins in {}.", winner, when);
}

}  // namespace

Summary summary_of(const BoardState& state, BoardTime now, std::optional<TwinFaults> faults) {
  return {state.progress, state.robots, state.checkpoints_to_win(),
          state.progress.phase == Phase::finished ? state.progress_since : now, faults};
}

std::string summary_json(const Summary& summary) {
  using Json = nlohmann::ordered_json;
  const Progress& progress = summary.progress;
  Json robots = Json::array();
  for (const Seat seat : seated(summary.robots)) {
    const Robot& robot = summary.robots[seat];
    robots.push_back({{"at", {int{robot.at.x}, int{robot.at.y}}},
                      {"facing", direction_letters[index(robot.facing)]},
                      {"damage", robot.damage},
                      {"lives", robot.lives},
                      {"checkpoints", robot.checkpoints},
                      {"state", word_for(robot.presence)}});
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
  return json.dump();
}

std::string summary_text(const Summary& summary) {
  std::string text = headline(summary) + "\n";
  for (const Seat seat : seated(summary.robots)) {
    const Robot& robot = summary.robots[seat];
    const std::string place =
        robot.playing() ? fmt::format("at {},{} facing {}", int{robot.at.x}, int{robot.at.y},
                                      direction_letters[index(robot.facing)])
                        : word_for(robot.presence);
    text += fmt::format("  {} {:<7} checkpoints {}/{}  lives {}  damage {:<2}  {}\n", seat + 1,
                        seat_names[seat], robot.checkpoints, summary.checkpoints, robot.lives,
                        robot.damage, place);
  }
  text += "Digest " + digest_text(summary.progress) + "\n";
  if (summary.faults) {
    text +=
        fmt::format("Contacts {}, strays {}\n", summary.faults->contacts, summary.faults->strays);
  }
  return text;
}

}  // namespace rally
