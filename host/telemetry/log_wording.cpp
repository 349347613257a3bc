#include "host/telemetry/log_wording.hpp"

#include <fmt/format.h>

#include "host/telemetry/names.hpp"
#include "host/telemetry/ruling_lines.hpp"

namespace rally {
namespace {

using Kind = LogLine::Kind;
using Detail = LogLine::Detail;
using fmt::format;

std::string lives_text(int lives) {
  return format("{} {}", lives, lives == 1 ? "life" : "lives");
}

// What follows the player's name in a line.
class Predicate {
 public:
  Predicate(const LogLine& line, const Lineup& lineup)
      : line_(line), other_(line.other ? player_name(lineup, *line.other) : "another robot") {}

  [[nodiscard]] std::string text() const {
    if (line_.kind <= Kind::checkpoint) {
      return of_the_course();
    }
    if (line_.kind <= Kind::life_lost) {
      return of_damage();
    }
    return line_.kind <= Kind::powered_up ? of_options() : of_the_match();
  }

 private:
  [[nodiscard]] bool is(Detail detail) const { return line_.detail == detail; }

  [[nodiscard]] std::string with_damage() const {
    if (line_.damage > 0) {
      return format(", with {} damage", line_.damage);
    }
    return is(Detail::again) ? ", with no damage thanks to Superior archive" : "";
  }

  [[nodiscard]] std::string of_the_course() const {
    const std::string at = place_text(line_.at);
    switch (line_.kind) {
      case Kind::set_up:
        return format(" starts with {}{}{}", lives_text(line_.amount),
                      line_.damage > 0 ? format(", {} damage", line_.damage) : "",
                      line_.number > 0 ? ", " + counted(line_.number, "checkpoint") : "");
      case Kind::entered:
        return format(
            " {} at {}, facing {}{}{}", is(Detail::again) ? "re-enters" : "enters", at,
            compass_text(line_.facing), with_damage(),
            line_.from != line_.at ? format(": {} is taken", place_text(line_.from)) : "");
      case Kind::card:
        return format(" plays {}: {}", card(), outcome());
      case Kind::moved:
        return move();
      case Kind::turned:
        return line_.cause == Cause::gear
                   ? format(" is turned {} by the gear at {}: faces {}",
                            line_.number == 1 ? "right" : "left", at, compass_text(line_.facing))
                   : format(" turns to face {}", compass_text(line_.facing));
      case Kind::archive:
        return format("'s archive moves to {}", at);
      default:
        return format(" takes checkpoint {} {} {}", line_.number,
                      line_.cause == Cause::arm ? "with the Mechanical arm, from" : "at", at);
    }
  }

  [[nodiscard]] std::string card() const {
    const Order& order = line_.order;
    std::string words(action_text(order.action));
    if (needs_partner(order.twist)) {
      words += format(" and {}", action_text(order.partner));
    }
    if (order.twist != Twist::none) {
      words += format(" with {}", option_name(option_for(order.twist)));
    }
    if (line_.other) {
      return format("{}'s {} by radio", other_, words);
    }
    return line_.from_deck ? words + ", scrambled" : words;
  }

  [[nodiscard]] std::string outcome() const {
    const std::string at = place_text(line_.at);
    std::string faces = format("faces {}", compass_text(line_.facing));
    if (distance_of(line_.order.action) == 0) {
      return faces;
    }
    std::string words = (line_.amount > 0 ? "to " : "stays at ") + at;
    if (line_.on_oil) {
      words += ", a field short from oil";
    }
    if (!is(Detail::none)) {
      words += line_.amount > 0 ? ", then blocked by " : ", blocked by ";
      words += is(Detail::door) ? "a closed door" : "";
      words += is(Detail::wall) ? "a wall" : "";
      words += is(Detail::robot) ? "a robot that cannot give way" : "";
    }
    return line_.order.twist == Twist::dual_processor ? format("{}, {}", words, faces) : words;
  }

