#include "host/bots/tactics.hpp"

#include <algorithm>

namespace rally {
namespace {

// In registers.
constexpr float winning_worth = 10;
constexpr float horizon = 14;  // with less to go, there is less time for damage to tell

// Damage costs cards, and from the fifth point on it locks registers.
float harm_of(const Outlook& outlook, const Prospect& prospect, int damage) {
  if (damage == 0) {
    return 0;
  }
  const float time_left = std::min(outlook.course.cost_to_go(prospect.position) / horizon, 1.0F);
  const auto points = static_cast<float>(damage);
  return outlook.weights.damage * time_left * points * (points + 5) / 6;
}

bool ends_round(const Outlook& outlook, const Prospect& prospect) {
  return prospect.registers == registers_per_round && !outlook.ends(prospect);
}

// What ending the round there saves by repairs, and whether an option card is better.
struct Servicing {
  Servicing(const Outlook& outlook, const Prospect& prospect) {
    const int repairs =
        ends_round(outlook, prospect) ? outlook.course.repairs_on(prospect.position.at) : 0;
    if (repairs == 0) {
      return;
    }
    const int left = std::max(prospect.damage - repairs, 0);
    repair_worth = outlook.weights.repair *
                   (harm_of(outlook, prospect, prospect.damage) - harm_of(outlook, prospect, left));
    takes_card = repairs > 1 && prospect.option_cards < max_held_options &&
                 outlook.weights.option_card > repair_worth;
  }

  float repair_worth = 0;
  bool takes_card = false;
};

class HeadForCheckpoint final : public Tactic {
  [[nodiscard]] std::string_view name() const override { return "Head for the checkpoint"; }

  [[nodiscard]] float cost(const Outlook& outlook, const Prospect& prospect) const override {
    const Position& end = prospect.position;
    if (outlook.course.finished(end)) {
      return static_cast<float>(prospect.registers) - winning_worth;
    }
    if (prospect.destroyed) {
      const Direction facing = best_facing(outlook.compass, prospect.archive, end.checkpoints);
      return outlook.compass.cost_to_go({prospect.archive, facing, end.checkpoints});
    }
    return outlook.compass.cost_to_go(end);
  }
};

class AvoidHarm final : public Tactic {
  [[nodiscard]] std::string_view name() const override { return "Avoid harm"; }

  [[nodiscard]] float cost(const Outlook& outlook, const Prospect& prospect) const override {
    if (outlook.course.finished(prospect.position)) {
      return 0;
    }
    if (prospect.destroyed) {
      return prospect.lives > 1 ? outlook.weights.life : outlook.weights.last_life;
    }
    return harm_of(outlook, prospect, prospect.damage);
  }
};

class SeekRepair final : public Tactic {
  [[nodiscard]] std::string_view name() const override { return "Seek repair"; }

  [[nodiscard]] float cost(const Outlook& outlook, const Prospect& prospect) const override {
    if (prospect.damage == 0) {
      return 0;
    }
    const Servicing servicing(outlook, prospect);
    return servicing.takes_card ? 0 : -servicing.repair_worth;
  }
};

// It is announced a round ahead, so what counts is where the factory then carries the robot.
class PowerDown final : public Tactic {
  [[nodiscard]] std::string_view name() const override { return "Power down"; }

  [[nodiscard]] float cost(const Outlook& outlook, const Prospect& prospect) const override {
    if (!ends_round(outlook, prospect)) {
      return 0;
    }
    const float mended = harm_of(outlook, prospect, prospect.damage);
    if (mended <= outlook.weights.power_down) {
      return 0;
    }
    Prospect adrift = prospect;
    adrift.damage = 0;
    for (int number = 1; number <= registers_per_round && !outlook.ends(adrift); ++number) {
      adrift.follow(outlook.course.play(adrift.position, plain_move(Action::none), number));
    }
    const Tactic& progress = tactic::head_for_checkpoint();
    const float down = outlook.weights.power_down + progress.cost(outlook, adrift) +
                       tactic::avoid_harm().cost(outlook, adrift);
    const float up =
        progress.cost(outlook, prospect) + mended + tactic::seek_repair().cost(outlook, prospect);
    return std::min(down - up, 0.0F);
  }

  void arrange(const Outlook& outlook, const Prospect& prospect, const SeatTurn& /*turn*/,
               Choices& choices) const override {
    choices.wishes.power_down = cost(outlook, prospect) < 0;
  }
};

class UseOptions final : public Tactic {
  [[nodiscard]] std::string_view name() const override { return "Use options"; }

  [[nodiscard]] float cost(const Outlook& outlook, const Prospect& prospect) const override {
    return Servicing(outlook, prospect).takes_card ? -outlook.weights.option_card : 0;
  }

  void arrange(const Outlook& outlook, const Prospect& prospect, const SeatTurn& turn,
               Choices& choices) const override {
    choices.wishes.option_card = Servicing(outlook, prospect).takes_card;
    for (HeldOption& card : choices.options) {
      card.trade = Trade::to_survive;
    }
    // The quickest card is the likeliest to be missed.
    const std::vector<Card> spare = unused_cards(turn, choices);
    if (choices.options.works(Option::flywheel) && !spare.empty()) {
      choices.kept = spare.front();
    }
  }
};

class HinderRival final : public Tactic {
  [[nodiscard]] std::string_view name() const override { return "Hinder a rival"; }

  [[nodiscard]] float cost(const Outlook& outlook, const Prospect& prospect) const override {
    return -outlook.weights.rivals * prospect.rivals_setback;
  }
};

template <class Kind>
const Tactic& the_one() {
  static const Kind tactic;
  return tactic;
}

}  // namespace

const Tactic& tactic::head_for_checkpoint() {
  return the_one<HeadForCheckpoint>();
}

const Tactic& tactic::avoid_harm() {
  return the_one<AvoidHarm>();
}

const Tactic& tactic::seek_repair() {
  return the_one<SeekRepair>();
}

const Tactic& tactic::power_down() {
  return the_one<PowerDown>();
}

const Tactic& tactic::use_options() {
  return the_one<UseOptions>();
}

const Tactic& tactic::hinder_rival() {
  return the_one<HinderRival>();
}

Prospect Prospect::of(const Robot& robot) {
  return {.position = {robot.at, robot.facing, robot.checkpoints},
          .archive = robot.archive,
          .damage = robot.damage,
          .lives = robot.lives,
          .option_cards = robot.options.count,
          .destroyed = robot.presence == Presence::destroyed};
}

Direction best_facing(Compass& compass, Point at, std::uint8_t checkpoints) {
  return std::ranges::min(all_directions, {}, [&](Direction facing) {
    return compass.cost_to_go({at, facing, checkpoints});
  });
}

}  // namespace rally
