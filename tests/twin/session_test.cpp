#include "../support/refusal.hpp"
#include "../support/scratch_folder.hpp"
#include "firmware/protocol/messages.hpp"
#include "guest.hpp"
#include "host/match/game_master.hpp"
#include "host/session/playback.hpp"
#include "host/telemetry/motion_estimate.hpp"
#include "matches.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

class TwoHosts : public testing::Test {
 protected:
  TwoHosts() {
    SessionSpec spec = match_on(load_board("foundry"), 4);
    twin_of(spec).other_hosts = 1;
    open = open_session(spec);
  }

  void run(Guest& guest, const std::function<bool()>& done) const {
    while (!done()) {
      open.session->run_until(open.session->now() + 20ms);
      guest.exchange(*open.world);
      ASSERT_LT(open.session->now(), 1h);
    }
  }

  [[nodiscard]] const BoardState& masters() const { return open.session->client().state(); }

  OpenSession open;
};

TEST_F(TwoHosts, AWatcherJoinsInMidMatchAndEndsWithTheSameGame) {
  open.session->run_until(100s);
  ASSERT_EQ(masters().progress.phase, Phase::running);
  Guest guest;
  run(guest, [&] { return guest.client.finished(); });
  const BoardState& seen = guest.client.state();
  EXPECT_TRUE(*seen.board == *masters().board);
  EXPECT_EQ(seen.progress, masters().progress);
  EXPECT_EQ(seen.robots, masters().robots);
  EXPECT_EQ(seen.digest_mismatches + seen.gaps, 0);
}

TEST_F(TwoHosts, AWatcherCountsAGapAndHealsIt) {
  Guest guest;
  run(guest, [&] { return open.session->now() > 60s; });
  guest.plugged = false;
  run(guest, [&] { return open.session->now() > 70s; });
  guest.plugged = true;
  run(guest, [&] { return guest.client.finished(); });
  EXPECT_EQ(guest.client.state().gaps, 1);
  EXPECT_EQ(guest.client.state().digest_mismatches, 0);
  EXPECT_EQ(guest.client.state().robots, masters().robots);
}

TEST_F(TwoHosts, AWatcherNoticesMessagesThatDoNotAddUpToTheDigest) {
  Guest guest;
  run(guest, [&] { return guest.client.finished(); });
  Tracker honest;
  Tracker misled;
  honest.feed(guest.heard, {}, [&](const Packet& packet) {
    Packet changed = packet;
    if (auto report = decode<Report>(packet); report && report->cause == Cause::laser) {
      report->robot.damage = 0;
      changed.payload = encode(packet.target, *report).payload;
    }
    misled.feed(encode_serial(changed).view(), {});
  });
  EXPECT_EQ(honest.state().digest_mismatches, 0);
  EXPECT_GT(misled.state().digest_mismatches, 0);
}

TEST_F(TwoHosts, ASecondMasterIsRefusedUntilTheMatchIsOver) {
  const MatchSettings rematch{{"planner", "random"}, 8};
  open.session->run_until(60s);
  Guest early{Client(std::make_unique<GameMaster>(rematch))};
  EXPECT_THROW(run(early, [] { return false; }), std::runtime_error);

  Guest idle{.plugged = false};
  run(idle, [&] { return open.session->client().finished(); });
  Guest next{Client(std::make_unique<GameMaster>(rematch))};
  run(next, [&] { return next.client.finished(); });
  SessionSpec alone = match_on(load_board("foundry"), 8);
  alone.match = rematch;
  EXPECT_EQ(next.client.state().progress, play_out(alone).progress);
  EXPECT_EQ(open.session->faults()->contacts, 0);
}

TEST_F(TwoHosts, AWatcherNoticesThatTheLastMessageIsMissing) {
  Guest guest;
  run(guest, [&] { return winner_of(masters().robots, 3).has_value(); });
  guest.plugged = false;
  run(guest, [&] { return open.session->client().finished(); });
  const BoardTime plugged_at = open.session->now() + 1s;
  run(guest, [&] { return open.session->now() > plugged_at; });
  guest.plugged = true;
  run(guest, [&] { return guest.client.finished(); });
  EXPECT_EQ(guest.client.state().progress, masters().progress);
  EXPECT_FALSE(guest.client.unanswered(open.session->now() + 5s));
  EXPECT_TRUE(guest.client.unanswered(open.session->now() + 11s));
}

