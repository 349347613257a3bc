// The writing half of agent_protocol.hpp.
#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "host/agents/agent_protocol.hpp"
#include "host/board/json_board_writer.hpp"
#include "host/board/rule_words.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

using Json = nlohmann::ordered_json;

std::string line_of(const Json& message) {
  return message.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json place_json(Point at, Point origin) {
  return {at.x - origin.x, at.y - origin.y};
}

Json seat_json(std::optional<Seat> seat) {
  return seat ? Json(*seat + 1) : Json();
}

Json priority_json(Card card) {
  return card == Card{} ? Json() : Json(card.priority());
}

Json card_json(Card card) {
  if (card == Card{}) {
    return {};
  }
  return {{"card", card.priority()},
          {"action", card_words[static_cast<std::size_t>(card.action())]}};
}

Json instruction_json(Instruction instruction) {
  Json json = card_json(instruction.card);
  if (instruction.twist != Twist::none) {
    json["twist"] = option_key(option_for(instruction.twist));
  }
  if (instruction.partner != Card{}) {
    json["partner"] = instruction.partner.priority();
  }
  return json;
}

Json list_of(const auto& items, const auto& item_json) {
  Json list = Json::array();
  for (const auto& item : items) {
    list.push_back(item_json(item));
  }
  return list;
}

Json by_seat(const Robots& robots, const auto& seat_item) {
  return list_of(Seats{static_cast<std::uint8_t>(~seats_with(robots, Presence::absent).bits)},
                 seat_item);
}

Json registers_json(Registers registers) {
  return list_of(SmallSet<int>{registers.bits}, [](int slot) { return slot + 1; });
}

Json option_json(HeldOption card) {
  return {{"name", option_key(card.option)},
          {"on", card.on},
          {"trade", trade_words[static_cast<std::size_t>(card.trade)]},
          {"used", card.used}};
}

void add_settings(Json& json, Direction facing, const Options& options, const Wishes& wishes) {
  json["facing"] = direction_letters[index(facing)];
  json["options"] = list_of(options, option_json);
  json["power_down"] = wishes.power_down;
  json["option_card"] = wishes.option_card;
  json["free_first"] = registers_json(wishes.free_first);
  json["radio_target"] = seat_json(wishes.radio_target);
}

void add_choices(Json& json, const Choices& choices) {
  json["registers"] = list_of(choices.program, instruction_json);
  add_settings(json, choices.facing, choices.options, choices.wishes);
  json["keep"] = priority_json(choices.kept);
}

Json robots_json(const Robots& robots, Point origin) {
  return by_seat(robots, [&](Seat seat) {
    const Robot& robot = robots[seat];
    Json json{{"seat", seat + 1},
              {"state", presence_words[static_cast<std::size_t>(robot.presence)]},
              {"at", place_json(robot.at, origin)},
              {"damage", robot.damage},
              {"lives", robot.lives},
              {"checkpoints", robot.checkpoints},
              {"archive", place_json(robot.archive, origin)},
              {"locked", registers_json(robot.locked)},
              {"powered_down", robot.down},
              {"controller", seat_json(robot.controller)}};
    add_settings(json, robot.facing, robot.options, robot.wishes);
    return json;
  });
}

}  // namespace

std::string printable_text(std::string_view text, std::size_t most_bytes) {
  // A sequence that is cut short is left out, like any that is not UTF-8.
  auto printable =
      Json::parse(
          Json(text.substr(0, most_bytes)).dump(-1, ' ', false, Json::error_handler_t::ignore))
          .get<std::string>();
  std::ranges::replace_if(
      printable, [](unsigned char byte) { return byte < 0x20 || byte == 0x7f; }, ' ');
  return printable;
}

std::string welcome_line(Seat seat, std::optional<std::chrono::milliseconds> answer_limit) {
  return line_of({{"type", "welcome"},
                  {"protocol", agent_protocol_version},
                  {"seat", seat + 1},
                  {"answer_limit_ms", answer_limit ? Json(answer_limit->count()) : Json()}});
}

std::string match_line(const AgentMatch& match) {
  const auto checkpoints = static_cast<int>(match.board.checkpoints().size());
  return line_of({{"type", "match"},
                  {"seats", match.seats},
                  {"checkpoints_to_win", match.variants.checkpoints_to_win(checkpoints)},
                  {"round_limit", match.round_limit},
                  {"stand", match.variants.stand},
                  {"robot_lasers", match.variants.robot_lasers},
                  {"origin", place_json(origin_of(match.board), {})},
                  {"board", Json::parse(board_as_json(match.board))}});
}

