#include "twin/lab/tournament/tournament_run.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <numeric>

#include "host/agents/agent_hall.hpp"
#include "host/agents/child_process.hpp"
#include "host/bots/bot.hpp"
#include "host/bots/course.hpp"
#include "host/files/input.hpp"
#include "host/match/paper_table.hpp"
#include "host/match/recorded_answers.hpp"
#include "twin/lab/open_session.hpp"
#include "twin/lab/tournament/tournament_json.hpp"

namespace rally {
namespace {

// A thread keeps what bots have worked out about so many boards, and they are played in such lots.
constexpr int kept_boards = 16;

// Far more than eight robots need, even with most frames lost.
constexpr BoardTime longest_round = std::chrono::hours(2);

MatchSettings settings_with_details(const TournamentPlan& plan, const Pairing& pairing) {
  MatchSettings settings = plan.settings_for(pairing);
  for (const int entrant : pairing.entrants) {
    settings.details.push_back(
        {weights_of(plan.entrants[entrant]), plan.entrants[entrant].command});
  }
  return settings;
}

// Each agent gives way to a bot that repeats its answers.
void repeat_answers(MatchSettings& settings, const MatchResult& match) {
  settings.agents.reset();
  for (const Seat seat : first_seats(settings.seats.size())) {
    if (settings.seats[seat] == agent_seat) {
      settings.seats[seat] = bot_names.front();
      settings.details[seat] = {.answers = std::make_shared<const RecordedAnswers>(
                                    RecordedAnswers::unpack(match.seats[seat].answers))};
    }
  }
}

SessionSpec on_twin(const TournamentPlan& plan, const Board& board, const MatchSettings& settings) {
  const TournamentWorld world = plan.world.value_or(TournamentWorld{typical_condition});
  return {.board = TwinSpec{board, {settings.seed, world.condition, world.faults}},
          .match = settings,
          .parameters = world.parameters};
}

// None if it was stopped.
std::optional<Summary> play_to_end(SessionSpec spec, const std::function<bool()>& stopped) {
  spec.paced = false;
  const std::unique_ptr<Session> session = open_session(spec).session;
  const Client& client = session->client();
  while (!client.finished()) {
    if (stopped()) {
      return std::nullopt;
    }
    session->step(session->now() + std::chrono::seconds(1));
    if (session->now() > client.state().progress_since + longest_round) {
      throw std::runtime_error("the twin has come to a standstill; try a milder condition");
    }
  }
  return session->summary();
}

MatchResult result_of(int number, const Pairing& pairing, const Summary& summary) {
  const Progress& progress = summary.progress;
  MatchResult result{.number = number,
                     .winner = progress.winner,
                     .rounds = progress.round,
                     .ended_by = finish_cause(summary),
                     .digest = progress.digest,
                     .faults = summary.faults,
                     .seconds = std::chrono::duration<double>(summary.time).count()};
  const Seats seats = first_seats(pairing.entrants.size());
  const auto merit = [&](Seat seat) {
    return std::pair(progress.winner == seat, summary.robots[seat].checkpoints);
  };
  for (const Seat seat : seats) {
    SeatResult own{.entrant = pairing.entrants[seat],
                   .checkpoints = summary.robots[seat].checkpoints};
    for (const Seat rival : seats) {
      own.place += merit(rival) > merit(seat) ? 1 : 0;
    }
    result.seats.push_back(own);
  }
  return result;
}

// A program starts anew for each match. What it prints would bury the progress, so it is dropped.
std::optional<MatchResult> play_with_agents(int number, const Pairing& pairing,
                                            const std::shared_ptr<const Board>& board,
                                            MatchSettings settings,
                                            const std::function<bool()>& stopped) {
  settings.agents = std::make_shared<AgentHall>(
      settings, AgentHallOptions{AgentHallOptions::Waiting::in_slices,
                                 [](Seat /*seat*/, std::string_view /*line*/) {}});
  AnswerJournal journal;
  const std::optional<Summary> summary = play_on_paper(board, settings, &journal, stopped);
  if (!summary) {
    return std::nullopt;
  }
  MatchResult result = result_of(number, pairing, *summary);
  for (const Seat seat : settings.agents->seats()) {
    const AgentErrors errors = settings.agents->report(seat).errors;
    SeatResult& own = result.seats[seat];
    own.errors = std::accumulate(errors.counts.begin(), errors.counts.end(), 0);
    own.error = errors.first;
    own.answers = journal.seats[seat].packed();
  }
  return result;
}

// One thread's.
class MatchPlayer {
 public:
  MatchPlayer(const TournamentPlan& plan, std::function<bool()> stopped)
      : plan_(plan), stopped_(std::move(stopped)) {}