  [[nodiscard]] std::string move() const {
    const std::string at = place_text(line_.at);
    const std::string far = line_.amount > 1 ? format(" {} fields", line_.amount) : "";
    switch (line_.cause) {
      case Cause::pushed:
        return format(" is pushed{} to {} by {}", far, at, other_);
      case Cause::belt:
        return format(
            " rides {} to {}{}",
            is(Detail::express) || is(Detail::express_bend) ? "an express belt" : "a belt", at,
            is(Detail::bend) || is(Detail::express_bend)
                ? format(", and turns {} with it", compass_text(line_.facing))
                : "");
      case Cause::pusher:
        return format(" is pushed to {} by the pusher at {}", at, place_text(line_.from));
      case Cause::slide:
        return format(" slides{} on oil to {}", far, at);
      case Cause::portal:
        return format(" jumps from the portal at {} to {}", place_text(line_.from), at);
      case Cause::beam:
        return format(" is {} to {} by {}'s {}",
                      line_.weapon == Option::tractor_beam ? "pulled" : "pushed", at, other_,
                      line_.weapon ? option_name(*line_.weapon) : "beam");
      default:
        return format(" drives to {}", at);
    }
  }

  [[nodiscard]] std::string source() const {
    const std::string from = place_text(line_.from);
    if (line_.cause == Cause::ram) {
      return format("rammed by {} at {}", other_, from);
    }
    if (line_.cause != Cause::laser) {
      return line_.cause == Cause::recompile ? "a new hand by Recompile" : "flamer at " + from;
    }
    if (line_.number == 0) {
      return "lasers";
    }
    std::string gun = std::array{"laser", "double laser", "triple laser"}[line_.number - 1];
    if (line_.weapon == Option::turbo_blaster) {
      gun = option_name(*line_.weapon);
    } else if (line_.weapon) {
      gun = (line_.weapon == Option::rear_laser ? "rear " : "high-power ") + gun;
    }
    return line_.other ? format("{}'s {} from {}", other_, gun, from)
                       : format("{} at {}", gun, from);
  }

  [[nodiscard]] std::string of_damage() const {
    switch (line_.kind) {
      case Kind::damaged:
        return line_.amount > 0 ? format(" takes {} damage: {}", line_.amount, source())
                                : format(" is also hit: {}", source());
      case Kind::shielded:
        return format("'s Power-down shield stops 1 damage: {}", source());
      case Kind::coated:
        return format("'s Ablative coat absorbs {} damage: {}", line_.amount, source());
      case Kind::traded:
        return format(" gives up {} to refuse 1 damage: {}", option_name(line_.option), source());
      case Kind::locked:
        return format(" has {} damage, which locks {}", line_.damage,
                      registers_text(line_.registers));
      case Kind::freed:
        return format(" gets {} free again", registers_text(line_.registers));
      case Kind::repaired:
        return format(" repairs {} damage: {} at {}", line_.amount, repair_site(),
                      place_text(line_.at));
      case Kind::destroyed:
        return " is destroyed: " + fate();
      default:
        return line_.amount > 0 ? format(" loses a life: {} left", line_.amount)
                                : " loses the last life, and is out";
    }
  }

  [[nodiscard]] std::string_view repair_site() const {
    if (is(Detail::checkpoint)) {
      return "checkpoint";
    }
    return line_.number == 2 ? "double wrench" : "wrench";
  }

  [[nodiscard]] std::string fate() const {
    const std::string at = place_text(line_.at);
    if (is(Detail::pit) || is(Detail::rim)) {
      return (is(Detail::pit) ? "pit at " : "off the board at ") + at;
    }
    return line_.cause == Cause::crusher ? "crusher at " + at
                                         : format("{} damage, at {}", line_.damage, at);
  }

