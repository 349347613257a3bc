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
    app.callback([this, run, options] { chosen_ = [run, options] { return run(*options); }; });
    return {app, *options};
  }

  [[nodiscard]] int run_chosen() const { return chosen_(); }

 private:
  std::function<int()> chosen_ = run_demo;
};

// `--quality` and `--model`.
void add_picture(CLI::App& app, PictureOptions& picture);

// Those that measure, tune and set robots.
void add_tuning_commands(CLI::App& root, CommandTable& table);

// `doctor`, `board upload` and `board download`. It comes after `board`.
void add_doctor_commands(CLI::App& root, CommandTable& table);

// `--blank` and `--defect`.
void add_defects(CLI::App& serve, ServeOptions& options);

}  // namespace rally
