// The commands that deal with single robots on a live board, and their options.
#pragma once

#include "cli/commands.hpp"

namespace rally {

struct RobotOptions {
  PortOptions port;
  int id = 0;  // from 1; 0 for all
  std::string record_file;
  bool json = false;
};

struct ParamsOptions {
  RobotOptions robot;
  std::string file;                      // to save to, or to load from
  std::vector<std::string> assignments;  // as NAME=VALUE
  bool store = false;
  bool reset_trims = false;
};

struct FixOptions {
  RobotOptions robot;
  TwinOptions twin;
  std::string params_file;  // what the twin's robot starts with
  int moves = 200;
  double effort = 1;
  bool store = false;
};

int run_params_get(const ParamsOptions& options);
int run_params_set(const ParamsOptions& options);
int run_fix(const FixOptions& options);

// `drive --port`. The robot gets `parameters` for the drive, and its own back afterwards.
int run_test_drive(const RobotOptions& options, int moves, std::uint64_t seed,
                   const std::string& params_file, const std::string& correction);

}  // namespace rally
