// From writing a frame to a pseudo-terminal until the snapshot that a window would draw has it.
// The frames are those of a real match, and each one that moves a robot or the game on is timed.
#include <algorithm>
#include <filesystem>
#include <thread>

#include "host/board/board_file.hpp"
#include "serial_bridge/pseudo_terminal.hpp"
#include "tests/bench/bench.hpp"
#include "twin/lab/layout.hpp"
#include "twin/lab/session_runner.hpp"
#include "twin/lab/twin_link.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr int seats = 8;
constexpr std::size_t samples = 3000;

std::vector<Packet> packets_of_a_match() {
  const Board board = load_board("refinery");
  auto twin = std::make_unique<TwinLink>(lay_out(board, 1, seats, 1), WorldSettings{});
  Probe* probe = twin.get();
  std::vector<Packet> packets;
  Tracker tracker;
  Session session({.link = std::move(twin),
                   .probe = probe,
                   .match = MatchSettings{std::vector<std::string>(seats, "planner"), 1},
                   .tap = [&](std::span<const std::uint8_t> bytes, BoardTime time) {
                     tracker.feed(bytes, time, [&](const Packet& one) { packets.push_back(one); });
                   }});
  while (!session.client().finished()) {
    session.step(session.now() + 1s);
  }
  return packets;
}

auto course_of(const BoardState& state) {
  std::array<int, max_robots> arrivals{};
  std::ranges::transform(state.table, arrivals.begin(), &TableRobot::arrivals);
  return std::tuple(state.progress, state.stage, state.robots, arrivals);
}

Measurement measure_byte_to_state() {
  const std::vector<Packet> packets = packets_of_a_match();
  const std::string link =
      std::filesystem::temp_directory_path() / ("rallytwin-bench-" + std::to_string(::getpid()));
  const std::string recording = link + ".mcap";
  PseudoTerminal board(link);
  const SessionRunner runner({.board = PortSpec{link}, .record_file = recording}, 1);
  std::filesystem::remove(recording);
  Tracker expected;
  std::vector<double> times_ms;
  for (auto packet = packets.begin(); packet != packets.end() && times_ms.size() < samples;
       ++packet) {
    const auto before = course_of(expected.state());
    const SerialFrame frame = encode_serial(*packet);
    expected.feed(frame.view(), {});
    const auto after = course_of(expected.state());
    // About the line's own pace, and out of step with any timer.
    std::this_thread::sleep_for(1ms + 37us * (times_ms.size() % 27));
    Bytes questions;
    board.read(questions);
    const auto start = Clock::now();
    board.write(frame.view());
    while (course_of(runner.latest()->state) != after) {
      if (Clock::now() > start + 1s) {
        throw std::runtime_error("a frame has not reached the state");
      }
      std::this_thread::sleep_for(10us);
    }
    if (after != before) {
      times_ms.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
  }
  std::ranges::sort(times_ms);
  return {.ours = times_ms.at(times_ms.size() * 99 / 100), .unit = "ms"};
}

const Benchmark byte_to_state("byte_to_state_p99", measure_byte_to_state);

}  // namespace
}  // namespace rally