  [[nodiscard]] std::string of_options() const {
    const std::string_view option = option_name(line_.option);
    switch (line_.kind) {
      case Kind::option_gained:
        return line_.cause == Cause::restore
                   ? format(" holds {}", option)
                   : format(" gets {}: double wrench at {}", option, place_text(line_.at));
      case Kind::option_lost:
        if (is(Detail::used_up)) {
          return format("'s {} is used up", option);
        }
        return line_.cause == Cause::option_card ? format(" gives back {} to make room", option)
                                                 : format(" loses {} along with the life", option);
      case Kind::switched_on:
      case Kind::switched_off:
        return format(" switches {} {}", option, line_.kind == Kind::switched_on ? "on" : "off");
      case Kind::controlled:
        return format(" is under {}'s Radio control for the rest of the round", other_);
      case Kind::scrambled:
        return format("'s next card will come from the deck: {}'s Scrambler", other_);
      case Kind::announced:
        return is(Detail::again) ? " will stay powered down in the next round"
                                 : " announces a power down for the next round";
      case Kind::powered_down:
        return format(" {}{}: {}", is(Detail::again) ? "stays powered down" : "powers down",
                      line_.amount > 0 ? format(" and repairs {} damage", line_.amount) : "",
                      is(Detail::breaker) ? "Circuit breaker" : "as announced");
      default:
        return " powers up again";
    }
  }

  [[nodiscard]] std::string of_the_mesh() const {
    const std::string why = upset_text(
        {static_cast<Upset::Kind>(line_.number), {line_.at.x, line_.at.y}, line_.facing});
    return (line_.amount > 0 ? "The match waits for " + counted(line_.amount, "tile")
                             : "The board has found its routes anew") +
           (why.empty() ? "" : ": " + why);
  }

  [[nodiscard]] std::string of_the_match() const {
    switch (line_.kind) {
      case Kind::lost:
        return "'s robot is lost on the table, and needs a hand";
      case Kind::robot_restarted:
        return "'s robot has restarted, with the parameters that it had stored";
      case Kind::joined:
        return " joins the match";
      case Kind::left:
        return " has left; a bot stands in";
      case Kind::returned:
        return " is back";
      case Kind::won:
        return line_.amount >= line_.number ? " wins: the last checkpoint is taken"
                                            : format(" wins with the most checkpoints: {} of {}",
                                                     line_.amount, line_.number);
      case Kind::tied:
        return "The match ends with no winner: nobody leads";
      case Kind::held:
        return "The board is held: no robot sets off";
      case Kind::released:
        return "The board goes on";
      case Kind::upset:
        return of_the_mesh();
      case Kind::restarted:
        return "The board has restarted; the master plays the round again from its start";
      default:
        return "Messages from the board went missing; so may some lines here";
    }
  }

  const LogLine& line_;
  std::string other_;
};

}  // namespace

std::string line_text(const EventLog& log, const LogLine& line) {
  const Lineup& lineup = log.lineups.items[line.lineup];
  if (line.kind >= Kind::ruled_field) {
    return "The referee " + ruling_text(line, lineup);
  }
  return (line.seat ? player_name(lineup, *line.seat) : "") + Predicate(line, lineup).text();
}

std::string part_text(RoundPart when) {
  if (when.round == 0) {
    return "Start of the match";
  }
  if (when.part == RoundPart::ending) {
    return format("End of round {}", when.round);
  }
  return when.part == RoundPart::opening ? format("Round {}", when.round)
                                         : format("Round {}, register {}", when.round, when.part);
}

std::string log_text(const EventLog& log, BoardTime from, BoardTime to) {
  std::string text;
  std::optional<RoundPart> part;
  for (std::size_t number = 0; number < log.size(); ++number) {
    const LogLine& line = log[number];
    if (line.time < from || line.time >= to) {
      continue;
    }
    if (part != line.when) {
      text += format("{}{}\n", part ? "\n" : "", part_text(line.when));
      part = line.when;
    }
    text += format("{:>8}  {}\n", clock_text(line.time), line_text(log, line));
  }
  return text;
}

}  // namespace rally
