#include "host/telemetry/log_keeper.hpp"

#include <algorithm>
#include <utility>

#include "firmware/protocol/match_messages.hpp"
#include "firmware/protocol/rule_messages.hpp"
#include "firmware/protocol/traffic_messages.hpp"
#include "host/telemetry/ruling_lines.hpp"

namespace rally {
namespace {

using LoggedNews = std::variant<Report, BeamEnd, Drive, Arrived, RobotFound, RobotLost, Order,
                                FactoryElement, Progress, Attendance, Ruling, Rewind>;

// A register has far fewer. It bounds what each snapshot copies, whatever a board sends.
constexpr std::size_t most_recent_lines = 1024;

RoundPart part_at(const Progress& progress) {
  const bool running = progress.phase == Phase::running;
  const bool resumes = progress.phase == Phase::starting && progress.round > 0;
  return {static_cast<std::uint16_t>(progress.round + (resumes ? 1 : 0)),
          static_cast<std::uint8_t>(running ? progress.registers_done + 1 : RoundPart::opening)};
}

}  // namespace

void LogKeeper::notice(const Packet& packet, const BoardState& state, BoardTime time) {
  now_ = time;
  board_ = state.board;
  lineup_ = state.lineup;
  if (!state.current) {
    catch_up(state);
    return;
  }
  if (packet.target.kind != Address::Kind::host) {
    return;
  }
  note_mesh(state);
  if (std::exchange(held_, state.held) != state.held) {
    add(held_ ? Kind::held : Kind::released);
  }
  if (packet.type == Codec<Progress>::type) {
    checkpoints_to_win_ = state.checkpoints_to_win();
  }
  Handlers<LoggedNews>::dispatch(packet, [this](const auto& news) { this->take(news); });
  if (recent_.size() > most_recent_lines) {
    card_.reset();
    settle();
  }
}

void LogKeeper::skip_to(const BoardState& state, BoardTime time) {
  now_ = time;
  gaps_ = state.gaps;
  in_match_ = false;
  mesh_number_.reset();
  add(Kind::gap);
  catch_up(state);
}

EventLog LogKeeper::log() const {
  const auto recent = std::make_shared<const std::vector<LogLine>>(recent_);
  return {settled_.share(), {recent, *recent}, lineups_.share()};
}

// What a briefing tells has happened at some earlier time, and how the job ended is not known.
void LogKeeper::catch_up(const BoardState& state) {
  card_.reset();
  blows_ = {};
  if (std::exchange(gaps_, state.gaps) != state.gaps) {
    add(Kind::gap);
  }
  settle();
  robots_ = state.robots;
  attendance_ = state.lineup.attendance;
  held_ = state.held;
  std::ranges::transform(state.table, found_.begin(), &TableRobot::found);
  // A restart is told under the register that it broke off.
  if (state.progress.phase != Phase::no_match || !in_match_) {
    when_ = part_at(state.progress);
  }
}

// Only a restart takes a board back to having no match.
void LogKeeper::note_mesh(const BoardState& state) {
  const MeshStatus& status = state.mesh.status;
  const Phase phase = state.progress.phase;
  const auto told = std::exchange(mesh_number_, status.number);
  if (std::exchange(in_match_, in_match(phase)) && phase == Phase::no_match) {
    add(Kind::restarted);
  } else if (told && told != status.number && status.number != 0) {
    LogLine& line = add(Kind::upset);
    line.number = static_cast<std::uint8_t>(status.upset.kind);
    line.at = {status.upset.tile.x, status.upset.tile.y};
    line.facing = status.upset.side;
    line.amount = static_cast<std::uint8_t>(std::min<int>(status.missing, 255));
  }
}

void LogKeeper::end_job() {
  close_card();
  // No report has come for these, so nothing got through.
  for (const Seat seat : all_seats) {
    if (!blows_[seat].empty()) {
      note_damage({seat, robots_[seat], Cause::laser}, robots_[seat]);
    }
  }
  last_moves_ = {};
  beams_.clear();
}

void LogKeeper::settle() {
  end_job();
  for (const LogLine& line : recent_) {
    settled_.add(line);
  }
  recent_.clear();
  awaited_.clear();
}

LogLine& LogKeeper::add(Kind kind, std::optional<Seat> seat, Cause cause) {
  if (lineups_.items().empty() || lineups_.items().back().names != lineup_.names) {
    lineups_.add(lineup_);
  }
  const Robot robot = seat ? robots_[*seat] : Robot{};
  recent_.push_back({.kind = kind,
                     .seat = seat,
                     .cause = cause,
                     .damage = robot.damage,
                     .from = robot.at,
                     .at = robot.at,
                     .facing = robot.facing,
                     .when = when_,
                     .lineup = static_cast<std::uint16_t>(lineups_.items().size() - 1),
                     .time = now_,
                     .seen = now_});
  return recent_.back();
}

// The parking tile tells of progress only once all robots stand, so no line awaits one any more.
void LogKeeper::take(const Progress& progress) {
  settle();
  if (progress.phase == Phase::starting) {
    attendance_ = {};
    ruled_ = false;
  }
  if (progress.phase != Phase::finished) {
    when_ = part_at(progress);
  } else if (progress.winner) {
    LogLine& line = add(Kind::won, progress.winner);
    line.amount = robots_[*progress.winner].checkpoints;
    line.number = static_cast<std::uint8_t>(checkpoints_to_win_);
  } else {
    add(Kind::tied);
  }
}

void LogKeeper::take(const FactoryElement& element) {
  end_job();
  if (element.stage == Stage::power && when_.part != RoundPart::opening) {
    when_ = {static_cast<std::uint16_t>(when_.round + 1)};
  }
}

void LogKeeper::take(const Attendance& attendance) {
  const Attendance before = std::exchange(attendance_, attendance);
  for (const Seat seat : all_seats) {
    if (attendance.away.has(seat) != before.away.has(seat)) {
      add(attendance.away.has(seat) ? Kind::left : Kind::returned, seat);
    } else if (before.open.has(seat) && !attendance.open.has(seat)) {
      add(Kind::joined, seat);
    }
  }
}

void LogKeeper::take(const RobotFound& found) {
  if (std::exchange(found_[found.seat], true)) {
    add(Kind::robot_restarted, found.seat);
  }
}

void LogKeeper::take(const RobotLost& lost) {
  add(Kind::lost, lost.seat);
}

void LogKeeper::take(const Ruling& ruling) {
  end_job();
  ruled_ = true;
  describe_ruling(ruling, [&](Kind kind) -> LogLine& { return add(kind, ruling.seat); });
}

// The line opens the round that is played again.
void LogKeeper::take(const Rewind& rewind) {
  settle();
  ruled_ = true;
  when_ = {rewind.round};
  add(Kind::rewound).detail = rewind.new_deal ? Detail::none : Detail::again;
}

void LogKeeper::take(const Report& report) {
  const Robot before = std::exchange(robots_[report.seat], report.robot);
  switch (report.cause) {
    case Cause::restore:
      if (!ruled_) {
        note_set_up(report);
      }
      return;
    case Cause::interference:
      note_interference(report, before);
      return;
    case Cause::power:
      note_power(report, before);
      return;
    case Cause::end_of_round:
      note_round_end(report, before);
      return;
    case Cause::option_card:
      note_options(report, before);
      return;
    case Cause::choice:
    case Cause::recompile:
      note_choices(report, before);
      break;
    default:
      break;
  }
  note_movement(report, before);
  const std::size_t first_effect = recent_.size();
  note_course(report, before);
  note_damage(report, before);
  if (before.playing() && report.robot.presence == Presence::destroyed) {
    note_destruction(report);
  }
  for (std::size_t line = first_effect; line < recent_.size(); ++line) {
    if (report.robot.at != before.at) {
      awaited_.push_back({line, report.robot.at, true});
    } else if (report.cause == Cause::laser) {
      recent_[line].seen = std::max(recent_[first_effect].seen, recent_[line].time);
    }
  }
}

}  // namespace rally
