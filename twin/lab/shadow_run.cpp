#include "twin/lab/shadow_run.hpp"

#include <algorithm>

#include "firmware/protocol/hold_messages.hpp"
#include "host/match/master.hpp"
#include "host/telemetry/tracker.hpp"
#include "serial_bridge/requester.hpp"
#include "twin/lab/layout.hpp"
#include "twin/lab/twin_link.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

constexpr std::uint64_t shadow_seed = 0x5ad0;
constexpr BoardTime watch_interval = 50ms;
constexpr BoardTime shadow_patience = 30min;

// Robots in play stand where the rules have them, and the others where they last stood if they can.
std::optional<TablePlan> plan_of(const BoardState& state) {
  const Board& board = *state.board;
  TablePlan plan = lay_out(board, shadow_seed, max_robots, 1);
  std::vector<Point> taken;
  const auto take = [&](RobotPlan& robot, Point at, Direction heading) {
    if ((board.field(at) == nullptr && tile_of(at) != board.parking) ||
        std::ranges::count(taken, at) > 0) {
      return false;
    }
    taken.push_back(at);
    robot.at = at;
    robot.heading = heading;
    return true;
  };
  for (const Seat seat : seats_with(state.robots, Presence::playing)) {
    if (!take(plan.robots[seat], state.robots[seat].at, state.robots[seat].facing)) {
      return std::nullopt;
    }
  }
  while (!plan.robots.empty() &&
         state.robots[plan.robots.size() - 1].presence == Presence::absent) {
    plan.robots.pop_back();
  }
  for (const Seat seat : first_seats(plan.robots.size())) {
    const TableRobot& robot = state.table[seat];
    plan.robots[seat].stored = robot.parameters;
    bool placed = state.robots[seat].playing() ||
                  (robot.found && take(plan.robots[seat], robot.at, robot.heading));
    for (int number = 0; !placed && number < fields_per_tile; ++number) {
      placed = take(plan.robots[seat], field_of(board.parking, number), robot.heading);
    }
  }
  return plan;
}

// The twin with the least of a host: it needs no description of a board that it has laid itself.
class ShadowTable {
 public:
  ShadowTable(const TablePlan& plan, const Condition& condition, std::stop_token stop)
      : link_(plan, {shadow_seed, condition}), stop_(std::move(stop)) {}

  // The hold keeps the robots from driving home before the rules have been told of them.
  bool load(const BoardState& start, std::size_t robots) {
    while (!tracker_.following() && !stop_.stop_requested() && now_ < shadow_patience) {
      send(Watch{});
      run_until([this] { return tracker_.following(); }, watch_interval);
    }
    send(Hold{true});
    const auto all_read = [&] {
      return std::ranges::all_of(
          std::span(state().table).first(robots),
          [](const TableRobot& robot) { return robot.status.parameters_read; });
    };
    const bool loaded =
        std::ranges::all_of(opening_requests({start.robots, start.variants}),
                            [this](const MasterRequest& request) { return ask(request); }) &&
        run_until(all_read, shadow_patience);
    send(Hold{false});
    return loaded &&
           run_until([this] { return state().current && !state().held; }, shadow_patience) &&
           ask(start.progress);
  }

  bool ask(const MasterRequest& request) {
    requester_.start(request);
    return run_until([this] { return !requester_.busy(); }, shadow_patience);
  }

  Probe& probe() { return link_; }
  [[nodiscard]] const BoardState& state() const { return tracker_.state(); }
  [[nodiscard]] const Episode& episode() const { return reader_.episodes().front(); }

 private:
  void send(const auto& message) {
    Outbox outbox;
    outbox.send(encode(parking_address, message));
    link_.send(outbox.bytes);
  }

  bool run_until(const std::function<bool()>& done, BoardTime longest) {
    const BoardTime limit = now_ + longest;
    while (!done() && now_ < limit && !stop_.stop_requested()) {
      Outbox outbox;
      const BoardTime due = requester_.poll(now_, outbox);
      link_.send(outbox.bytes);
      Bytes received;
      now_ = link_.receive(received, std::min(due, limit));
      tracker_.feed(received, now_, [this](const Packet& packet) {
        requester_.heard(packet);
        reader_.notice(packet, state(), now_);
      });
    }
    return done();
  }

  TwinLink link_;
  std::stop_token stop_;
  Tracker tracker_;
  Requester requester_;
  EpisodeReader reader_;
  BoardTime now_{};
};

}  // namespace

std::optional<ShadowRun> run_shadow(const Episode& episode, const Condition& condition,
                                    const std::stop_token& stop) {
  const std::optional<TablePlan> plan = episode.start.board ? plan_of(episode.start) : std::nullopt;
  if (!plan) {
    return std::nullopt;
  }
  ShadowRun run;
  ShadowTable table(*plan, condition, stop);
  if (!table.load(episode.start, plan->robots.size())) {
    return std::nullopt;
  }
  table.probe().report_poses_to([&run](Seat seat, BoardTime time, const Pose& pose) {
    run.poses.push_back({seat, time, pose});
  });
  const auto play = [&table](const Episode::Step& step) {
    return table.ask(request_for(step.job));
  };
  // A status update is told once the robots stand.
  if (!std::ranges::all_of(episode.steps, play) || !table.ask(episode.start.progress) ||
      table.episode().steps.size() != episode.steps.size()) {
    return std::nullopt;
  }
  run.episode = table.episode();
  run.robots = table.state().robots;
  run.table = table.state().table;
  return run;
}

}  // namespace rally
