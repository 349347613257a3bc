// The options that several commands take, each defined once.
#pragma once

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"

namespace rally {

void add_json(CLI::App& app, bool& json);
CLI::Option* add_checkpoints(CLI::App& app, BoardChoice& board);
std::vector<CLI::Option*> add_board(CLI::App& app, BoardChoice& board);
void add_seed(CLI::App& app, std::uint64_t& seed);
void add_threads(CLI::App& app, int& threads);
CLI::Option* add_condition(CLI::App& app, std::string& condition);

// Returns the options that mean nothing on a real board.
std::vector<CLI::Option*> add_twin(CLI::App& app, TwinOptions& twin);

CLI::Option* add_port(CLI::App& app, PortOptions& port);
CLI::Option* add_robots(CLI::App& app, int& robots, const std::string& help);
CLI::Option* add_speed(CLI::App& app, std::string& speed);
CLI::Option* add_record(CLI::App& app, std::string& file);
CLI::Option* add_params(CLI::App& app, std::string& file, const std::string& help);

}  // namespace rally
