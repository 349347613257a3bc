#include "twin/lab/open_session.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "host/agents/agent_hall.hpp"
#include "host/agents/child_process.hpp"
#include "host/agents/remote_seat.hpp"
#include "host/files/input.hpp"
#include "host/network/remote_link.hpp"
#include "serial_bridge/port.hpp"
#include "twin/lab/chip_link.hpp"
#include "twin/lab/defect_words.hpp"
#include "twin/lab/layout.hpp"
#include "twin/lab/twin_link.hpp"

namespace rally {
namespace {

void add_match_facts(const MatchSettings& match, SessionFacts& facts) {
  std::vector<std::string> players = match.seats;
  for (std::size_t seat = 0; seat < std::min(players.size(), match.details.size()); ++seat) {
    if (match.details[seat].answers) {
      players[seat] = agent_seat;  // its bot only repeats what an agent has answered
    }
  }
  facts["seats"] = fmt::format("{}", fmt::join(players, ","));
  facts["seed"] = std::to_string(match.seed);
  if (match.has_secrets()) {
    facts.erase("seed");  // `info` would show it
  }
  facts["round_limit"] = std::to_string(match.round_limit);
}

// A course that the player has yet to set is taken to be the longest there can be.
Board playable(const Board& board, FlagChoice choice) {
  std::vector<Point> course = board.sockets();
  course.resize(std::min<std::size_t>(course.size(), max_checkpoints));
  return choice == FlagChoice::by_player ? board.with_course(course) : board;
}

template <class Twin>
Twin& connect_twin(const TwinSpec& twin, const Parameters& stored, SessionSetup& setup) {
  const int robots = setup.match ? static_cast<int>(setup.match->seats.size()) : twin.robots;
  const WorldSettings& settings = twin.settings;
  setup.title = twin.board.name.empty() ? "Unnamed board" : twin.board.name;
  if (setup.match) {
    starting_state(playable(twin.board, setup.register_flags), *setup.match);  // for its checks
    setup.title += setup.match->has_secrets() ? "" : fmt::format(", seed {}", setup.match->seed);
  }
  TablePlan plan = lay_out(twin.board, settings.seed, robots, 1 + twin.other_hosts);
  for (RobotPlan& robot : plan.robots) {
    robot.stored = stored;
  }
  if (twin.blank) {
    make_blank(plan);
  }
  for (const std::string& defect : twin.defects) {
    add_defect(plan, defect);
  }
  auto link = std::make_unique<Twin>(plan, settings);
  Twin& connected = *link;
  setup.probe = link.get();
  setup.link = std::move(link);
  setup.facts = {{"source", "twin"},
                 {"board", twin.board.name},
                 {"seed", std::to_string(settings.seed)},
                 {"condition", std::string(settings.condition.name)},
                 {"link_loss", fmt::format("{}", settings.faults.link_loss)},
                 {"optical_loss", fmt::format("{}", settings.faults.optical_loss)}};
  if constexpr (std::is_same_v<Twin, ChipLink>) {
    setup.title += ", on chips";
    setup.facts["chips"] = "emulated";
  }
  return connected;
}

// A PC that keeps seats for others, or has the robots or flags set, means to lead.
void set_role(const SessionSpec& spec, SessionSetup& setup) {
  if (!spec.match) {
    return;
  }
  const bool means_to_lead = spec.match->has_clients() || spec.match->has_agents() ||
                             spec.match->has_remotes() || spec.parameters ||
                             spec.register_flags == FlagChoice::by_player;
  setup.joining = spec.joining == Joining::if_led && means_to_lead ? Joining::never : spec.joining;
  if (setup.joining == Joining::always) {
    check_joining(*spec.match);
    setup.register_flags = FlagChoice::never;
  }
}

// Returns the relay, which remote seats need even if nobody has asked for one.
std::shared_ptr<Relay> open_hall(const SessionSpec& spec, SessionSetup& setup) {
  if (!spec.match || !(spec.match->has_agents() || spec.match->has_remotes()) ||
      spec.joining == Joining::always) {
    return spec.relay;
  }
  MatchSettings& match = *setup.match;
  if (!match.agents) {
    for (const SeatDetails& seat : match.details) {
      if (!seat.command.empty()) {
        check_command(seat.command);
      }
    }
    const auto* twin = std::get_if<TwinSpec>(&spec.board);
    const bool waits = spec.waits_for_agents && twin != nullptr && twin->other_hosts == 0;
    using Waiting = AgentHallOptions::Waiting;
    match.agents = std::make_shared<AgentHall>(
        match, AgentHallOptions{waits ? Waiting::in_slices : Waiting::never});
  }
  if (!match.has_remotes()) {
    return spec.relay;
  }
  auto relay = spec.relay ? spec.relay : std::make_shared<Relay>(NetworkAddress{});
  match.agents->listen_at(relay);
  return relay;
}

void connect_port(const PortSpec& port, SessionSetup& setup) {
  setup.title = port.path;
  setup.link = keep_port_open(port.path, port.baud);
  setup.patience = port.patience;
  setup.facts = {{"source", "port"}, {"port", port.path}};
}

void connect_remote(const RemoteSpec& remote, SessionSetup& setup) {
  if (setup.match) {
    refuse("a remote viewer can only watch, or take a remote seat with its token");
  }
  setup.link = connect_to_relay(remote.address);
  if (!remote.token.empty()) {
    setup.seat = std::make_shared<RemoteSeat>(remote.address, remote.token, remote.name);
  }
  setup.patience = remote.patience;
  setup.remote = true;
  setup.facts = {{"source", "remote"}, {"address", remote.address.text()}};
}

// `Twin` is the kind of link to a twin, and the second result is null without one.
template <class Twin>
std::pair<std::unique_ptr<Session>, Twin*> open_with(const SessionSpec& spec) {
  SessionSetup setup{
      .match = spec.match, .keeps_history = spec.keeps_history, .record_file = spec.record_file};
  if (spec.match) {
    check_settings(*spec.match);
  }
  setup.register_flags = spec.register_flags;
  setup.resume = spec.resume;
  setup.tell = spec.tell;
  const std::shared_ptr<Relay> relay = open_hall(spec, setup);
  setup.tap = relay ? Relay::tap(relay) : nullptr;
  Twin* link = nullptr;
  if (const auto* twin = std::get_if<TwinSpec>(&spec.board)) {
    if (spec.match && spec.match->has_clients() && twin->other_hosts == 0 && !spec.resume) {
      refuse(
          "other PCs cannot reach a twin inside this program, so 'client' seats need a port: that "
          "of a board, or one of 'serve --pty A --pty B'");
    }
    link = &connect_twin<Twin>(*twin, spec.parameters.value_or(Parameters{}), setup);
    if (!spec.paced) {
      // That is still a fraction of a second on the wall clock, and makes a far smaller file.
      setup.flush_interval = std::chrono::minutes(10);
    }
  } else if (const auto* remote = std::get_if<RemoteSpec>(&spec.board)) {
    setup.records_by_default = spec.records_by_default;
    connect_remote(*remote, setup);
  } else {
    setup.records_by_default = spec.records_by_default;
    set_role(spec, setup);
    connect_port(std::get<PortSpec>(spec.board), setup);
  }
  if (spec.match) {
    add_match_facts(*spec.match, setup.facts);
  }
  auto session = std::make_unique<Session>(std::move(setup));
  if (link == nullptr && spec.match && spec.parameters && spec.joining != Joining::always) {
    for (const Seat seat : first_seats(spec.match->seats.size())) {
      session->client().parameters().set(seat, *spec.parameters);
    }
  }
  return {std::move(session), link};
}

}  // namespace

void resume_in(SessionSpec& spec, SavedRound round) {
  if (auto* twin = std::get_if<TwinSpec>(&spec.board)) {
    twin->board = *round.start.board;
    twin->board.name = "The recorded board";
    if (twin->other_hosts == 0 && !round.start.settings.has_remotes()) {
      round.start.settings.wait = std::chrono::seconds(0);
    }
  }
  spec.match = round.start.settings;
  spec.joining = Joining::never;
  spec.resume = std::make_shared<const SavedRound>(std::move(round));
}

void branch_in(SessionSpec& spec, Keyframe start, const std::vector<std::string>& seats) {
  if (seats.size() != start.settings.seats.size()) {
    refuse("the recorded match has {} seats, not {}; name a player for each, as with --seats {}",
           start.settings.seats.size(), seats.size(), fmt::join(start.settings.seats, ","));
  }
  if (std::ranges::count(seats, client_seat) > 0) {
    refuse("a branch is played on the twin, which other PCs cannot reach");
  }
  start.settings.seats = seats;
  resume_in(spec, {std::move(start)});
}

OpenSession open_session(const SessionSpec& spec) {
  if (const auto* twin = std::get_if<TwinSpec>(&spec.board); twin != nullptr && twin->chips) {
    return {open_chip_session(spec).session};
  }
  auto [session, link] = open_with<TwinLink>(spec);
  return {std::move(session), link != nullptr ? &link->world() : nullptr};
}

OpenChipSession open_chip_session(const SessionSpec& spec) {
  auto [session, link] = open_with<ChipLink>(spec);
  return {std::move(session), link};
}

}  // namespace rally
