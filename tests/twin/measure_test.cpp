// Measurements of whole matches on the twin: against the event log, live against replayed, and
// after seeks.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <sstream>

#include "../support/gauge_number.hpp"
#include "../support/scratch_folder.hpp"
#include "host/session/playback.hpp"
#include "host/telemetry/log_wording.hpp"
#include "tests/twin/matches.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

std::shared_ptr<const MeasurePage> answer(Playback& playback, const MeasureQuery& query) {
  playback.apply(command::Measure{std::make_shared<const MeasureQuery>(query)});
  auto page = playback.snapshot()->measures;
  while (page->busy) {
    EXPECT_FALSE(playback.at_rest());
    page = playback.snapshot()->measures;
  }
  return page;
}

std::string table_of(const History& history, const Period& period = {}) {
  SampleTable table(period);
  while (!table.read_on(history, 3)) {
  }
  return table.take_text();
}

using TimedValues = std::vector<std::pair<BoardTime, double>>;

TimedValues known_points(const Series& series, const Period& period = {}) {
  TimedValues points;
  for (const auto [time, value] : series.points()) {
    if (time > period.from && time <= period.to && !std::isnan(value)) {
      points.emplace_back(time, value);
    }
  }
  return points;
}

std::array<SeatTally, max_robots> tallies_in(const EventLog& log) {
  std::array<SeatTally, max_robots> seats{};
  for (std::size_t place = 0; place < log.size(); ++place) {
    const LogLine& line = log[place];
    SeatTally& seat = seats[line.seat.value_or(0)];
    seat.deaths += line.kind == LogLine::Kind::destroyed ? 1 : 0;
    if (line.kind == LogLine::Kind::damaged) {
      seat.damage_taken += line.amount;
      seats[line.other.value_or(0)].damage_dealt += line.other ? line.number : 0;
    } else if (line.kind == LogLine::Kind::checkpoint) {
      seat.checkpoints[line.number - 1] = {line.when.round, line.when.part, line.time};
    } else if (line.kind == LogLine::Kind::repaired || line.kind == LogLine::Kind::powered_down) {
      seat.repairs += line.amount;
    }
  }
  return seats;
}

class MeasuredMatch : public testing::Test {
 protected:
  void start(bool loop) {
    SessionSpec spec = match_on(load_board("foundry"), 3, 6);
    spec.match->seats.back() = "random";
    spec.match->round_limit = 8;
    spec.match->loop = loop;
    spec.keeps_history = true;
    spec.record_file = file;
    twin_of(spec).settings.condition = ideal_condition;
    session = open_session(spec).session;
  }

  Recording recorded(BoardTime length) {
    start(true);
    session->run_until(length);
    session->close();
    return load_recording(file);
  }

  ScratchFolder folder;
  const std::string file = folder.path("match.mcap");
  std::unique_ptr<Session> session;
};

TEST_F(MeasuredMatch, TheTallyAgreesWithTheLogAndTheMoves) {
  start(false);
  run_until(*session, [this] { return session->client().finished(); });
  session->close();
  const Recording recording = load_recording(file);
  Playback playback(recording, "", 1);
  EXPECT_EQ(playback.snapshot()->measures, nullptr);
  playback.apply(command::Seek{BoardTime::max()});
  const auto page = answer(playback, {.tally = true});
  auto expected = tallies_in(recording.history.log());
  for (const ReportedMove& move : recording.history.moves()) {
    SeatTally& seat = expected[move.seat];
    ++seat.moves;
    seat.fields += move.motion.fields;
    seat.corrected_steps += move.report.corrected_steps;
    seat.driving_ms += move.report.duration_ms;
  }
  SeatTally all;
  for (const Seat seat : all_seats) {
    expected[seat].battery_used_mv = page->tally->seats[seat].battery_used_mv;
    EXPECT_EQ(page->tally->seats[seat], expected[seat]) << int{seat};
    all.deaths += expected[seat].deaths;
    all.damage_dealt += expected[seat].damage_dealt;
    all.checkpoints[0] = all.checkpoints[0] ? all.checkpoints[0] : expected[seat].checkpoints[0];
  }
  EXPECT_TRUE(all.deaths > 0 && all.damage_dealt > 0 && all.checkpoints[0]) << "too dull a match";
  EXPECT_EQ(page->at_cursor[series_number(gauge_number("lives"), 5)],
            recording.history.latest().robots[5].lives);
  EXPECT_EQ(page->whole, nullptr);
}

TEST_F(MeasuredMatch, LiveAndReplayAndTheFileHaveTheSameSamples) {
  start(true);
  Playback live(*session, 1);
  // It is first asked when the start has left memory, and then follows.
  live.advance(7min);
  std::shared_ptr<const MeasurePage> followed;
  for (int step = 0; step < 200; ++step) {
    live.advance(700ms);
    followed = answer(live, {.series = true, .tally = true});
  }
  const std::string live_table = table_of(session->history());
  const BoardTime cursor = live.snapshot()->time;
  session->close();

  const Recording recording = open_recording(file);
  Playback replay(recording, "", 1);
  replay.apply(command::Seek{cursor});
  const auto page = answer(replay, {.series = true, .tally = true});
  EXPECT_EQ(*page->tally, *followed->tally);
  std::size_t samples = 0;
  for (std::size_t number = 0; number < series_count(); ++number) {
    const TimedValues points = known_points(page->whole->series[number], {-1s});
    EXPECT_EQ(points, known_points(followed->whole->series[number], {-1s})) << number;
    samples += points.size();
  }
  EXPECT_GT(samples, 1000);
  EXPECT_TRUE(table_of(recording.history) == live_table);
  EXPECT_EQ(std::ranges::count(live_table, '\n'), 1 + samples);
}

