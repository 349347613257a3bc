// The shadow that a command line asks for, and the list of what it finds.
#pragma once

#include <memory>
#include <string>

#include "cli/commands.hpp"
#include "host/shadow/yardstick.hpp"
#include "host/telemetry/summary.hpp"

namespace rally {

[[nodiscard]] inline bool wants_shadow(const ShadowOptions& options) {
  return options.twin || !options.other_file.empty();
}

// The twin, unless there is another file to compare `file` with.
std::unique_ptr<Yardstick> chosen_yardstick(const ShadowOptions& options, const History& history,
                                            const std::string& file = {});

// As `print_summary`, with the differences in all of `history`.
void print_summary_with_differences(const Summary& summary, const History& history,
                                    Yardstick& yardstick, bool json);

}  // namespace rally
