#include "host/recording/match_notes.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "firmware/protocol/seat_messages.hpp"
#include "host/bots/reasoning.hpp"
#include "host/bots/weights.hpp"
#include "host/files/input.hpp"
#include "host/parameters/settings_file.hpp"

template <class Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
  static void to_json(json& out, const std::optional<Value>& value) {
    out = value ? json(*value) : json();
  }
  static void from_json(const json& in, std::optional<Value>& value) {
    value = in.is_null() ? std::nullopt : std::optional(in.get<Value>());
  }
};

namespace rally {

using Json = nlohmann::json;

// The library finds these by their arguments' namespace, so they cannot be in an unnamed one.
template <class Unit>
static void to_json(Json& out, Coordinates<Unit> at) {
  out = {at.x, at.y};
}

template <class Unit>
static void from_json(const Json& in, Coordinates<Unit>& at) {
  at = {in.at(0).get<int>(), in.at(1).get<int>()};
}

static void to_json(Json& out, Card card) {
  out = card.priority();
}

static void from_json(const Json& in, Card& card) {
  const auto rank = in.get<unsigned>() / 10;
  if (rank > cards_in_deck) {
    refuse("there is no card {}", in.dump());
  }
  card.rank = static_cast<std::uint8_t>(rank);
}

NLOHMANN_JSON_SERIALIZE_ENUM(Decision::Author, {{Decision::Author::player, "player"},
                                                {Decision::Author::timer, "timer"},
                                                {Decision::Author::stand_in, "stand_in"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Registers, bits)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Seats, bits)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(HeldOption, option, on, trade, used)

static void to_json(Json& out, const Options& options) {
  out = std::vector<HeldOption>(options.begin(), options.end());
}

static void from_json(const Json& in, Options& options) {
  for (const Json& card : in) {
    options.add(card.get<HeldOption>());
  }
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Wishes, power_down, option_card, free_first, radio_target)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Robot, presence, at, facing, damage, locked, lives, checkpoints,
                                   archive, options, wishes, down, scrambled, controller)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Instruction, card, twist, partner)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Choices, program, facing, options, wishes, kept)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CardsInPlay, programs, kept)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Variants, robot_lasers, stand, course)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Address, kind, tile, side)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SeatOwners, hosts, expected)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RobotCorrection, seat, at, facing, damage, lives, checkpoints)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(NotedCorrection, moment, correction)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reasoning::Figure, name, value)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reasoning::Line, from_agent, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reasoning, player, note, measurements, plan, weights, lines,
                                   error)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MatchSettings, seats, round_limit, names, variants,
                                   starting_options, timer, loop)

