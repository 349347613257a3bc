// The event log of whole matches on the twin, held against the state that the same news gives.
#include <set>

#include "host/telemetry/log_wording.hpp"
#include "tests/twin/matches.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using Kind = LogLine::Kind;

// What a reader knows of a robot from the lines alone.
struct Ledger {
  int damage = 0;
  int lives = 0;
  int checkpoints = 0;
  int coat_used = 0;
  std::set<Option> options;
  Registers locked;
  bool playing = false;
  bool down = false;

  void read(const LogLine& line) {
    switch (line.kind) {
      case Kind::set_up:
        *this = {line.damage, line.amount, line.number};
        break;
      case Kind::entered:
      case Kind::destroyed:
        playing = line.kind == Kind::entered;
        break;
      case Kind::damaged:
        damage += line.amount;
        EXPECT_LE(line.amount, line.number);
        break;
      case Kind::coated:
        coat_used += line.amount;
        break;
      case Kind::powered_down:
        down = true;
        [[fallthrough]];
      case Kind::repaired:
        damage -= line.amount;
        break;
      case Kind::powered_up:
        down = false;
        break;
      case Kind::locked:
      case Kind::freed:
        EXPECT_EQ((locked.bits & line.registers.bits) != 0, line.kind == Kind::freed);
        locked.bits ^= line.registers.bits;
        break;
      case Kind::life_lost:
        EXPECT_EQ(--lives, line.amount);
        damage = line.damage;
        locked = {};
        down = false;
        break;
      case Kind::checkpoint:
        EXPECT_EQ(++checkpoints, line.number);
        break;
      case Kind::option_gained:
        options.insert(line.option);
        break;
      case Kind::traded:
      case Kind::option_lost:
        EXPECT_EQ(options.erase(line.option), 1);
        coat_used = line.option == Option::ablative_coat ? 0 : coat_used;
        break;
      default:
        break;
    }
  }

  void check(const Robot& robot) const {
    std::set<Option> held;
    for (const HeldOption& card : robot.options) {
      held.insert(card.option);
    }
    const HeldOption* coat = robot.options.find(Option::ablative_coat);
    ASSERT_EQ(damage, robot.damage);
    ASSERT_EQ(lives, robot.lives);
    ASSERT_EQ(checkpoints, robot.checkpoints);
    ASSERT_EQ(options, held);
    ASSERT_EQ(coat_used, coat != nullptr ? coat->used : 0);
    ASSERT_EQ(playing, robot.playing());
    ASSERT_EQ(down, robot.down);
    ASSERT_TRUE(!playing || locked == robot.locked);
  }
};

void check_ledgers(const History& history) {
  const EventLog log = history.log();
  std::array<Ledger, max_robots> ledgers;
  History::Position position;
  std::size_t next = 0;
  for (BoardTime time{}; time < history.end() + 50ms; time += 50ms) {
    history.seek(position, time);
    for (; next < log.size() && log[next].time <= time; ++next) {
      if (log[next].seat) {
        ledgers[*log[next].seat].read(log[next]);
      }
    }
    for (const Seat seat : all_seats) {
      ASSERT_NO_FATAL_FAILURE(ledgers[seat].check(position.tracker.state().robots[seat]))
          << log_text(log, time - 10s, time + 1ms);
    }
  }
}

bool is_walled(const Board& board, Point at) {
  return std::ranges::any_of(all_directions, [&](Direction side) {
    const Field* next = board.field(at.towards(side));
    return board.field(at)->edge(side).solid() ||
           (next != nullptr && next->edge(opposite(side)).solid());
  });
}

// `at` itself if it is no portal.
Point portal_exit(const Board& board, Point at) {
  const Field& entry = *board.field(at);
  for (const Point other : board.field_points()) {
    const Field& field = *board.field(other);
    if (other != at && entry.floor == Floor::portal && field.floor == Floor::portal &&
        field.portal_color == entry.portal_color) {
      return other;
    }
  }
  return at;
}

void check_reasons(const EventLog& log, const Board& board) {
  for (std::size_t place = 0; place < log.size(); ++place) {
    const LogLine& line = log[place];
    const std::string text = line_text(log, line);
    EXPECT_EQ(text.find("another robot"), std::string::npos) << text;
    EXPECT_GE(line.seen, line.time) << text;
    EXPECT_TRUE(place == 0 || log[place - 1].time <= line.time) << text;
    if (line.kind == Kind::damaged && line.cause == Cause::laser && !line.other) {
      const auto& edges = board.field(line.from)->edges;
      EXPECT_NE(std::ranges::find(edges, line.number, &Edge::beams), edges.end()) << text;
    } else if (line.kind == Kind::damaged && line.cause == Cause::flamer) {
      EXPECT_EQ(board.field(line.from)->floor, Floor::flamer) << text;
    } else if (line.detail == LogLine::Detail::pit) {
      EXPECT_EQ(board.field(line.at)->floor, Floor::pit) << text;
    } else if (line.detail == LogLine::Detail::wall) {
      EXPECT_TRUE(is_walled(board, line.at) || is_walled(board, portal_exit(board, line.at)))
          << text;
    }
  }
}

std::unique_ptr<Session> played(const Board& board, std::uint64_t seed, int rounds) {
  SessionSpec spec = match_on(board, seed);
  spec.keeps_history = true;
  spec.match->seats.assign(7, "random");
  spec.match->starting_options = 3;
  spec.match->round_limit = rounds;
  auto session = open_session(spec).session;
  run_until(*session, [&] { return session->client().finished(); });
  return session;
}

std::set<Kind> check_matches(int count) {
  std::set<Kind> kinds;
  for (int seed = 1; seed <= count && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, Concern::test);
    const Board board = seed % 2 == 0 ? random_board(random, 3, 8) : load_board("foundry");
    const auto session = played(board, seed, 7);
    const EventLog log = session->history().log();
    check_ledgers(session->history());
    check_reasons(log, board);
    for (std::size_t place = 0; place < log.size(); ++place) {
      kinds.insert(log[place].kind);
    }
  }
  return kinds;
}

TEST(EventLogs, ExplainEveryChangeOfDamageLivesCheckpointsAndOptions) {
  const std::set<Kind> kinds = check_matches(6);
  for (const Kind kind : {Kind::damaged, Kind::coated, Kind::repaired, Kind::life_lost,
                          Kind::locked, Kind::checkpoint, Kind::option_lost, Kind::powered_down}) {
    EXPECT_TRUE(kinds.contains(kind)) << static_cast<int>(kind);
  }
}

TEST(EventLogs, DISABLED_ExplainEveryChangeInManyMatches) {
  EXPECT_TRUE(check_matches(60).contains(Kind::shielded));
}

TEST(EventLogs, SeeACardWhenItsRobotSetsOff) {
  const auto session = played(load_board("foundry"), 1, 2);
  const EventLog log = session->history().log();
  int moves = 0;
  for (std::size_t place = 0; place < log.size(); ++place) {
    if (const LogLine& line = log[place]; line.kind == Kind::card && line.amount > 0) {
      const TableRobot robot = session->history().state_at(line.seen).table[*line.seat];
      EXPECT_TRUE(robot.trip && robot.trip_since == line.seen) << line_text(log, line);
      ++moves;
    }
  }
  EXPECT_GT(moves, 10);
}

}  // namespace
}  // namespace rally
