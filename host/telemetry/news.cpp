#include "host/telemetry/news.hpp"

#include "firmware/protocol/checkup_messages.hpp"
#include "firmware/protocol/hold_messages.hpp"
#include "firmware/protocol/inspection_messages.hpp"
#include "firmware/protocol/link_messages.hpp"
#include "firmware/protocol/match_messages.hpp"
#include "firmware/protocol/rule_messages.hpp"
#include "firmware/protocol/setup_messages.hpp"
#include "firmware/protocol/traffic_messages.hpp"
#include "firmware/protocol/version_messages.hpp"
#include "host/telemetry/digest.hpp"
#include "host/telemetry/motion_estimate.hpp"

namespace rally {
namespace {

constexpr std::size_t trail_fields = 20;

using News = std::variant<Report, BeamEnd, Drive, Arrived, RobotFound, RobotLost, Hold,
                          ParameterValue, RobotReport, Progress, ProgramSequence, FactoryElement,
                          Variants, SeatName, Attendance, AskSwitches, RegisterCheckpoint,
                          MeshStatus, MissingRow, Ruling, Rewind>;

void apply(BoardState& state, const MeshStatus& status, BoardTime /*time*/) {
  state.mesh = {status};
}

void apply(BoardState& state, const MissingRow& row, BoardTime /*time*/) {
  MeshState& mesh = state.mesh;
  for (int bit = 0; bit < 64 && mesh.missing.size() < mesh.status.missing; ++bit) {
    if ((row.tiles >> bit & 1U) != 0) {
      mesh.missing.push_back(row.west_end.towards(Direction::east, bit));
    }
  }
}

void apply(BoardState& state, const AskSwitches& /*question*/, BoardTime /*time*/) {
  state.flags.emplace();
}

void apply(BoardState& state, const RegisterCheckpoint& flag, BoardTime /*time*/) {
  if (state.flags) {
    std::erase(*state.flags, flag.at);
    if (flag.plugged) {
      state.flags->push_back(flag.at);
    }
  }
}

void apply(BoardState& state, const Report& report, BoardTime time) {
  const Robot& before = state.robots[report.seat];
  Moments& moments = state.moments[report.seat];
  if (report.cause != Cause::restore && before.playing()) {
    moments.damaged = report.robot.damage > before.damage ? time : moments.damaged;
    moments.repaired = report.robot.damage < before.damage ? time : moments.repaired;
    if (report.robot.checkpoints > before.checkpoints) {
      moments.took_checkpoint = time;
    }
  }
  state.robots[report.seat] = report.robot;
}

void apply(BoardState& state, const BeamEnd& beam, BoardTime time) {
  constexpr std::size_t most_shots = 7 * max_robots;
  const Point robot_at = state.robots[beam.seat].at;
  if (state.shots.size() >= most_shots) {
    return;
  }
  if (beam.looking) {
    state.shots.push_back({beam.end, robot_at, opposite(beam.direction), std::nullopt, beam.seat,
                           beam.strength, time});
  } else {
    state.shots.push_back({robot_at, beam.end, beam.direction, beam.seat,
                           beam.hit.any() ? occupant(state.robots, beam.end) : std::nullopt,
                           beam.strength, time, beam.weapon});
    // A high-power laser also hits the robot that it passes. That needs no second ray.
    for (const Seat passed : beam.hit) {
      if (const Point at = state.robots[passed].at; at != beam.end) {
        state.shots.push_back(
            {robot_at, at, beam.direction, std::nullopt, passed, beam.strength, time});
      }
    }
  }
}

// It belongs to the match, but not on the board.
bool is_sidelined(const Robot& robot) {
  return !robot.playing() && robot.presence != Presence::absent;
}

void apply(BoardState& state, const Drive& drive, BoardTime time) {
  TableRobot& robot = state.table[drive.seat];
  robot.trip = drive.trip;
  robot.trip_since = time;
  const bool wreck_makes_way = is_sidelined(state.robots[drive.seat]) &&
                               robot.purpose == Purpose::park &&
                               drive.trip.purpose == Purpose::detour;
  if (robot.purpose != drive.trip.purpose && !wreck_makes_way) {
    robot.purpose = drive.trip.purpose;
    robot.purpose_since = time;
  }
  if (robot.purpose == Purpose::park || robot.purpose == Purpose::enter) {
    robot.trail.clear();
  }
}

void extend_trail(TableRobot& robot, const Trip& trip) {
  for (int number = robot.trail.empty() ? 0 : 1; number <= trip.motion.fields; ++number) {
    robot.trail.push_back(trip.field(number));
  }
  if (robot.trail.size() > trail_fields) {
    robot.trail.erase(robot.trail.begin(), robot.trail.end() - trail_fields);
  }
}

void apply(BoardState& state, const Arrived& arrived, BoardTime time) {
  TableRobot& robot = state.table[arrived.seat];
  if (robot.trip) {
    if (robot.purpose == Purpose::play || robot.purpose == Purpose::detour) {
      extend_trail(robot, *robot.trip);
    }
    robot.fields_played += robot.purpose == Purpose::play ? robot.trip->motion.fields : 0;
    learn_pace(robot, arrived.report, time);
  }
  robot.at = arrived.at;
  robot.heading = arrived.heading;
  robot.trip.reset();
  robot.lost = false;
  ++robot.arrivals;
  robot.last_report = arrived.report;
}

void apply(BoardState& state, const RobotFound& found, BoardTime /*time*/) {
  TableRobot& robot = state.table[found.seat];
  robot.found = true;
  robot.at = found.at;
  robot.heading = found.heading;
  robot.trip.reset();
  robot.lost = false;
  robot.parameters = {};
  robot.status = {};
}

void apply(BoardState& state, const RobotReport& report, BoardTime /*time*/) {
  state.table[report.seat].status = report.status;
}

void apply(BoardState& state, const RobotLost& lost, BoardTime /*time*/) {
  state.table[lost.seat].lost = true;
}

void apply(BoardState& state, const Hold& hold, BoardTime /*time*/) {
  state.held = hold.held;
}

void apply(BoardState& state, const ParameterValue& value, BoardTime /*time*/) {
  state.table[value.seat].parameters.set(value.parameter, value.value);
}

void apply(BoardState& state, const Progress& progress, BoardTime time) {
  const Progress& before = state.progress;
  const bool register_ended =
      progress.round == before.round && progress.registers_done == before.registers_done + 1;
  if (state.current && register_ended &&
      progress.digest !=
          chain_digest(before.digest, state.programs, progress.registers_done, state.robots)) {
    ++state.digest_mismatches;
  }
  state.progress = progress;
  state.old_course_length.reset();
  state.progress_since = time;
  state.stage = Stage::cards;
  state.stage_since = time;
  state.robots_at_register_start = state.current ? state.robots : Robots{};
  if (clears_programs(progress.phase)) {
    state.programs = {};
  }
  if (progress.phase == Phase::starting) {
    state.lineup = {};
  }
  // The parking tile tells of progress only once all robots in play stand in their places.
  for (const Seat seat : all_seats) {
    TableRobot& robot = state.table[seat];
    robot.fields_played = 0;
    if (state.robots[seat].playing() && robot.purpose != Purpose::play) {
      robot.purpose = Purpose::play;
      robot.purpose_since = time;
    } else if (is_sidelined(state.robots[seat]) && robot.purpose != Purpose::park) {
      // It is a wreck even while it waits for its turn to drive home.
      robot.purpose = Purpose::park;
      robot.purpose_since = time;
    }
  }
}

// The rest of the register no longer follows from how it began.
void apply(BoardState& state, const Ruling& /*ruling*/, BoardTime /*time*/) {
  state.robots_at_register_start = {};
}

void apply(BoardState& state, const Rewind& /*rewind*/, BoardTime /*time*/) {
  state.robots_at_register_start = {};
}

void apply(BoardState& state, const Variants& variants, BoardTime /*time*/) {
  state.variants = variants;
}

void apply(BoardState& state, const SeatName& name, BoardTime /*time*/) {
  state.lineup.names[name.seat] = name.name;
}

void apply(BoardState& state, const Attendance& attendance, BoardTime /*time*/) {
  state.lineup.attendance = attendance;
}

void apply(BoardState& state, const ProgramSequence& sequence, BoardTime /*time*/) {
  state.programs[sequence.seat] = sequence.program;
}

void apply(BoardState& state, const FactoryElement& element, BoardTime time) {
  state.stage = element.stage;
  state.stage_since = time;
  if (element.stage == Stage::pressure_beams) {
    state.shots.clear();
  }
}

}  // namespace

bool is_board_message(const Packet& packet) {
  return packet.target.kind == Address::Kind::host && packet.source.kind != Address::Kind::host;
}

bool has_running_count(const Packet& packet) {
  return is_board_message(packet) && packet.type != Codec<TileInfo>::type &&
         packet.type != Codec<FieldInfo>::type && packet.type != Codec<LinkInfo>::type &&
         packet.type != Codec<CutOff>::type && packet.type != Codec<TileVersion>::type &&
         packet.type != Codec<TileChecked>::type && packet.type != Codec<RobotHeard>::type &&
         !is_inspection(packet.type);
}

bool is_public_news(const Packet& packet) {
  const auto ignore = [](const auto& /*news*/) {};
  return has_running_count(packet) &&
         (Handlers<News>::dispatch(packet, ignore) ||
          Handlers<std::variant<Order, Enter, Prepare, Grant, Checkpoints>>::dispatch(packet,
                                                                                      ignore));
}

void apply_news(BoardState& state, const Packet& packet, BoardTime time) {
  Handlers<News>::dispatch(packet, [&](const auto& news) { rally::apply(state, news, time); });
}

}  // namespace rally