namespace {

// For each seat, those that are not the usual ones.
Json weights_of(const MatchSettings& settings) {
  Json seats = Json::array();
  for (const SeatDetails& seat : settings.details) {
    Json& changed = seats.emplace_back(Json::object());
    for (const WeightInfo& weight : weight_table) {
      if (seat.weights && (*seat.weights).*weight.value != BotWeights{}.*weight.value) {
        changed[weight.name] = (*seat.weights).*weight.value;
      }
    }
  }
  return seats;
}

void read_weights(const Json& seats, MatchSettings& settings) {
  for (const Json& changed : seats) {
    BotWeights weights;
    for (const auto& [name, value] : changed.items()) {
      apply_setting(weights, {.name = name, .text = value.dump(), .number = value.get<double>()});
    }
    settings.details.push_back({std::make_shared<const BotWeights>(weights)});
  }
}

// Many readers of JSON would round a number of 64 bits, so those are text.
Json json_of(const Keyframe& keyframe) {
  return {{"seed", std::to_string(keyframe.settings.seed)},
          {"settings", keyframe.settings},
          {"weights", weights_of(keyframe.settings)},
          {"round", keyframe.round},
          {"digest", fmt::format("{:016x}", keyframe.digest)},
          {"robots", keyframe.robots},
          {"cards", keyframe.cards},
          {"owners", keyframe.owners},
          {"rewinds", keyframe.rewinds},
          {"corrections", keyframe.corrections}};
}

Json json_of(const DealtHand& hand) {
  return {{"round", hand.round},
          {"seat", hand.seat + 1},
          {"priorities", hand.cards},
          {"recompiled", hand.recompiled}};
}

Json json_of(const Decision& decision) {
  return {{"round", decision.round},
          {"seat", decision.seat + 1},
          {"choices", decision.choices},
          {"by", decision.author}};
}

Json json_of(const SeatReasoning& note) {
  Json json = note.reasoning;
  json["round"] = note.round;
  json["seat"] = note.seat + 1;
  return json;
}

// Stands in for the writer of a message, to hold a value against the protocol's ranges.
struct RangeCheck {
  static void number(const auto& value, Range range) {
    if (static_cast<int>(value) < range.minimum || static_cast<int>(value) > range.maximum) {
      refuse("{} is out of range", static_cast<int>(value));
    }
  }
};

int number_in(const Json& json, const char* key, int highest) {
  const int number = json.at(key).get<int>();
  RangeCheck::number(number, {1, highest});
  return number;
}

void read(const Json& json, Keyframe& keyframe) {
  json.at("settings").get_to(keyframe.settings);
  keyframe.settings.seed = std::stoull(json.at("seed").get<std::string>());
  read_weights(json.value("weights", Json::array()), keyframe.settings);
  keyframe.round = number_in(json, "round", max_round_limit);
  keyframe.digest = std::stoull(json.at("digest").get<std::string>(), nullptr, 16);
  json.at("robots").get_to(keyframe.robots);
  json.at("cards").get_to(keyframe.cards);
  json.at("owners").get_to(keyframe.owners);
  json.at("rewinds").get_to(keyframe.rewinds);
  json.at("corrections").get_to(keyframe.corrections);
  check_settings(keyframe.settings);
  for (const NotedCorrection& noted : keyframe.corrections) {
    RangeCheck::number(noted.correction.seat, seat_range);
    RangeCheck::number(noted.correction.facing.value_or(Direction{}), up_to(Direction::west));
  }
  RangeCheck check;
  for (const Seat seat : all_seats) {
    pack_all(check, keyframe.robots[seat], keyframe.cards.programs[seat]);
    if ((keyframe.robots[seat].presence == Presence::absent) !=
        (seat >= keyframe.settings.seats.size())) {
      refuse("its robots are not those of its seats");
    }
  }
}

void read(const Json& json, DealtHand& hand) {
  hand.round = number_in(json, "round", max_round_limit);
  hand.seat = static_cast<Seat>(number_in(json, "seat", max_robots) - 1);
  json.at("priorities").get_to(hand.cards);
  hand.recompiled = json.value("recompiled", false);
}

void read(const Json& json, Decision& decision) {
  decision.round = number_in(json, "round", max_round_limit);
  decision.seat = static_cast<Seat>(number_in(json, "seat", max_robots) - 1);
  Choices& choices = json.at("choices").get_to(decision.choices);
  json.at("by").get_to(decision.author);
  RangeCheck check;
  pack_all(check, choices.program, choices.facing, choices.options, choices.wishes);
}

void read(const Json& json, SeatReasoning& note) {
  note.round = number_in(json, "round", max_round_limit);
  note.seat = static_cast<Seat>(number_in(json, "seat", max_robots) - 1);
  json.get_to(note.reasoning);
}

// What may be null, or is in an empty list, is left open.
Json schema_of(const Json& sample) {  // NOLINT(misc-no-recursion): as deep as our own samples
  Json schema = Json::object();
  if (!sample.is_null()) {
    schema["type"] = sample.is_number_integer() ? "integer" : sample.type_name();
  }
  if (sample.is_object()) {
    for (const auto& [key, value] : sample.items()) {
      schema["properties"][key] = schema_of(value);
    }
  } else if (sample.is_array()) {
    schema["items"] = schema_of(sample.empty() ? Json() : sample.front());
  }
  return schema;
}

void fill_lists(Keyframe& sample) {
  sample.settings.names.resize(1);
  sample.robots[0].options.add({});
  sample.corrections.resize(1);
}

void fill_lists(DealtHand& sample) {
  sample.cards.resize(1);
}

void fill_lists(SeatReasoning& sample) {
  sample.reasoning = {.measurements = {{}}, .plan = {{}}, .weights = {{}}, .lines = {{}}};
}

void fill_lists(Decision& sample) {
  sample.choices.options.add({});
}

}  // namespace

// A name that is no UTF-8 loses those bytes, and so never grows too long.
std::string note_json(const Keyframe& keyframe) {
  return json_of(keyframe).dump(-1, ' ', false, Json::error_handler_t::ignore);
}

std::string note_json(const DealtHand& hand) {
  return json_of(hand).dump();
}

std::string note_json(const Decision& decision) {
  return json_of(decision).dump();
}

std::string note_json(const SeatReasoning& note) {
  return json_of(note).dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <class Note>
Note parse_note(std::string_view text) {
  try {
    Note note;
    read(Json::parse(text), note);
    return note;
  } catch (const std::exception& error) {
    refuse("one of the master's notes in it cannot be read ({})", error.what());
  }
}

template <class Note>
std::string note_schema() {
  Note sample;
  fill_lists(sample);
  return schema_of(json_of(sample)).dump();
}

template Keyframe parse_note(std::string_view);
template DealtHand parse_note(std::string_view);
template Decision parse_note(std::string_view);
template SeatReasoning parse_note(std::string_view);
template std::string note_schema<Keyframe>();
template std::string note_schema<DealtHand>();
template std::string note_schema<Decision>();
template std::string note_schema<SeatReasoning>();

}  // namespace rally