std::string turn_line(int number, const OwnSeat& view, Point origin) {
  const SeatTurn& turn = *view.turn;
  Json draft;
  add_choices(draft, view.draft);
  return line_of({{"type", "turn"},
                  {"turn", number},
                  {"round", turn.round},
                  {"seat", turn.seat + 1},
                  {"hand", list_of(turn.hand, card_json)},
                  {"locked", list_of(turn.locked, card_json)},
                  {"must_move_first", turn.must_move_first},
                  {"may_face", turn.may_face},
                  {"may_recompile", may_recompile(turn)},
                  {"recompiled", turn.recompiled},
                  {"robots", robots_json(turn.robots, origin)},
                  {"draft", draft}});
}

std::string forecast_line(int turn, const ProgramPreview& preview, Point origin) {
  const auto step_json = [origin](const PreviewStep& step) {
    return Json{
        {"at", place_json(step.at, origin)},
        {"facing", direction_letters[index(step.facing)]},
        {"way", list_of(step.way, [origin](Waypoint way) { return place_json(way.at, origin); })},
        {"damage", step.damage},
        {"checkpoints", step.checkpoints.size()},
        {"destroyed", step.destroyed}};
  };
  return line_of({{"type", "forecast"},
                  {"turn", turn},
                  {"steps", list_of(preview.steps, step_json)},
                  {"wins", preview.wins}});
}

std::string forecast_fault_line(int turn, std::string_view fault) {
  return line_of({{"type", "forecast"}, {"turn", turn}, {"fault", fault}});
}

std::string status_line(const OwnSeat& view) {
  return line_of({{"type", "status"},
                  {"programming", view.turn.has_value()},
                  {"away", view.away},
                  {"may_vote", view.may_vote}});
}

std::string programs_line(int round, const Programs& programs, const Robots& robots) {
  const auto program_json = [&](Seat seat) { return list_of(programs[seat], instruction_json); };
  return line_of(
      {{"type", "programs"}, {"round", round}, {"programs", by_seat(robots, program_json)}});
}

std::string register_line(const Progress& progress, const Programs& programs, const Robots& robots,
                          Point origin) {
  const auto played = [&](Seat seat) {
    return instruction_json(programs[seat][progress.registers_done - 1]);
  };
  return line_of({{"type", "register"},
                  {"round", progress.round},
                  {"register", progress.registers_done},
                  {"cards", by_seat(robots, played)},
                  {"robots", robots_json(robots, origin)}});
}

std::string result_line(const Progress& progress, const Robots& robots, Point origin) {
  return line_of({{"type", "result"},
                  {"winner", seat_json(progress.winner)},
                  {"rounds", progress.round},
                  {"digest", fmt::format("{:016x}", progress.digest)},
                  {"robots", robots_json(robots, origin)}});
}

std::string error_line(std::string_view kind, std::string_view message) {
  return line_of({{"type", "error"}, {"kind", kind}, {"message", message}});
}

std::string join_line(const AgentJoin& join) {
  return line_of({{"type", "join"},
                  {"protocol", agent_protocol_version},
                  {"token", join.token},
                  {"name", join.name},
                  {"person", join.person}});
}

std::string choices_line(std::string_view type, int turn, const Choices& choices) {
  Json message{{"type", type}, {"turn", turn}};
  add_choices(message, choices);
  return line_of(message);
}

std::string action_line(int turn, const SeatAction& action) {
  if (const auto* draft = std::get_if<seat_action::Draft>(&action)) {
    return choices_line("draft", turn, draft->choices);
  }
  if (const auto* confirm = std::get_if<seat_action::Confirm>(&action)) {
    return choices_line("program", turn, confirm->choices);
  }
  if (std::holds_alternative<seat_action::Recompile>(action)) {
    return line_of({{"type", "recompile"}, {"turn", turn}});
  }
  if (const auto* vote = std::get_if<seat_action::Vote>(&action)) {
    return line_of({{"type", "vote"}, {"again", vote->again}});
  }
  const auto* away = std::get_if<seat_action::SetAway>(&action);
  return away != nullptr ? line_of({{"type", "away"}, {"away", away->away}}) : "";
}

}  // namespace rally
