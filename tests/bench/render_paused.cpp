// The processor time that the whole process takes while its window shows a paused twin.
#include <chrono>
#include <optional>

#include "../support/scratch_folder.hpp"
#include "host/board/board_file.hpp"
#include "tests/bench/bench.hpp"
#include "viewer/panels/window.hpp"

namespace rally {
namespace {

Measurement measure_paused_window() {
  using Clock = std::chrono::steady_clock;
  using namespace std::chrono_literals;
  const ScratchFolder settings;
  ::setenv("XDG_CONFIG_HOME", settings.path("").c_str(), 1);
  SessionRunner runner({TwinSpec{load_board("foundry")}, MatchSettings{}}, 1);
  runner.send(command::SetPaused{true});

  // It is asked between frames, and first once the window is open.
  std::optional<Clock::time_point> opened;
  std::optional<std::pair<Clock::time_point, double>> settled;
  double percent = 0;
  run_window(runner, {.should_close = [&] {
               const Clock::time_point now = Clock::now();
               opened = opened.value_or(now);
               if (!settled && now > *opened + 5s) {
                 settled = {now, cpu_seconds()};
               }
               if (!settled || now < settled->first + 10s) {
                 return false;
               }
               const std::chrono::duration<double> wall = now - settled->first;
               percent = 100 * (cpu_seconds() - settled->second) / wall.count();
               return true;
             }});
  return {.ours = percent, .unit = "% of a core"};
}

const Benchmark paused_window("paused_window", measure_paused_window);

}  // namespace
}  // namespace rally
