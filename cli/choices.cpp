#include "cli/choices.hpp"

#include <filesystem>

#include "cli/agent_seats.hpp"
#include "host/board/board_file.hpp"
#include "host/bots/bot.hpp"
#include "host/bots/weights.hpp"
#include "host/files/input.hpp"
#include "host/files/number_text.hpp"
#include "host/parameters/parameter_file.hpp"
#include "host/session/playback.hpp"
#include "twin/lab/condition_file.hpp"

namespace rally {
namespace {

void give_weights(MatchSettings& match, std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  const auto seat = number_from<std::size_t>(std::string(assignment.substr(0, equals)));
  if (equals == std::string_view::npos || !seat || *seat < 1 || *seat > match.seats.size()) {
    refuse("--weights: write SEAT=FILE with a seat from 1 to {}, such as 1=weights.toml",
           match.seats.size());
  }
  const std::string& player = match.seats[*seat - 1];
  if (std::ranges::count(bot_names, player) == 0 || !weight_table.front().counts_for(player)) {
    refuse("--weights: seat {} is played by {}, which has no weights", *seat, excerpt(player));
  }
  const std::string file(assignment.substr(equals + 1));
  match.details.resize(match.seats.size());
  match.details[*seat - 1].weights =
      std::make_shared<const BotWeights>(within(file, [&] { return load_weights(file); }));
}

}  // namespace

Board chosen_board(const BoardChoice& choice) {
  std::vector<Point> checkpoints;
  for (const std::string& text : choice.checkpoints) {
    const auto at = number_pair(text, ',');
    const auto on_any_board = [](int value) { return value >= 0 && value < max_board_side; };
    if (!at || !on_any_board(at->first) || !on_any_board(at->second)) {
      refuse(
          "--checkpoint: '{}' is no field; give X,Y such as 4,7, counted from 0,0 in "
          "the south-west",
          text);
    }
    checkpoints.emplace_back(at->first, at->second);
  }
  return load_board(choice.file, checkpoints);
}

PortSpec chosen_port(const PortOptions& options) {
  return {options.path, options.baud, std::chrono::seconds(options.patience_s)};
}

WorldSettings chosen_world(const TwinOptions& options) {
  return {
      options.seed, load_condition(options.condition), {options.link_loss, options.optical_loss}};
}

std::optional<Parameters> chosen_parameters(const std::string& file) {
  return file.empty() ? std::nullopt : std::optional(load_parameters(file));
}

Parameters chosen_parameters(const LabOptions& options) {
  Parameters parameters = chosen_parameters(options.params_file).value_or(Parameters{});
  if (!options.correction.empty()) {
    parameters.set(Parameter::correction,
                   parse_assignment("correction=" + options.correction).second);
  }
  return parameters;
}

Condition chosen_condition(const LabOptions& options) {
  const Condition condition = load_condition(options.condition);
  if (options.robot_id == 0 && !condition.overrides.empty()) {
    refuse("{} describes robots one by one; choose one with --robot ID", options.condition);
  }
  return condition_for_robot(condition, std::max(options.robot_id, 1));
}

void protect_input(const std::string& input, std::string_view what, std::string_view option,
                   const std::string& out) {
  if (std::error_code missing; std::filesystem::equivalent(input, out, missing)) {
    refuse("{}: {} is {}; choose another name", option, out, what);
  }
}

void protect_other_files(std::string_view option, const std::string& out, std::string_view kind,
                         const std::function<void(const std::string&)>& load) {
  if (std::error_code missing;
      !std::filesystem::is_regular_file(out, missing) || std::filesystem::is_empty(out, missing)) {
    return;
  }
  try {
    load(out);
  } catch (const std::invalid_argument&) {
    refuse("{}: {} exists and is no {} file; choose another name, or remove it", option, out, kind);
  }
}

MatchSettings chosen_match(const MatchOptions& options, const TwinOptions& twin) {
  MatchSettings match{
      .seed = twin.seed,
      .round_limit = options.rounds,
      .names = options.names,
      .variants = {.stand = options.stand, .course = static_cast<std::uint8_t>(options.course)},
      .starting_options = options.option_cards,
      .timer = options.timer,
      .loop = options.loop};
  match.seats = options.seats.empty() ? seats_for_agents(options) : options.seats;
  for (const std::string& assignment : options.weights) {
    give_weights(match, assignment);
  }
  if (options.wait_s) {
    match.wait = std::chrono::seconds(*options.wait_s);
  }
  if (match.has_secrets() && !options.seeded) {
    match.seed = secret_seed();
  }
  return match;
}

std::optional<double> chosen_speed(const std::string& text, std::optional<double> fallback) {
  if (text.empty()) {
    return fallback;
  }
  if (text == "max") {
    return std::nullopt;
  }
  const auto speed = number_from<double>(text);
  if (!speed || !(*speed >= min_speed && *speed <= max_speed)) {
    refuse("--speed: '{}' is neither max nor a number from {} to {}", text, min_speed, max_speed);
  }
  return speed;
}

}  // namespace rally
