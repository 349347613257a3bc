#include <stdexcept>

#include "cli/agent_seats.hpp"
#include "cli/choices.hpp"
#include "cli/recording_file.hpp"
#include "cli/session_run.hpp"
#include "host/recording/branch_point.hpp"
#include "host/recording/saved_rounds.hpp"

namespace rally {

namespace {

FlagChoice chosen_flags(const PlayOptions& options) {
  const bool twin = options.port.path.empty();
  if (options.register_flags) {
    return twin && options.run.headless ? FlagChoice::by_twin : FlagChoice::by_player;
  }
  return twin || options.run.headless ? FlagChoice::never : FlagChoice::if_missing;
}

void choose_branch(SessionSpec& spec, const PlayOptions& options) {
  protect_input(options.branch.file, "the recording to branch from", "--record",
                options.run.record_file);
  auto [start, knows_deal] = branch_point(options.branch.file, *RecordingFile(options.branch).at);
  MatchOptions players = options.match;
  players.seats = players.seats.empty() ? start.settings.seats : players.seats;
  if (players.seeded || !knows_deal) {
    start.settings.seed = chosen_match(players, options.twin).seed;
  }
  start.settings.names = players.names.empty() ? start.settings.names : players.names;
  branch_in(spec, std::move(start), players.seats);
}

SavedRound chosen_round(const PlayOptions& options, std::optional<std::chrono::seconds> wait) {
  protect_input(options.resume_file, "the recording to resume", "--record",
                options.run.record_file);
  SavedRound round = round_to_resume(options.resume_file);
  round.start.settings.wait = wait;
  return round;
}

int take_remote_seat(const PlayOptions& options) {
  const std::vector<std::string>& names = options.match.names;
  if (names.size() > 1) {
    throw std::invalid_argument("--names: a token is for one seat; give one name");
  }
  return run_session(
      {RemoteSpec{parse_network_address(options.connect), chosen_port(options.port).patience,
                  options.token, names.empty() ? "" : names.front()}},
      options.run);
}

}  // namespace

int run_play(const PlayOptions& options) {
  if (!options.connect.empty()) {
    return take_remote_seat(options);
  }
  SessionSpec spec{chosen_port(options.port), chosen_match(options.match, options.twin)};
  spec.parameters = chosen_parameters(options.run.params_file);
  spec.register_flags = chosen_flags(options);
  spec.joining = options.join ? Joining::always : Joining::if_led;
  if (options.join && options.match.seats.empty()) {
    spec.match->seats = {std::string(options.run.headless ? bot_names.front() : human_seat)};
  }
  if (options.port.path.empty()) {
    spec.board = TwinSpec{chosen_board(options.board), chosen_world(options.twin)};
    std::get<TwinSpec>(spec.board).chips = options.run.chips;
  }
  if (!options.resume_file.empty()) {
    resume_in(spec, chosen_round(options, spec.match->wait));
  }
  if (!options.branch.file.empty()) {
    choose_branch(spec, options);
  }
  seat_agents(*spec.match, options.match, options.run);
  if (options.match.wait_s && options.port.path.empty() && !spec.match->has_remotes()) {
    throw std::invalid_argument("--wait needs --port, or a 'remote' seat");
  }
  if (options.run.headless && spec.match->has_people()) {
    throw std::invalid_argument(
        "a 'human' seat is played in the window; leave out --headless, or play with bots only");
  }
  return run_session(spec, options.run);
}

}  // namespace rally
