#include "viewer/panels/network/network_wording.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/telemetry/log_wording.hpp"
#include "host/telemetry/names.hpp"
#include "viewer/panels/dial.hpp"
#include "viewer/scene/timing.hpp"

namespace rally {
namespace {

std::string shares_text(const char* link, const FrameShares& shares) {
  std::string text;
  for (const auto& [share, word] : {std::pair(shares.lost, "lost"),
                                    {shares.corrupt, "corrupt"},
                                    {shares.duplicated, "doubled"}}) {
    if (share > 0) {
      text += fmt::format("{} {} % {}", text.empty() ? ":" : ",", number_text(100 * share), word);
    }
  }
  return link + text;
}

// The last few, from the log.
void add_recoveries(std::vector<std::string>& lines, const Snapshot& snapshot) {
  using enum LogLine::Kind;
  constexpr std::array recoveries{upset, robot_restarted, restarted, gap};
  constexpr std::chrono::minutes news_for{2};
  const std::size_t most = lines.size() + 3;
  const EventLog& log = snapshot.timeline.log;
  for (std::size_t place = log.lines_by(snapshot.time);
       place-- > 0 && lines.size() < most && snapshot.time - log[place].time < news_for;) {
    if (const LogLine& line = log[place]; std::ranges::count(recoveries, line.kind) > 0) {
      lines.push_back(clock_text(line.time) + "  " + line_text(log, line));
    }
  }
}

}  // namespace

std::string wire_name(const WireEdge& edge, bool to_host) {
  if (to_host) {
    return fmt::format("Host interface {} of {},{}", compass_text(edge.side), int{edge.tile.x},
                       int{edge.tile.y});
  }
  const WireEdge first = edge.side > Direction::east ? other_end(edge) : edge;
  const TilePoint second = other_end(first).tile;
  return fmt::format("Wire from {},{} to {},{}", int{first.tile.x}, int{first.tile.y},
                     int{second.x}, int{second.y});
}

std::string network_limits(const Snapshot& snapshot, const NetworkMap& map) {
  const auto told =
      std::ranges::count_if(map.tiles, [](const MapTile& tile) { return tile.links.has_value(); });
  const bool asks = snapshot.tunable && shows_now(snapshot);
  std::string text;
  if (told < std::ssize(map.tiles) && asks) {
    text = fmt::format("{} of {} tiles have reported; ten are asked each second. ", told,
                       map.tiles.size());
  } else if (!asks) {
    text = told == 0 ? "No hop counts, routes or errors are known here. " : "";
    text += "Tiles report only while the PC at the board has this workspace open. ";
  }
  if (snapshot.source == Source::port) {
    text += "A real board cannot show its packets in flight.";
  } else if (snapshot.source == Source::recording) {
    text += "Packets in flight are not recorded.";
  } else if (snapshot.tunable && !snapshot.faults_in_force) {
    text += "Emulated chips do not show their packets in flight.";
  } else if (!shows_twin_now(snapshot)) {
    text += "Packets in flight show only at the twin's present.";
  }
  return text;
}

const char* why_no_faults(const Snapshot& snapshot) {
  switch (snapshot.source) {
    case Source::port:
      return "This is a real board. Faults can be injected only on the twin.";
    case Source::recording:
      return "This is a recording. Faults can be injected only on a running twin.";
    default:
      return snapshot.tunable
                 ? "These are emulated chips. Faults can be injected only on the plain twin."
                 : "The twin has stopped, so no fault can be injected.";
  }
}

std::vector<Command> set_charge(Seat seat, double percent) {
  return {command::InjectFault{fault::DrainBattery{seat, percent}}, command::ReadTrims{seat}};
}

std::vector<StandingFault> standing_faults(const Snapshot& snapshot, const NetworkMap& map) {
  std::vector<StandingFault> all;
  const FaultsInForce faults = snapshot.faults_in_force.value_or(FaultsInForce{});
  const auto add = [&all](std::string words, const char* remedy, const Fault& undo) {
    all.push_back({std::move(words), remedy, {command::InjectFault{undo}}});
  };
  if (faults.wires != FrameShares{}) {
    add(shares_text("Wires", faults.wires), "Stop", fault::SetWireNoise{});
  }
  if (faults.collisions > 0) {
    add(fmt::format("Wires: {} % start together", number_text(100 * faults.collisions)), "Stop",
        fault::SetCollisions{});
  }
  if (faults.light != FrameShares{}) {
    add(shares_text("Light", faults.light), "Stop", fault::SetLightNoise{});
  }
  for (const WireEdge& edge : faults.cut_wires) {
    const MapWire* wire = map.wire(edge);
    const bool to_host = wire != nullptr && wire->to_host;
    add(wire_name(to_host ? wire->edge : edge, to_host) + " is cut", "Mend",
        fault::CutWire{edge, false});
  }
  for (const Seat seat : all_seats) {
    if (snapshot.tuning[seat].status.battery.low()) {
      all.push_back({player_name(snapshot.state.lineup, seat) + " has a low battery", "Charge",
                     set_charge(seat, 100)});
    }
  }
  return all;
}

std::vector<std::string> board_responses(const Snapshot& snapshot, const NetworkMap& map) {
  const BoardState& state = snapshot.state;
  std::vector<std::string> lines;
  if (std::string pause = pause_text(state.mesh); !pause.empty()) {
    lines.push_back(std::move(pause));
  }
  if (!state.current) {
    lines.emplace_back("This PC waits to be told the whole state.");
  }
  for (const Seat seat : all_seats) {
    if (state.table[seat].lost) {
      lines.push_back(player_name(state.lineup, seat) + " is lost, and no other robot sets off.");
    }
  }
  add_recoveries(lines, snapshot);
  int repeats = 0;
  int dropped = 0;
  for (const MapWire& wire : map.wires) {
    repeats += wire.recent ? wire.recent->repeats : 0;
    dropped += wire.recent ? wire.recent->bad_frames : 0;
  }
  if (repeats + dropped > 0) {
    lines.push_back(fmt::format("The tiles have lately repeated {} and dropped {}.",
                                counted(repeats, "frame"), counted(dropped, "bad one")));
  }
  return lines;
}

}  // namespace rally
