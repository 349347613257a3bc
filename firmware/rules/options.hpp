// The 23 option cards, and the up to three that a robot holds.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace rally {

enum class Option : std::uint8_t {
  extra_memory,
  recompile,
  flywheel,
  brakes,
  fourth_gear,
  reverse_gear,
  crab_legs,
  dual_processor,
  mechanical_arm,
  ram,
  gyro,
  double_laser,
  high_power_laser,
  rear_laser,
  turbo_blaster,
  pressure_beam,
  tractor_beam,
  radio_control,
  scrambler,
  ablative_coat,
  power_down_shield,
  superior_archive,
  circuit_breaker,
};

inline constexpr int option_cards = static_cast<int>(Option::circuit_breaker) + 1;
inline constexpr int max_held_options = 3;

// Of the ablative coat in points, and of the turbo blaster in rounds.
inline constexpr int uses_per_option = 3;

constexpr bool wears_out(Option option) {
  return option == Option::ablative_coat || option == Option::turbo_blaster;
}

// Only one of these may be on at a time.
constexpr bool replaces_laser(Option option) {
  return option >= Option::turbo_blaster && option <= Option::scrambler;
}

constexpr bool can_switch_off(Option option) {
  return option != Option::ram && option != Option::circuit_breaker;
}

// When a card is given up to refuse a point of damage.
enum class Trade : std::uint8_t { never, to_survive, at_once };

struct HeldOption {
  Option option{};
  bool on = true;
  Trade trade = Trade::never;
  std::uint8_t used = 0;

  friend constexpr bool operator==(HeldOption, HeldOption) = default;
};

// In the order in which they are given up: with a life, for a fourth card, or for damage.
struct Options {
  std::array<HeldOption, max_held_options> cards{};  // blank from `count` on
  std::uint8_t count = 0;

  [[nodiscard]] constexpr const HeldOption* begin() const { return cards.data(); }
  [[nodiscard]] constexpr const HeldOption* end() const { return cards.data() + count; }
  constexpr HeldOption* begin() { return cards.data(); }
  constexpr HeldOption* end() { return cards.data() + count; }

  // Null if it is not held.
  [[nodiscard]] constexpr const HeldOption* find(Option option) const {
    for (const HeldOption& card : *this) {
      if (card.option == option) {
        return &card;
      }
    }
    return nullptr;
  }

  [[nodiscard]] constexpr bool holds(Option option) const { return find(option) != nullptr; }

  // It is held and switched on.
  [[nodiscard]] constexpr bool works(Option option) const {
    const HeldOption* card = find(option);
    return card != nullptr && card->on;
  }

  // The card that fires instead of the laser.
  [[nodiscard]] constexpr std::optional<Option> weapon() const {
    for (const HeldOption& card : *this) {
      if (card.on && replaces_laser(card.option)) {
        return card.option;
      }
    }
    return std::nullopt;
  }

  // The first card makes room for a fourth.
  constexpr void add(HeldOption card) {
    if (count == max_held_options) {
      give_up(cards[0].option);
    }
    cards[count++] = card;
  }

  constexpr void give_up(Option option) {
    HeldOption* rest =
        std::remove_if(begin(), end(), [option](HeldOption card) { return card.option == option; });
    std::fill(rest, end(), HeldOption{});
    count = static_cast<std::uint8_t>(rest - begin());
  }

  // Counts one use of a card that works, and gives it up after the last.
  constexpr void wear(Option option) {
    for (HeldOption& card : *this) {
      if (card.option == option && ++card.used == uses_per_option) {
        give_up(option);
        return;
      }
    }
  }

  // Switching a weapon on switches any other off.
  constexpr void set_switch(Option option, bool on) {
    for (HeldOption& card : *this) {
      if (card.option == option) {
        card.on = on || !can_switch_off(option);
      } else if (on && replaces_laser(option) && replaces_laser(card.option)) {
        card.on = false;
      }
    }
  }

  friend constexpr bool operator==(const Options&, const Options&) = default;
};

// As it comes from the pile: the laser stays until its player chooses otherwise.
constexpr HeldOption fresh_option(Option option) {
  return {option, !replaces_laser(option)};
}

}  // namespace rally
