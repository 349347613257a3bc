#include <algorithm>
#include <filesystem>

#include "cli/agent_seats.hpp"
#include "cli/choices.hpp"
#include "cli/job_output.hpp"
#include "cli/leaderboard.hpp"
#include "cli/session_run.hpp"
#include "host/board/board_file.hpp"
#include "host/bots/bot.hpp"
#include "host/files/input.hpp"
#include "twin/lab/tournament/roster.hpp"
#include "twin/lab/tournament/tournament_run.hpp"

namespace rally {
namespace {

constexpr int usual_matches = 1000;
constexpr int usual_table = 4;

std::vector<Entrant> chosen_entrants(const TournamentOptions& options) {
  if (!options.roster.empty()) {
    return load_roster(options.roster);
  }
  MatchSettings all{.seats = options.match.seats};
  if (all.seats.empty()) {
    all.seats.assign(options.match.agents.size(), std::string(agent_seat));
    all.seats.insert(all.seats.end(), bot_names.begin(), bot_names.end());
  }
  seat_agents(all, options.match, {});
  std::vector<Entrant> entrants = entrants_for(all.seats, options.match.names);
  for (std::size_t number = 0; number < entrants.size(); ++number) {
    entrants[number].command = all.details[number].command;
  }
  return entrants;
}

std::vector<TournamentBoard> chosen_boards(const TournamentOptions& options) {
  const bool named = !options.boards.empty() || options.generated > 0;
  std::vector<TournamentBoard> boards;
  for (const std::string& file : named ? options.boards : shipped_boards()) {
    const auto board = std::make_shared<const Board>(load_board(file));
    boards.push_back({board->name, board});
  }
  std::ranges::copy(generated_boards(options.generated, options.twin.seed),
                    std::back_inserter(boards));
  return boards;
}

TournamentPlan chosen_plan(const TournamentOptions& options) {
  const MatchSettings rules = chosen_match(options.match, options.twin);
  TournamentPlan plan{.entrants = chosen_entrants(options),
                      .boards = chosen_boards(options),
                      .seed = options.twin.seed,
                      .round_limit = rules.round_limit,
                      .variants = rules.variants,
                      .starting_options = rules.starting_options,
                      .answer_limit = chosen_answer_limit(options.match),
                      .roster_folder = std::filesystem::path(options.roster).parent_path()};
  const int entrants = plan.matches_a_deal();
  const bool all_at_once = options.roster.empty() && entrants <= max_robots;
  plan.table = options.table.value_or(all_at_once ? entrants : std::min(entrants, usual_table));
  const int deals =
      std::max((usual_matches + entrants - 1) / entrants, static_cast<int>(plan.boards.size()));
  plan.matches = options.matches.value_or(deals * entrants);
  if (options.on_twin) {
    const WorldSettings world = chosen_world(options.twin);
    plan.world = {world.condition, world.faults,
                  chosen_parameters(options.params_file).value_or(Parameters{})};
  }
  return plan;
}

[[noreturn]] void refuse_absent_match(const MatchReplayOptions& options) {
  const JobHeader header = JobFiles({options.file}, tournament_job).header();
  if (const int shard = header.shard_of(options.match - 1);
      options.match <= header.items && shard != header.shard.number) {
    refuse("match {} is in shard {}/{}; name that file in place of {}", options.match, shard,
           header.shard.count, options.file);
  }
  refuse("{} has no match {}; each of its lines begins with the number of one", options.file,
         options.match);
}

}  // namespace

int run_tournament(const TournamentOptions& options) {
  TournamentRun run(chosen_plan(options), chosen_shard(options.job));
  const TournamentResults& results = run.results();
  JobOutput output(options.job, results.header);
  const JobProgress progress = run.play(output.control(options.threads, LeaderRemark(results)));
  output.save(progress, [&results] { return results.csv(); });
  print_leaderboard(results, options.json);
  output.conclude(progress);
  return exit_done;
}

int run_tournament_report(const ReportOptions& options) {
  const TournamentFiles files(options.files);
  const TournamentResults& results = files.results();
  const JobOutput output(options.job, results.header);
  output.check_merged_file();
  print_leaderboard(results, options.json);
  output.conclude_report(
      files.gaps(), options.partial, [&results] { return results.merged_lines(); },
      [&results] { return results.csv(); });
  return exit_done;
}

int run_tournament_show(const ReportOptions& options) {
  // Bad input is the more useful thing to hear of.
  const JobFiles headers(options.files, tournament_job);
  require_display("use 'tournament report' instead");
  SessionRunner runner;
  return run_without_match(runner, {.picture = options.picture, .tournament_files = options.files});
}

int run_tournament_replay(const MatchReplayOptions& options) {
  const TournamentFiles files({options.file});
  const MatchResult* match = files.results().find(options.match - 1);
  if (match == nullptr) {
    refuse_absent_match(options);
  }
  return run_session(replay_of(files.results().plan, *match), options.run);
}

}  // namespace rally
