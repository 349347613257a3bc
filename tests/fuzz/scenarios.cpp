// Any file is refused as bad input, or holds scenarios whose robots stand on their boards.
#include <stdexcept>

#include "host/board/scenario.hpp"
#include "tests/fuzz/memory_file.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace rally;
  try {
    for (const Scenario& scenario : load_scenarios(MemoryFile(data, size).path())) {
      for (const ScenarioRobot& robot : scenario.robots) {
        if (scenario.board.field(robot.at) == nullptr) {
          std::abort();
        }
      }
    }
  } catch (const std::invalid_argument&) {
    // As it should be.
  }
  return 0;
}
