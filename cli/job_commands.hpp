// The commands that split their work into shards, and their options. They return and throw as those
// of commands.hpp do.
#pragma once

#include "cli/commands.hpp"

namespace rally {

struct JobOptions {
  std::string shard = "1/1";
  std::string out;
  std::string csv;
};

struct ReportOptions {
  std::vector<std::string> files;
  JobOptions job;
  bool partial = false;
  bool json = false;
  PictureOptions picture;
};

struct TournamentOptions {
  MatchOptions match;
  std::string roster;
  std::optional<int> matches;
  std::optional<int> table;
  std::vector<std::string> boards;
  int generated = 0;
  TwinOptions twin;
  bool on_twin = false;
  std::string params_file;
  int threads = 0;
  JobOptions job;
  bool json = false;
};

struct MatchReplayOptions {
  std::string file;
  int match = 0;  // from 1
  RunOptions run;
};

struct SweepOptions {
  std::vector<std::string> axes;
  int moves = 2000;
  LabOptions lab;
  JobOptions job;
};

int run_tournament(const TournamentOptions& options);
int run_tournament_report(const ReportOptions& options);
int run_tournament_show(const ReportOptions& options);
int run_tournament_replay(const MatchReplayOptions& options);
int run_sweep(const SweepOptions& options);
int run_sweep_report(const ReportOptions& options);

}  // namespace rally
