#include <fmt/format.h>

#include <deque>
#include <set>
#include <stdexcept>
#include <thread>

#include "cli/agent_seats.hpp"
#include "cli/choices.hpp"
#include "cli/interrupt.hpp"
#include "cli/session_run.hpp"
#include "cli/status_line.hpp"
#include "host/agents/agent_hall.hpp"
#include "host/session/pacer.hpp"
#include "twin/lab/chip_link.hpp"
#include "twin/lab/pty_bridge.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_links = 4;

// How far the twin should run next. At full speed it still waits for players by the wall clock.
BoardTime next_stretch(const auto& world, Pacer& pacer, std::optional<double> speed) {
  if (!speed && !world.idle()) {
    pacer.lap();
    return 50ms;
  }
  std::this_thread::sleep_for(world.idle() ? 2ms : 1ms);
  return pacer.lap(speed.value_or(1));
}

int serve(const auto& opened, std::deque<PtyBridge>& bridges, const SessionSpec& spec,
          const ServeOptions& options, std::optional<double> speed) {
  const auto& [session, world] = opened;
  fmt::print(stderr, "Serving {} at {}. Stop it with Ctrl-C.\n", session->title(),
             fmt::join(options.links, ", "));
  announce(spec.relay);
  if (const AgentHall* hall = session->agents()) {
    announce_tokens(hall->page(), options.run.tokens_file);
  }
  StatusLine status;
  Pacer pacer;
  // Chips that fall behind would otherwise leave the terminals without an answer for seconds.
  const BoardTime longest_stretch = options.run.chips ? BoardTime(20ms) : BoardTime::max();
  while (!interrupted() && !time_is_up(session->now(), options.run.seconds)) {
    const BoardTime stretch = next_stretch(*world, pacer, pace_of(*session, speed));
    session->run_until(session->now() + std::min(stretch, longest_stretch));
    for (PtyBridge& bridge : bridges) {
      bridge.exchange(*world);
    }
    status.update(session->client().state());
  }
  status.clear();
  return conclude(*session, options.run.json);
}

}  // namespace

int run_serve(const ServeOptions& options) {
  if (options.links.size() > most_links) {
    throw std::invalid_argument("--pty: a board has room for four outside hosts at most");
  }
  if (std::set(options.links.begin(), options.links.end()).size() < options.links.size()) {
    throw std::invalid_argument("--pty: a link is given twice; each needs a path of its own");
  }
  const auto speed = chosen_speed(options.run.speed, 1);
  SessionSpec spec{.board = TwinSpec{chosen_board(options.board), chosen_world(options.twin),
                                     options.robots, static_cast<int>(options.links.size())},
                   .record_file = options.run.record_file,
                   .parameters = chosen_parameters(options.run.params_file)};
  std::get<TwinSpec>(spec.board).blank = options.blank;
  std::get<TwinSpec>(spec.board).defects = options.defects;
  if (!options.match.seats.empty()) {
    spec.match = chosen_match(options.match, options.twin);
    seat_agents(*spec.match, options.match, options.run);
    if (spec.match->has_people() || spec.match->has_clients()) {
      throw std::invalid_argument(
          "--seats: only bots, agents and remote seats play in 'serve'; leave --seats out, and "
          "seat people and other PCs with 'play --port LINK --seats human,client'");
    }
  }
  spec.tell = spec.match ? tell_on_terminal : Teller{};
  spec.relay = chosen_relay(options.run);
  catch_interrupts();
  std::deque<PtyBridge> bridges;
  for (const std::string& link : options.links) {
    bridges.emplace_back(link, static_cast<int>(bridges.size()) + 1);
  }
  return options.run.chips ? serve(open_chip_session(spec), bridges, spec, options, speed)
                           : serve(open_session(spec), bridges, spec, options, speed);
}

}  // namespace rally