TEST_F(TwoHosts, AWatcherFindsARestartedBoardAndItsNewFloor) {
  Guest guest;
  run(guest, [&] { return guest.client.knows_board(); });
  const BoardTime later = open.session->now() + 20s;
  Board relaid = load_board("foundry");
  relaid.field({0, 11})->floor = Floor::oil;
  open = open_session({TwinSpec{relaid, {}, 2, 1}});
  open.session->run_until(later);
  run(guest, [&] {
    return guest.client.knows_board() &&
           guest.client.state().board->field({0, 11})->floor == Floor::oil;
  });
  EXPECT_EQ(guest.client.state().progress.phase, Phase::no_match);
}

TEST_F(TwoHosts, AnotherMasterTakesOverFromOneThatHasGone) {
  open.session->run_until(60s);
  open.world->run_until(open.world->now_us() + 60'000'000);
  Guest next{Client(std::make_unique<GameMaster>(MatchSettings{{"planner"}, 8}))};
  EXPECT_TRUE(next.client.match_pending());
  while (!next.client.finished() && open.world->now_us() < 3'600'000'000) {
    open.world->run_until(open.world->now_us() + 20'000);
    next.exchange(*open.world);
  }
  EXPECT_FALSE(next.client.match_pending());
  EXPECT_EQ(next.client.state().progress.winner, 0);
  EXPECT_EQ(open.session->faults()->contacts, 0);
}

TEST(Sessions, PlayOnWithRobotsThatCannotSettleWhenSwitchedOn) {
  SessionSpec spec = match_on(load_board("sprint"), 1, 2);
  spec.match->round_limit = 1;
  spec.parameters.emplace().set(Parameter::light_threshold, 1000);
  const auto session = open_session(spec).session;
  run_until(*session, [&] {
    EXPECT_EQ(session->silence(), "");
    return session->client().finished() || testing::Test::HasFailure();
  });
}

TEST(Recordings, ReplayToTheSameStateAndSeekAsIfPlayedThrough) {
  const ScratchFolder folder;
  SessionSpec spec = match_on(load_board("foundry"), 3);
  spec.record_file = folder.path("match.mcap");
  const Summary played = play_out(spec);
  const Recording recording = load_recording(spec.record_file);
  const History& history = recording.history;
  EXPECT_EQ(summary_json(summary_of(history.latest(), history.end(), recording.faults)),
            summary_json(played));
  EXPECT_EQ(recording.facts.at("seed"), "3");
  EXPECT_EQ(recording.damage, "");

  History::Position straight;
  History::Position jumping;
  Random random(1, Concern::test);
  for (BoardTime time{}; time < history.end(); time += 900ms) {
    history.seek(straight, time);
    history.seek(jumping, history.end() * random.below(100) / 100);
    history.seek(jumping, time);
    const BoardState& a = straight.tracker.state();
    const BoardState& b = jumping.tracker.state();
    ASSERT_TRUE(a.progress == b.progress && a.robots == b.robots && a.programs == b.programs);
    ASSERT_TRUE(a.table[0].trip == b.table[0].trip && a.table[0].trail == b.table[0].trail);
  }

  const auto time_of = [&](const char* text) {
    return parse_time(text, *history.marks(), history.end());
  };
  const Progress then = history.state_at(time_of("r2.3")).progress;
  EXPECT_EQ(then.round, 2);
  EXPECT_EQ(then.registers_done, 2);
  EXPECT_EQ(history.state_at(time_of("r2")).progress.phase, Phase::programming);
  EXPECT_EQ(time_of("1.5"), 1500ms);
  for (const char* bad : {"r99.1", "r1.6", "r", "r1.", "-1", "1e9", "nan", "1,5", ""}) {
    EXPECT_NE(refusal_of([&] { time_of(bad); }), "(accepted)") << bad;
  }
}

TEST(PlayerWhoLooksBack, StillSeesTheTimer) {
  SessionSpec spec = match_on(load_board("sprint"), 1, 2);
  spec.match->seats[0] = human_seat;
  spec.match->timer = true;
  spec.keeps_history = true;
  const auto session = open_session(spec).session;
  Playback playback(*session, 1);
  playback.skip_to_race();
  playback.advance(5s);
  playback.apply(command::Seek{});
  const int seconds = session->client().state().lineup.attendance.timer_s;
  ASSERT_GT(seconds, 0);
  EXPECT_EQ(playback.snapshot()->state.lineup.attendance.timer_s, seconds);
}

class TwinPlayback : public testing::Test {
 protected:
  TwinPlayback() {
    SessionSpec spec = match_on(load_board("foundry"), 1);
    spec.keeps_history = true;
    open = open_session(spec);
    playback.emplace(*open.session, 1);
    playback->skip_to_race();
  }

  std::shared_ptr<const Snapshot> after(std::chrono::microseconds elapsed) {
    playback->advance(elapsed);
    return playback->snapshot();
  }

  OpenSession open;
  std::optional<Playback> playback;
};

TEST_F(TwinPlayback, BeginsWithTheRaceAndObeysPauseSpeedAndSeek) {
  const auto start = after(0s);
  EXPECT_EQ(start->state.progress.phase, Phase::running);
  playback->apply(command::SetSpeed{4});
  const auto later = after(2s);
  EXPECT_EQ(later->time - start->time, 8s);
  playback->apply(command::SetPaused{true});
  EXPECT_TRUE(playback->at_rest());
  EXPECT_EQ(after(5s)->timeline.end, later->timeline.end);
  playback->apply(command::Seek{start->time});
  const auto back = after(0s);
  EXPECT_EQ(back->state.robots, start->state.robots);
  EXPECT_EQ(back->poses[0].y_mm, start->poses[0].y_mm);
}

TEST_F(TwinPlayback, ADraggedSliderReachesTheRunningRobots) {
  for (int value = 700; value >= 600; value -= 10) {
    playback->apply(command::SetParameter{std::nullopt, Parameter::step_rate, value});
    after(16ms);
  }
  playback->apply(command::SetParameter{1, Parameter::aim_span, 120});
  const RobotTuning pending = after(0s)->tuning[1];
  EXPECT_EQ(pending.wanted[Parameter::aim_span], 120);
  EXPECT_NE(pending.confirmed[Parameter::aim_span], 120);
  const auto later = after(30s);
  for (const Seat seat : Seats{0b1111}) {
    const Parameters& in_robot = open.world->parameters_in(seat);
    EXPECT_EQ(in_robot[Parameter::step_rate], 600);
    EXPECT_EQ(in_robot[Parameter::aim_span] == 120, seat == 1);
    EXPECT_EQ(later->tuning[seat].confirmed, in_robot);
    EXPECT_EQ(later->tuning[seat].wanted, in_robot);
  }
}

TEST_F(TwinPlayback, ShowsPathsOnlyOfPublicProgramsAndTheyComeTrue) {
  const auto start = after(0s);
  std::shared_ptr<const Snapshot> now = start;
  while (now->state.progress.registers_done < registers_per_round) {
    now = after(10ms);
  }
  for (const Seat seat : seats_with(now->state.robots, Presence::playing)) {
    ASSERT_FALSE(start->paths_ahead[seat].empty());
    EXPECT_EQ(start->paths_ahead[seat].back().at, now->state.robots[seat].at);
  }
  while (now->state.progress.phase != Phase::programming) {
    now = after(1ms);
  }
  EXPECT_EQ(now->state.programs, Programs{});
  for (const auto& path : now->paths_ahead) {
    EXPECT_TRUE(path.empty());
  }
}

TEST_F(TwinPlayback, EstimatedPosesStayNearTheTrueOnes) {
  std::vector<double> errors_mm;
  while (!playback->at_rest()) {
    const auto now = after(100ms);
    for (const Seat seat : Seats{0b1111}) {
      if (now->state.table[seat].trip) {
        const Pose guess = estimate_pose(now->state.table[seat], now->time);
        errors_mm.push_back(
            std::hypot(guess.x_mm - now->poses[seat].x_mm, guess.y_mm - now->poses[seat].y_mm));
      }
    }
  }
  std::sort(errors_mm.begin(), errors_mm.end());
  EXPECT_LT(errors_mm[errors_mm.size() * 95 / 100], field_mm / 4);
}

}  // namespace
}  // namespace rally
