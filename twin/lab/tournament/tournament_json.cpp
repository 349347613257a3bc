#include "twin/lab/tournament/tournament_json.hpp"

#include <charconv>
#include <limits>
#include <nlohmann/json.hpp>

#include "host/board/json_board.hpp"
#include "host/board/json_board_writer.hpp"
#include "host/parameters/parameter_file.hpp"
#include "twin/lab/condition_file.hpp"
#include "twin/lab/jobs/job_header.hpp"

namespace rally {
namespace {

using Json = nlohmann::ordered_json;
using Numbers = std::map<std::string, double>;

// An agent's words need not be UTF-8.
std::string one_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

int whole_number_at(const Json& json, const char* key, int lowest, int highest) {
  const Json& value = json.at(key);
  if (!value.is_number_integer() || value < lowest || value > highest) {
    refuse("'{}' is not a whole number from {} to {}", key, lowest, highest);
  }
  return value;
}

// Many readers of JSON would round a number of 64 bits, so those are text.
std::uint64_t long_number_at(const Json& json, const char* key, int base) {
  const auto& text = json.at(key).get_ref<const std::string&>();
  std::uint64_t number = 0;
  const char* end = text.data() + text.size();
  const auto read = std::from_chars(text.data(), end, number, base);
  if (read.ec != std::errc() || read.ptr != end) {
    refuse("'{}' is not a number", key);
  }
  return number;
}

Json entrant_json(const Entrant& entrant) {
  Json json{{"name", entrant.name}, {"player", entrant.player}};
  if (!entrant.weights.empty()) {
    json["weights"] = entrant.weights;
  }
  if (!entrant.command.empty()) {
    json["command"] = entrant.command;
  }
  return json;
}

Json world_json(const TournamentWorld& world) {
  return {{"name", world.condition.name},
          {"condition", numbers_of(world.condition)},
          {"link_loss", world.faults.link_loss},
          {"optical_loss", world.faults.optical_loss},
          {"parameters", assignments_of(world.parameters)}};
}

TournamentWorld read_world(const Json& json) {
  TournamentWorld world{condition_from(json.at("name"), json.at("condition").get<Numbers>()),
                        {json.at("link_loss"), json.at("optical_loss")}};
  for (const double loss : {world.faults.link_loss, world.faults.optical_loss}) {
    if (loss < 0 || loss > max_frame_loss) {
      refuse("a loss of {} is out of range", loss);
    }
  }
  for (const Json& assignment : json.at("parameters")) {
    const auto [parameter, value] = parse_assignment(assignment.get<std::string>());
    world.parameters.set(parameter, value);
  }
  return world;
}

TournamentBoard read_board(const Json& json) {
  if (json.contains("generated")) {
    return generated_board(json.at("generated"));
  }
  const auto board =
      std::make_shared<const Board>(read_json_board(JsonValue::parse(json.dump()), "").finish());
  return {board->name, board};
}

TournamentPlan read_plan(const Json& json) {
  TournamentPlan plan{
      .table = whole_number_at(json, "table", 2, max_robots),
      .matches = whole_number_at(json, "matches", 1, max_job_items),
      .seed = long_number_at(json, "seed", 10),
      .round_limit = whole_number_at(json, "rounds", 1, max_round_limit),
      .variants = {.stand = json.at("stand"),
                   .course = static_cast<std::uint8_t>(
                       whole_number_at(json, "course", 0, max_checkpoints))},
      .starting_options = whole_number_at(json, "option_cards", 0, max_held_options),
      .answer_limit = std::chrono::milliseconds(json.at("answer_limit_ms").get<int>())};
  for (const Json& entrant : json.at("entrants")) {
    plan.entrants.push_back(
        {entrant.at("name"), entrant.at("player"), entrant.value("weights", Numbers())});
  }
  for (const Json& board : json.at("boards")) {
    plan.boards.push_back(read_board(board));
  }
  if (!json.at("twin").is_null()) {
    plan.world = read_world(json.at("twin"));
  }
  check_plan(plan);
  return plan;
}

SeatResult read_seat(const Json& json, const TournamentPlan& plan, int entrant) {
  if (json.at("name") != plan.entrants[entrant].name) {
    refuse("its seats are not those that the tournament has for it");
  }
  return {entrant,
          whole_number_at(json, "place", 1, plan.table),
          whole_number_at(json, "checkpoints", 0, max_checkpoints),
          whole_number_at(json, "errors", 0, std::numeric_limits<int>::max()),
          json.value("error", ""),
          json.value("answers", "")};
}

MatchResult read_match(const Json& json, const TournamentPlan& plan) {
  MatchResult match{.number = whole_number_at(json, "match", 1, plan.matches) - 1,
                    .rounds = whole_number_at(json, "rounds", 0, plan.round_limit),
                    .digest = long_number_at(json, "digest", 16)};
  const Pairing pairing = plan.pairing(match.number);
  if (json.at("seed") != pairing.seed) {
    refuse("mismatched: it is a match of another tournament");
  }
  if (!json.at("winner").is_null()) {
    match.winner = static_cast<Seat>(whole_number_at(json, "winner", 1, plan.table) - 1);
  }
  const auto* cause = std::ranges::find(finish_cause_keys, json.at("ended_by").get<std::string>());
  if (cause == finish_cause_keys.end()) {
    refuse("'ended_by' is not known");
  }
  match.ended_by = static_cast<FinishCause>(cause - finish_cause_keys.begin());
  match.seats.reserve(plan.table);
  for (const int entrant : pairing.entrants) {
    match.seats.push_back(read_seat(json.at("seats").at(match.seats.size()), plan, entrant));
  }
  if (plan.world) {
    match.faults = {json.at("contacts"), json.at("strays")};
    match.seconds = json.at("seconds");
  }
  return match;
}

void add_faults(Json& json, const std::optional<TwinFaults>& faults) {
  if (faults) {
    json["contacts"] = faults->contacts;
    json["strays"] = faults->strays;
  }
}

Json meetings_json(const TournamentPlan& plan, const Standings& standings, int entrant) {
  Json list = Json::array();
  for (int rival = 0; rival < std::ssize(plan.entrants); ++rival) {
    if (const HeadToHead& met = standings.between(entrant, rival); met.matches() > 0) {
      list.push_back({{"rival", plan.entrants[rival].name},
                      {"ahead", met.ahead},
                      {"level", met.level},
                      {"behind", met.behind},
                      {"score", met.score.value},
                      {"ci95", {met.score.low, met.score.high}}});
    }
  }
  return list;
}

}  // namespace

std::string plan_json(const TournamentPlan& plan) {
  Json entrants = Json::array();
  std::ranges::transform(plan.entrants, std::back_inserter(entrants), entrant_json);
  Json boards = Json::array();
  for (const TournamentBoard& board : plan.boards) {
    boards.push_back(board.given ? Json::parse(board_as_json(*board.given))
                                 : Json{{"generated", board.seed}});
  }
  return one_line({{"matches", plan.matches},
                   {"seed", std::to_string(plan.seed)},
                   {"table", plan.table},
                   {"rounds", plan.round_limit},
                   {"course", plan.variants.course},
                   {"stand", plan.variants.stand},
                   {"option_cards", plan.starting_options},
                   {"answer_limit_ms", plan.answer_limit.count()},
                   {"entrants", entrants},
                   {"twin", plan.world ? world_json(*plan.world) : Json()},
                   {"boards", boards}});
}

TournamentPlan parse_plan(std::string_view json) {
  try {
    return read_plan(Json::parse(json));
  } catch (const Json::exception& error) {
    refuse("its plan is damaged ({})", error.what());
  }
}

std::string match_line(const TournamentPlan& plan, const MatchResult& match) {
  const Pairing pairing = plan.pairing(match.number);
  Json seats = Json::array();
  for (const SeatResult& seat : match.seats) {
    seats.push_back({{"name", plan.entrants[seat.entrant].name},
                     {"place", seat.place},
                     {"checkpoints", seat.checkpoints},
                     {"errors", seat.errors}});
    if (!seat.error.empty()) {
      seats.back()["error"] = seat.error;
    }
    if (!seat.answers.empty()) {
      seats.back()["answers"] = seat.answers;
    }
  }
  Json json{{"match", match.number + 1},
            {"deal", pairing.deal + 1},
            {"board", plan.boards[pairing.board].name},
            {"seed", pairing.seed},
            {"winner", match.winner ? Json(*match.winner + 1) : Json()},
            {"rounds", match.rounds},
            {"ended_by", finish_cause_keys[static_cast<std::size_t>(match.ended_by)]},
            {"digest", fmt::format("{:016x}", match.digest)},
            {"seats", seats}};
  add_faults(json, match.faults);
  if (match.faults) {
    json["seconds"] = match.seconds;
  }
  return one_line(json);
}

MatchResult parse_match_line(const TournamentPlan& plan, std::string_view line) {
  try {
    return read_match(Json::parse(line), plan);
  } catch (const Json::exception& error) {
    refuse("it is damaged ({}); remove the line, and the same command plays that match again",
           error.what());
  }
}

std::string standings_json(const TournamentPlan& plan, const Standings& standings) {
  Json seats = Json::array();
  for (const EntrantStanding& own : standings.entrants) {
    const Entrant& entrant = plan.entrants[own.entrant];
    seats.push_back({{"name", entrant.name},
                     {"player", entrant.player},
                     {"rank", std::ranges::find(standings.ranking, own.entrant) -
                                  standings.ranking.begin() + 1},
                     {"matches", own.all.matches},
                     {"wins", own.all.wins},
                     {"win_rate", own.win_rate.value},
                     {"ci95", {own.win_rate.low, own.win_rate.high}},
                     {"mean_place", own.all.matches > 0 ? Json(own.mean_place) : Json()},
                     {"errors", own.errors},
                     {"first_error", own.first_error.empty() ? Json() : Json(own.first_error)},
                     {"head_to_head", meetings_json(plan, standings, own.entrant)}});
  }
  Json json{{"matches", standings.matches},
            {"planned", plan.matches},
            {"deals", standings.deals},
            {"rounds", standings.rounds},
            {"ties", standings.ties},
            {"unfinished", standings.unfinished},
            {"seats", seats},
            {"digest", fmt::format("{:016x}", standings.digest)}};
  add_faults(json, standings.faults);
  return one_line(json);
}

}  // namespace rally
