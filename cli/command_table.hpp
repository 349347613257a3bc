// Holds each command's options until the command line has chosen one.
#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <memory>

#include "cli/commands.hpp"

namespace rally {

class CommandTable {
 public:
  template <class Options>
  std::pair<CLI::App&, Options&> add(CLI::App& parent, const std::string& name,
                                     const std::string& help, int (*run)(const Options&)) {
    const auto options = std::make_shared<Options>();
    CLI::App& app = *parent.add_subcommand(name, help);
    app.callback([this, &app, run, options] {
      if (app.get_subcommands().empty()) {
        chosen_ = [run, options] { return run(*options); };
      }
    });
    return {app, *options};
  }

  [[nodiscard]] int run_chosen() const { return chosen_(); }

 private:
  std::function<int()> chosen_ = run_demo;
};

// `--quality` and `--model`.
void add_picture(CLI::App& app, PictureOptions& picture);

// The players' names, and the rules that `play` and `tournament` share.
std::vector<CLI::Option*> add_match_rules(CLI::App& app, MatchOptions& match);

// `--agent` and `--answer-limit`.
void add_agent_commands(CLI::App& app, MatchOptions& match);

// What `drive`, `tune` and `sweep` share.
void add_lab(CLI::App& app, LabOptions& lab);

// `tournament` and `sweep`.
void add_job_commands(CLI::App& root, CommandTable& table);

// Those that measure, tune and set robots.
void add_tuning_commands(CLI::App& root, CommandTable& table);

// `board`, `doctor` and `flash`.
void add_board_commands(CLI::App& root, CommandTable& table);

// `--blank` and `--defect`.
void add_defects(CLI::App& serve, ServeOptions& options);

}  // namespace rally
