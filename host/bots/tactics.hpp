// What a bot wants. Each tactic puts a cost, in registers of driving, on where a program leads, and
// a bot plays what costs least in sum.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "host/bots/course.hpp"
#include "host/bots/weights.hpp"
#include "host/forecast/choices.hpp"

namespace rally {

// Where some registers leave a robot.
struct Prospect {
  static Prospect of(const Robot& robot);

  void follow(const Passage& passage) {
    position = passage.to;
    archive = passage.archive.value_or(archive);
    damage += passage.damage;
    destroyed = passage.destroyed || damage >= fatal_damage;
    ++registers;
  }

  Position position;
  Point archive;
  std::uint8_t damage = 0;
  std::uint8_t lives = 0;  // before it is destroyed
  std::uint8_t option_cards = 0;
  std::uint8_t registers = 0;  // played
  bool destroyed = false;
  float rivals_setback = 0;  // what its doings cost them

  friend bool operator==(const Prospect&, const Prospect&) = default;
};

// What all tactics go by.
struct Outlook {
  Course& course;
  Compass& compass;
  BotWeights weights;

  // It plays no more cards in this round.
  [[nodiscard]] bool ends(const Prospect& prospect) const {
    return prospect.destroyed || course.finished(prospect.position);
  }
};

class Tactic {
 public:
  virtual ~Tactic() = default;

  // In words for the viewer.
  [[nodiscard]] virtual std::string_view name() const = 0;
  [[nodiscard]] virtual float cost(const Outlook& outlook, const Prospect& prospect) const = 0;

  // Makes the choices besides the program, once it is known where that leads.
  virtual void arrange(const Outlook& /*outlook*/, const Prospect& /*prospect*/,
                       const SeatTurn& /*turn*/, Choices& /*choices*/) const {}
};

namespace tactic {

const Tactic& head_for_checkpoint();
const Tactic& avoid_harm();
const Tactic& seek_repair();
const Tactic& power_down();
const Tactic& use_options();
const Tactic& hinder_rival();

}  // namespace tactic

// The first is the one that it follows when no other has a say.
struct Temperament {
  [[nodiscard]] float cost(const Prospect& prospect) const {
    float sum = 0;
    for (const Tactic* tactic : tactics) {
      sum += tactic->cost(outlook, prospect);
    }
    return sum;
  }

  Outlook outlook;
  std::vector<const Tactic*> tactics;
};

// For a robot that is about to enter there.
Direction best_facing(Compass& compass, Point at, std::uint8_t checkpoints);

}  // namespace rally
