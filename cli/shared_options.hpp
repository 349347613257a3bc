// The options that several commands take, each defined once.
#pragma once

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"

namespace rally {

// One that is required, and known by its place.
CLI::Option* add_argument(CLI::App& app, const std::string& name, std::string& value,
                          const std::string& help);

CLI::Option* add_file(CLI::App& app, const std::string& name, std::string& file,
                      const std::string& help);

void add_json(CLI::App& app, bool& json);
CLI::Option* add_checkpoints(CLI::App& app, BoardChoice& board);
std::vector<CLI::Option*> add_board(CLI::App& app, BoardChoice& board);
void add_seed(CLI::App& app, std::uint64_t& seed);
void add_seats(CLI::App& app, MatchOptions& match, const std::string& help);
void add_threads(CLI::App& app, int& threads);
CLI::Option* add_condition(CLI::App& app, std::string& condition);

// Returns the options that mean nothing on a real board.
std::vector<CLI::Option*> add_twin(CLI::App& app, TwinOptions& twin);

CLI::Option* add_port(CLI::App& app, PortOptions& port);
CLI::Option* add_robots(CLI::App& app, int& robots, const std::string& help);
CLI::Option* add_robot(CLI::App& app, int& id, const std::string& help);
CLI::Option* add_speed(CLI::App& app, std::string& speed);
CLI::Option* add_record(CLI::App& app, std::string& file);
CLI::Option* add_params(CLI::App& app, std::string& file, const std::string& help);

// `--quality` and `--model`.
void add_picture(CLI::App& app, PictureOptions& picture);

// The players' names, and the rules that `play` and `tournament` share.
std::vector<CLI::Option*> add_match_rules(CLI::App& app, MatchOptions& match);

// `--agent` and `--answer-limit`.
void add_agent_commands(CLI::App& app, MatchOptions& match);

// What `drive`, `tune` and `sweep` share.
void add_lab(CLI::App& app, LabOptions& lab);

}  // namespace rally
