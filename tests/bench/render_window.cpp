// The whole window with its panels at 1280x720, while four planners race on the twin at the speed
// of a real board. The window paces itself, so a frame's time is that from its start to its swap.
#include <algorithm>
#include <chrono>
#include <cstdlib>

#include "../support/scratch_folder.hpp"
#include "host/board/board_file.hpp"
#include "tests/bench/bench.hpp"
#include "viewer/panels/window.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto warm_up = 3s;
constexpr auto length = 20s;

struct WindowFrames {
  std::vector<double> times_ms;
  double per_second = 0;
};

// It begins with the first register after `age` of one looping match.
WindowFrames watch(const std::string& camera, BoardTime age) {
  ScratchFolder folder;
  ::setenv("XDG_CONFIG_HOME", folder.path("config").c_str(), 1);
  ::setenv("XDG_DATA_HOME", folder.path("data").c_str(), 1);
  std::filesystem::create_directories(folder.path("config/rallytwin"));
  folder.write("config/rallytwin/settings.toml", "camera = \"" + camera + "\"\n");

  MatchSettings match{.seed = 1};
  match.loop = true;
  const auto session = open_session({.board = TwinSpec{load_board("foundry"), {.seed = 1}},
                                     .match = match,
                                     .keeps_history = true})
                           .session;
  while (session->now() < age || session->client().state().progress.phase != Phase::running) {
    session->step(session->now() + 100ms);
  }
  auto playback = std::make_unique<Playback>(*session, 1);
  playback->apply(command::Seek{session->now()});
  SessionRunner runner(std::move(playback));

  WindowFrames frames;
  const auto start = Clock::now() + warm_up;
  run_window(runner, {.should_close = [&] { return Clock::now() > start + length; },
                      .frame_drawn =
                          [&](double seconds) {
                            if (Clock::now() > start) {
                              frames.times_ms.push_back(1000 * seconds);
                            }
                          }});
  const auto last = runner.latest();
  if (frames.times_ms.empty() || !last->state.board || last->time < age + length) {
    throw std::runtime_error("the window did not follow the match");
  }
  frames.per_second = static_cast<double>(frames.times_ms.size()) / length.count();
  std::ranges::sort(frames.times_ms);
  return frames;
}

const WindowFrames& still() {
  static const WindowFrames frames = watch("spectator", 0s);
  return frames;
}

const WindowFrames& chasing() {
  static const WindowFrames frames = watch("chase", 0s);
  return frames;
}

template <const WindowFrames& (*Frames)()>
Measurement measure_rate() {
  return {.ours = Frames().per_second, .unit = "frames/s", .more_is_better = true};
}

template <const WindowFrames& (*Frames)()>
Measurement measure_slow_frames() {
  return {Frames().times_ms[Frames().times_ms.size() * 95 / 100], "ms/frame"};
}

Measurement measure_third_hour() {
  const double first_ms = median(still().times_ms);
  return {median(watch("spectator", 150min).times_ms), "ms/frame",
          PeerFigure{"its first minute", first_ms}};
}

const Benchmark window_still("window_still", measure_rate<still>);
const Benchmark window_still_p95("window_still_p95", measure_slow_frames<still>);
const Benchmark window_chase("window_chase", measure_rate<chasing>);
const Benchmark window_chase_p95("window_chase_p95", measure_slow_frames<chasing>);
const Benchmark window_third_hour("window_third_hour", measure_third_hour);

}  // namespace
}  // namespace rally