TEST_F(MeasuredMatch, ASeekGivesTheTallyOfStraightPlayAndDetailTheSamePoints) {
  const Recording recording = recorded(50min);
  const History& history = recording.history;
  ASSERT_GT(history.seek_places().size(), Bookmarks::most);
  std::map<BoardTime, MatchTally> straight;
  HistoryReader reader;
  int unlimited = 10'000;
  for (std::size_t place = 1; place < history.seek_places().size(); place += 11) {
    for (const BoardTime offset : {-1us, 0us, 7'000'000us}) {
      const BoardTime time = history.seek_places()[place].time + offset;
      reader.read_on(history, time, unlimited);
      straight[time] = reader.tally();
    }
  }
  EXPECT_GT(reader.tally().number, 1);
  Playback playback(recording, "", 1);
  Random random(1, Concern::test);
  for (int seek = 0; seek < 40; ++seek) {
    const auto& [time, tally] =
        *std::next(straight.begin(), random.below(static_cast<int>(straight.size())));
    playback.apply(command::Seek{time});
    const Period near{time, time + 30s};
    const auto page = answer(playback, {.series = seek > 9, .detail = near, .tally = true});
    ASSERT_EQ(*page->tally, tally) << time.count();
    for (std::size_t number = 0; page->whole && number < series_count(); ++number) {
      ASSERT_EQ(known_points(page->detail->series[number], near),
                known_points(page->whole->series[number], near));
    }
  }
}

TEST_F(MeasuredMatch, APartOfTheTableBeginsWithTheValuesThatHold) {
  const Recording recording = recorded(3min);
  const std::string whole = table_of(recording.history);
  const std::string part = table_of(recording.history, {100s, 130s});
  const Robot robot = recording.history.state_at(100s).robots[1];
  EXPECT_THAT(part, testing::ContainsRegex(fmt::format(
                        "\n100.000000,1,[0-9],[1-5]?,2,Blue,damage,{},points,\n", robot.damage)));
  EXPECT_THAT(part, testing::ContainsRegex(",Red,move_time,[0-9]\\.[0-9]{3},s,forward\n"));
  EXPECT_THAT(part, testing::ContainsRegex(",,,traffic,[0-9]+\\.[0-9],messages/s,\n"));
  std::string within;
  std::istringstream rows(whole.substr(whole.find('\n') + 1));
  for (std::string row; std::getline(rows, row);) {
    EXPECT_EQ(std::ranges::count(row, ','), 9) << row;
    within += std::stod(row) >= 100 && std::stod(row) < 130 ? row + '\n' : "";
  }
  EXPECT_TRUE(!within.empty() && part.ends_with(within));
}

TEST_F(MeasuredMatch, ADamagedRecordingLosesOnlyTheSamplesOfItsHole) {
  const Recording whole = recorded(3min);
  const std::vector<SeekPlace> places = whole.history.seek_places();
  const Recording damaged = load_recording(
      folder.write("damaged.mcap",
                   folder.read("match.mcap").replace(places[4].record_start + 100, 900, 900, 'x')));
  const auto move_times = [](const Recording& recording) {
    Playback playback(recording, "", 1);
    return answer(playback, {.series = true})
        ->whole->series[series_number(gauge_number("move_time"), 0)];
  };
  EXPECT_THAT(known_points(move_times(damaged)),
              testing::IsSubsetOf(known_points(move_times(whole))));
  const TimedValues after = known_points(move_times(whole), {places[5].time});
  EXPECT_FALSE(after.empty());
  EXPECT_EQ(known_points(move_times(damaged), {places[5].time}), after);
}

TEST_F(MeasuredMatch, AnOrderToSaveIsCarriedOutOnceOrSaysWhyNot) {
  start(true);
  Playback live(*session, 1);
  live.advance(4min);
  const auto save = [&](int number, SaveOrder::Kind kind, const char* name) {
    return answer(live, {.save = SaveOrder{number, kind, folder.path(name)}})->save->problem;
  };
  EXPECT_EQ(save(1, SaveOrder::Kind::measurements, "ü.csv"), "");
  EXPECT_TRUE(folder.read("ü.csv") == table_of(session->history()));
  folder.write("ü.csv", "changed");
  save(1, SaveOrder::Kind::measurements, "ü.csv");
  EXPECT_EQ(folder.read("ü.csv"), "changed");
  EXPECT_EQ(save(2, SaveOrder::Kind::event_log, "log.txt"), "");
  EXPECT_EQ(folder.read("log.txt"), log_text(session->history().log()));
  EXPECT_THAT(save(3, SaveOrder::Kind::measurements, "none/a.csv"),
              testing::HasSubstr("cannot write"));
}

}  // namespace
}  // namespace rally
