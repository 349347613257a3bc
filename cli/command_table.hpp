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

// `tournament` and `sweep`.
void add_job_commands(CLI::App& root, CommandTable& table);

// Those that measure, tune and set robots.
void add_tuning_commands(CLI::App& root, CommandTable& table);

// `board`, `doctor` and `flash`.
void add_board_commands(CLI::App& root, CommandTable& table);

}  // namespace rally
