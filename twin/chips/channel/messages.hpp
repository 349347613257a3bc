// What rallytwin and its emulator, a program of its own, say to each other over a socket: the table
// once, and then a turn and its outcome, over and over. Both come from one build, so plain values
// go as their bytes.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "twin/world/table_plan.hpp"
#include "twin/world/true_pose.hpp"

namespace rally {

struct ChipPose {
  Seat seat = 0;
  std::int64_t time_us = 0;
  TruePose pose;
};

struct ChipSetup {
  TablePlan plan;
  WorldSettings settings;

  void fields(auto& io) {
    io(plan.tiles, plan.robots, plan.hosts, plan.flags, settings.seed,
       settings.condition.overrides);
    for (const ConditionInfo& number : condition_table) {
      io(settings.condition.*number.member);
    }
  }
};

struct ChipTurn {
  struct Flag {
    Point field;
    bool plugged = false;
  };

  std::int64_t until_us = 0;                    // or until the first host has a frame
  std::vector<std::vector<std::uint8_t>> sent;  // by host
  std::vector<Flag> flags;
  // By their numbers in the plan: they lose their power for a moment.
  std::vector<int> restarted_tiles;
  std::vector<int> restarted_hosts;

  void fields(auto& io) { io(until_us, sent, flags, restarted_tiles, restarted_hosts); }
};

struct ChipOutcome {
  std::string failure;  // the last outcome has one, if the run could not go on
  std::int64_t now_us = 0;
  std::vector<std::vector<std::uint8_t>> received;  // by host
  std::vector<ChipPose> poses;
  int contacts = 0;
  int strays = 0;

  void fields(auto& io) { io(failure, now_us, received, poses, contacts, strays); }
};

}  // namespace rally
