#include "host/shadow/yardstick.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/telemetry/names.hpp"

namespace rally {
namespace {

using Kind = Difference::Kind;

std::string whereabouts(const Robot& robot) {
  constexpr std::array elsewhere{"not in the match", "waiting to enter", "", "destroyed",
                                 "out of the match"};
  return robot.playing() ? "on " + place_text(robot.at)
                         : elsewhere[static_cast<std::size_t>(robot.presence)];
}

}  // namespace

std::string lapse_text(BoardTime time) {
  return fmt::format("{:.1f} s", std::chrono::duration<double>(time).count());
}

std::vector<Difference> robot_differences(const Episode& episode, BoardTime time, Seat seat,
                                          const Robot& own, const Robot& other,
                                          const Sides& sides) {
  std::vector<Difference> differences;
  const auto add = [&](Kind kind, const std::string& own_words, const auto& other_words) {
    differences.push_back(episode.difference(
        kind, time, seat,
        fmt::format("{}: {} has {}, {} {}", player_name(episode.start.lineup, seat), sides.own,
                    own_words, sides.other, other_words)));
  };
  if (whereabouts(own) != whereabouts(other)) {
    add(Kind::field, "it " + whereabouts(own), whereabouts(other));
  }
  if (own.presence != other.presence) {
    return differences;
  }
  if (own.playing() && own.facing != other.facing) {
    add(Kind::facing, fmt::format("it facing {}", compass_text(own.facing)),
        compass_text(other.facing));
  }
  if (own.playing() && own.damage != other.damage) {
    add(Kind::damage, fmt::format("{} damage", own.damage), other.damage);
  }
  if (own.checkpoints != other.checkpoints) {
    add(Kind::score, counted(own.checkpoints, "checkpoint"), other.checkpoints);
  }
  if (own.lives != other.lives) {
    add(Kind::score, fmt::format("{} {}", own.lives, own.lives == 1 ? "life" : "lives"),
        other.lives);
  }
  return differences;
}

BoardTime register_allowance(BoardTime length) {
  return std::chrono::seconds(3) + length / 10;
}

Findings judge_all(const History& history, Yardstick& yardstick) {
  Findings findings;
  for (const Section& section : sections_of(*history.marks())) {
    const Judgement judgement = yardstick.judge({section, episodes_in(history, section)});
    std::ranges::copy(judgement.differences, std::back_inserter(findings.differences));
    findings.registers_checked += judgement.registers_checked;
    findings.registers_unchecked += section.unchecked(judgement.registers_checked);
  }
  return findings;
}

}  // namespace rally
