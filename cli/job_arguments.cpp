// The options of `tournament` and `sweep`.
#include "cli/command_table.hpp"
#include "cli/job_commands.hpp"
#include "cli/shared_options.hpp"
#include "cli/usage.hpp"
#include "twin/lab/jobs/job_header.hpp"
#include "twin/lab/tournament/tournament_plan.hpp"

namespace rally {
namespace {

constexpr const char* tournament_examples = R"(Examples:
  $ rallytwin tournament --seats planner,greedy --matches 1000
  $ rallytwin tournament --roster class.toml --generated 50 --out class.jsonl
  $ rallytwin tournament show class.jsonl)";

constexpr const char* sweep_examples = R"(Examples:
  $ rallytwin sweep step_rate --condition worn
  $ rallytwin sweep step_rate=600:1200:7 correction=classic,tracking --out sweep.jsonl)";

void add_outputs(CLI::App& app, JobOptions& job, const std::string& out_help) {
  add_file(app, "--out", job.out, out_help);
  add_file(app, "--csv", job.csv, "Save the results as a table too");
}

void add_job(CLI::App& app, JobOptions& job) {
  app.add_option("--shard", job.shard, "Do only part I of N, from 1; 'report' merges the parts")
      ->type_name("I/N");
  add_outputs(app, job, "Keep the results as JSON lines, and go on from any that are there");
}

void add_files(CLI::App& app, ReportOptions& options) {
  app.add_option("FILE", options.files, "What --out has written: one file, or each shard's")
      ->required()
      ->type_name("");
}

// Options before a command would be ignored, and so are refused.
void allow_commands(CLI::App& app) {
  app.require_subcommand(0, 1);
  for (CLI::App* command : app.get_subcommands({})) {
    for (CLI::Option* option : app.get_options()) {
      if (option != app.get_help_ptr()) {
        command->excludes(option);
      }
    }
  }
}

void add_report(CLI::App& parent, CommandTable& table, int (*run)(const ReportOptions&)) {
  auto [app, options] = table.add(parent, "report", "Merge shards, and sum them up", run);
  add_files(app, options);
  add_outputs(app, options.job, "Save the merged results as JSON lines");
  app.add_flag("--partial", options.partial, "Do without the shards that are missing");
  add_json(app, options.json);
}

void add_match_replay(CLI::App& parent, CommandTable& table) {
  auto [app, options] = table.add(parent, "replay", "Play one of its matches again, on the twin",
                                  run_tournament_replay);
  add_argument(app, "FILE", options.file, "The results with that match");
  app.add_option("MATCH", options.match, "Its number")
      ->required()
      ->type_name("")
      ->transform(whole_number(1, max_job_items));
  add_record(app, options.run.record_file);
  add_speed(app, options.run.speed);
  app.add_flag("--headless", options.run.headless, "Open no window, and end with the match");
  add_picture(app, options.run.picture);
  add_json(app, options.run.json);
}

void add_entrants(CLI::App& app, TournamentOptions& options) {
  add_seats(app, options.match, "The entrants; one of each bot by default");
  CLI::Option* roster =
      add_file(app, "--roster", options.roster, "The entrants as TOML, with weights or commands");
  app.add_option("--table", options.table, "Seats in each match; all of --seats, or 4 of a roster")
      ->type_name("N")
      ->transform(whole_number(2, max_robots));
  app.add_option("--matches", options.matches, "How many; whole deals of about 1,000 by default")
      ->type_name("N")
      ->transform(whole_number(1, max_job_items));
  add_match_rules(app, options.match);
  add_agent_commands(app, options.match);
  roster->excludes("--seats", "--names", "--agent");
}

void add_tournament_boards(CLI::App& app, TournamentOptions& options) {
  app.add_option("--board", options.boards, "Repeat for several; all shipped boards by default")
      ->type_name("FILE")
      ->allow_extra_args(false)
      ->check(not_empty());
  app.add_option("--generated", options.generated, "So many new boards, which follow from the seed")
      ->type_name("N")
      ->transform(whole_number(1, max_tournament_boards));
}

void add_tournament_twin(CLI::App& app, TournamentOptions& options) {
  std::vector<CLI::Option*> of_twin = add_twin(app, options.twin);
  of_twin.push_back(add_params(app, options.params_file, "Parameters for all robots"));
  for (CLI::Option* option : of_twin) {
    option->each([&options](const std::string& /*value*/) { options.on_twin = true; });
  }
  app.add_flag(
      "--twin", options.on_twin,
      "With firmware and physics, as the four options above imply; the digest is the same");
}

void add_tournament(CLI::App& root, CommandTable& table) {
  auto [app, options] =
      table.add(root, "tournament", "Compare strategies over many matches", run_tournament);
  add_entrants(app, options);
  add_tournament_boards(app, options);
  add_tournament_twin(app, options);
  add_threads(app, options.threads);
  add_job(app, options.job);
  add_json(app, options.json);

  add_report(app, table, run_tournament_report);
  auto [show, shown] =
      table.add(app, "show", "Plot the results, also while they grow", run_tournament_show);
  add_files(show, shown);
  add_picture(show, shown.picture);
  add_match_replay(app, table);
  allow_commands(app);
  app.footer(tournament_examples);
}

void add_sweep(CLI::App& root, CommandTable& table) {
  auto [app, options] =
      table.add(root, "sweep", "Drive every value of a parameter, or every pair of two", run_sweep);
  app.add_option("PARAMETER", options.axes,
                 "One or two of NAME, NAME=FROM:TO[:COUNT], NAME=A,B,...")
      ->type_name("");
  app.add_option("--moves", options.moves, "At each point")
      ->type_name("N")
      ->transform(whole_number(1, 1'000'000'000))
      ->capture_default_str();
  add_lab(app, options.lab);
  add_job(app, options.job);
  add_report(app, table, run_sweep_report);
  allow_commands(app);
  app.footer(sweep_examples);
}

}  // namespace

void add_job_commands(CLI::App& root, CommandTable& table) {
  add_tournament(root, table);
  add_sweep(root, table);
}

}  // namespace rally
