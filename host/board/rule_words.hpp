// The words of the rules in JSON: in scenarios, summaries and the lines for players' programs.
#pragma once

#include <array>
#include <string_view>

#include "firmware/rules/options.hpp"

namespace rally {

// By Action.
inline constexpr std::array<std::string_view, 8> card_words{"none", "uturn", "left",  "right",
                                                            "back", "move1", "move2", "move3"};

// By Option.
inline constexpr std::array<std::string_view, option_cards> option_keys{"extra_memory",
                                                                        "recompile",
                                                                        "flywheel",
                                                                        "brakes",
                                                                        "fourth_gear",
                                                                        "reverse_gear",
                                                                        "crab_legs",
                                                                        "dual_processor",
                                                                        "mechanical_arm",
                                                                        "ram",
                                                                        "gyro",
                                                                        "double_laser",
                                                                        "high_power_laser",
                                                                        "rear_laser",
                                                                        "turbo_blaster",
                                                                        "pressure_beam",
                                                                        "tractor_beam",
                                                                        "radio_control",
                                                                        "scrambler",
                                                                        "ablative_coat",
                                                                        "power_down_shield",
                                                                        "superior_archive",
                                                                        "circuit_breaker"};

// By Presence.
inline constexpr std::array<std::string_view, 5> presence_words{"absent", "waiting", "playing",
                                                                "destroyed", "out"};

// By Trade.
inline constexpr std::array<std::string_view, 3> trade_words{"never", "to_survive", "at_once"};

constexpr std::string_view option_key(Option option) {
  return option_keys[static_cast<std::size_t>(option)];
}

}  // namespace rally