  std::optional<std::string> operator()(int number) {
    try {
      const std::optional<MatchResult> result = play(number);
      return result ? std::optional(match_line(plan_, *result)) : std::nullopt;
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(fmt::format("match {}: {}", number + 1, error.what()));
    }
  }

 private:
  struct KnownBoard {
    int number = -1;
    std::shared_ptr<const Board> board;
    std::shared_ptr<Course> course;
  };

  const KnownBoard& known(int number) {
    KnownBoard& kept = boards_[number % kept_boards];
    if (kept.number != number) {
      const std::shared_ptr<const Board> board = plan_.boards[number].board();
      kept = {number, board, std::make_shared<Course>(*board, plan_.variants)};
    }
    return kept;
  }

  std::optional<MatchResult> play(int number) {
    const Pairing pairing = plan_.pairing(number);
    const KnownBoard& board = known(pairing.board);
    MatchSettings settings = settings_with_details(plan_, pairing);
    settings.course = board.course;
    std::optional<MatchResult> answered;
    if (settings.has_agents()) {
      answered = play_with_agents(number, pairing, board.board, settings, stopped_);
      if (!answered || !plan_.world) {
        return answered;
      }
      // The twin plays their answers, and so holds no program up.
      repeat_answers(settings, *answered);
    }
    const std::optional<Summary> summary =
        plan_.world ? play_to_end(on_twin(plan_, *board.board, settings), stopped_)
                    : play_on_paper(board.board, settings);
    if (!summary) {
      return std::nullopt;
    }
    MatchResult result = result_of(number, pairing, *summary);
    if (answered) {
      result.seats = answered->seats;
    }
    return result;
  }

  const TournamentPlan& plan_;
  std::function<bool()> stopped_;
  std::array<KnownBoard, kept_boards> boards_;
};

// A program without a slash is left to the search path.
std::vector<std::string> found_command(std::vector<std::string> command,
                                       const std::filesystem::path& folder) {
  if (command.empty()) {
    refuse("an agent needs a command; give one as --agent 'python3 my_agent.py'");
  }
  for (std::string& word : command) {
    std::error_code missing;
    if ((&word != &command.front() || word.find('/') != std::string::npos) &&
        is_regular_file(folder / word, missing)) {
      word = folder / word;
    }
  }
  check_command(command);
  return command;
}

// A change of the rules, the generator or a bot will most likely show in this one match.
std::string build_sample() {
  const MatchSettings settings{
      .seats = {bot_names.begin(), bot_names.end()}, .round_limit = 12, .starting_options = 1};
  return fmt::format("{:016x}",
                     play_on_paper(generated_board(1).board(), settings).progress.digest);
}

}  // namespace

// It plays the plan as its file has it, so that a replay is sure to find the same.
TournamentRun::TournamentRun(const TournamentPlan& plan, Shard shard) {
  check_plan(plan);
  results_.header = {tournament_job, plan_json(plan),       build_sample(),
                     plan.matches,   plan.matches_a_deal(), shard};
  results_.plan = parse_plan(results_.header.plan);
  for (std::size_t number = 0; number < plan.entrants.size(); ++number) {
    if (const Entrant& entrant = plan.entrants[number]; entrant.player == agent_seat) {
      results_.plan.entrants[number].command = within(excerpt(entrant.name), [&] {
        return found_command(entrant.command, plan.roster_folder);
      });
    }
  }
}

JobProgress TournamentRun::play(const JobControl& control) {
  const TournamentPlan& plan = results_.plan;
  const JobProgress progress =
      run_job({.header = results_.header,
               .make_worker = [&] { return MatchPlayer(plan, control.stopped); },
               .take = [this](std::string_view line) { return results_.take(line); },
               .batch = [&plan](int match) { return plan.board_of(match) / kept_boards; }},
              control);
  results_.sort();
  return progress;
}

SessionSpec replay_of(const TournamentPlan& plan, const MatchResult& match) {
  const Pairing pairing = plan.pairing(match.number);
  const std::shared_ptr<const Board> board = plan.boards[pairing.board].board();
  MatchSettings settings = settings_with_details(plan, pairing);
  repeat_answers(settings, match);
  if (play_on_paper(board, settings).progress.digest != match.digest) {
    throw std::runtime_error(fmt::format(
        "this rallytwin does not play match {} as it was played; use the one that wrote the file",
        match.number + 1));
  }
  return on_twin(plan, *board, settings);
}

}  // namespace rally
