// One fault at a time, and what the hosts are told of it.
#include <set>

#include "host/telemetry/log_wording.hpp"
#include "tests/twin/fault_storm.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using Kind = LogLine::Kind;

// Four rounds of the foundry, and the same without faults.
class Faulty : public testing::Test {
 protected:
  void SetUp() override {
    spec_.match->round_limit = 4;
    spec_.keeps_history = true;
    const auto sound = open_session(spec_).session;
    run_until(*sound, [&] { return sound->client().finished(); });
    sound_ = sound->summary();
    sound_log_ = sound->history().log();
    open_ = open_session(spec_);
  }

  Session& session() const { return *open_.session; }
  const BoardState& state() const { return session().client().state(); }
  void inject(const Fault& fault) const { ASSERT_TRUE(session().probe()->inject(fault)); }
  void run_for(BoardTime time) const { run_to(session(), session().now() + time); }
  void finish() const { expect_end_as(open_, sound_); }

  void run_to_round(int round) const {
    run_until(session(), [&] {
      return state().progress.round == round && state().progress.registers_done == 2;
    });
  }

  void set_wires_of(TilePoint tile, bool cut) const {
    for (const Direction side : all_directions) {
      session().probe()->inject(fault::CutWire{{tile, side}, cut});
    }
  }

  TilePoint far_tile() const {
    return std::ranges::max(board_.tile_points(), {}, [this](TilePoint tile) {
      return std::abs(tile.x - board_.parking.x) + std::abs(tile.y - board_.parking.y);
    });
  }

  std::string log() const { return log_text(session().history().log(), {}, session().now() + 1s); }

  SideInfo side_of(TilePoint tile, Direction side) const {
    const auto links = std::ranges::find(state().links, tile, &TileLinks::tile);
    return links == state().links.end() ? SideInfo{} : links->sides[index(side)];
  }

  // What the rules did, in any order.
  static std::multiset<std::string> events_of(const EventLog& log) {
    std::multiset<std::string> events;
    for (std::size_t place = 0; place < log.size(); ++place) {
      if (log[place].kind < Kind::lost) {
        events.insert(line_text(log, log[place]));
      }
    }
    return events;
  }

  Board board_ = load_board("foundry");
  SessionSpec spec_ = match_on(board_, 5);
  Summary sound_;
  EventLog sound_log_;
  OpenSession open_;
};

TEST_F(Faulty, ACutWireIsRoutedRoundAndUsedAgainOnceMended) {
  session().client().links().want(true);
  run_to_round(1);
  const TileLinks before = *std::ranges::find(state().links, far_tile(), &TileLinks::tile);
  const WireEdge wire{far_tile(), *before.parent};
  inject(fault::CutWire{wire});
  run_for(10s);
  EXPECT_EQ(side_of(wire.tile, wire.side).state, SideState::cut);
  EXPECT_GT(side_of(wire.tile.towards(wire.side), opposite(wire.side)).counts.repeats, 60);
  EXPECT_FALSE(state().mesh.paused());
  EXPECT_EQ(session().probe()->faults_in_force().cut_wires.size(), 1);
  run_to_round(3);
  inject(fault::CutWire{wire, false});
  run_for(5s);
  EXPECT_EQ(side_of(wire.tile, wire.side).state, SideState::tile);
  finish();
  EXPECT_NE(log().find(" is cut"), std::string::npos);
  EXPECT_NE(log().find(" works again"), std::string::npos);
}

// In the set-up, neighbours greet each other at the same moment.
TEST_F(Faulty, WithoutFaultsPlayHardlyEverRepeatsAFrame) {
  const auto counted = [this] {
    std::pair<int, int> frames_and_repeats;
    for (const TileLinks& links : state().links) {
      for (const SideInfo& side : links.sides) {
        frames_and_repeats.first += side.counts.frames;
        frames_and_repeats.second += side.counts.repeats;
      }
    }
    return frames_and_repeats;
  };
  session().client().links().want(true);
  run_to_round(1);
  const auto [frames_before, repeats_before] = counted();
  run_to_round(3);
  const auto [frames, repeats] = counted();
  EXPECT_LT(1000 * (repeats - repeats_before), frames - frames_before);
}

TEST_F(Faulty, TilesThatRestartAreRestoredAndNothingIsToldTwice) {
  run_to_round(1);
  const std::vector<TilePoint> tiles = board_.tile_points();
  for (std::size_t number = 0; !session().client().finished(); ++number) {
    inject(fault::RestartTile{tiles[number % tiles.size()]});
    run_for(3100ms);
  }
  finish();
  ASSERT_EQ(state().gaps, 0) << "the host is on the parking tile, and misses no news";
  EXPECT_EQ(events_of(session().history().log()), events_of(sound_log_));
  EXPECT_NE(log().find(tiles_text({tiles[1]}) + " has restarted"), std::string::npos);
}

TEST_F(Faulty, TheMatchPausesForATileOutOfReachAndNamesIt) {
  run_to_round(2);
  session().client().links().want(true);
  set_wires_of(far_tile(), true);
  run_for(15s);
  const Progress paused_at = state().progress;
  run_for(2min);
  EXPECT_EQ(state().progress, paused_at);
  EXPECT_EQ(state().mesh.missing, std::vector{far_tile()});
  EXPECT_NE(pause_text(state().mesh).find("cannot reach " + tiles_text({far_tile()})),
            std::string::npos);
  EXPECT_EQ(state().board->tile_points(), board_.tile_points());
  set_wires_of(far_tile(), false);
  run_for(2s);
  EXPECT_EQ(pause_text(state().mesh), "");
  finish();
}

TEST_F(Faulty, AHostBeyondTheCutIsToldSoByItsOwnTile) {
  twin_of(spec_).other_hosts = 4;
  open_ = open_session(spec_);
  run_to_round(1);
  const WireEdge plug = session().probe()->faults_in_force().host_interfaces[4];
  ASSERT_NE(plug.tile, board_.parking);
  set_wires_of(plug.tile, true);
  inject(fault::CutWire{plug, false});
  Client watcher(nullptr);
  const auto watch_for = [&](BoardTime time) {
    for (const BoardTime end = session().now() + time; session().now() < end; run_for(20ms)) {
      Outbox outbox;
      Bytes bytes;
      watcher.poll(session().now(), outbox);
      open_.world->write(4, outbox.bytes);
      open_.world->read(4, bytes);
      watcher.receive(bytes, session().now());
    }
  };
  watch_for(5s);
  EXPECT_TRUE(watcher.state().mesh.cut_off);
  set_wires_of(plug.tile, false);
  watch_for(8s);
  EXPECT_TRUE(watcher.knows_board() && !watcher.state().mesh.paused());
  finish();
}

TEST_F(Faulty, ARoundIsPlayedAgainAfterTheBoardHasRestarted) {
  run_to_round(1);
  BoardTime restarted_at{};
  for (const Fault& restart :
       {Fault(fault::RestartBoard{}), Fault(fault::RestartTile{board_.parking})}) {
    run_to_round(state().progress.round + 1);
    const int round = state().progress.round;
    restarted_at = session().now();
    inject(restart);
    run_until(session(), [this] { return state().progress.phase == Phase::starting; });
    EXPECT_NE(session().notice().find("the board has restarted"), std::string::npos);
    run_until(session(), [this] { return state().progress.phase == Phase::running; });
    EXPECT_EQ(state().progress.round, round);
    EXPECT_EQ(session().notice(), "");
  }
  finish();
  const std::string text = log();
  const std::size_t restarted = text.find("The board has restarted");
  ASSERT_NE(restarted, std::string::npos);
  EXPECT_EQ(text.find("Start of the match", restarted), std::string::npos);
  EXPECT_GT(parse_time("r3.1", *session().history().marks(), session().now()), restarted_at);
}

TEST_F(Faulty, ARestartDropsARulingThatWaitsAndKeepsTheEarlierOnes) {
  Client& master = session().client();
  const auto rulings = [this] {
    return std::ranges::count(*session().history().marks(), Mark::Kind::ruling, &Mark::kind);
  };
  run_to_round(2);
  master.rule(RobotCorrection{.seat = 0, .lives = 7});
  run_until(session(), [&] { return state().robots[0].lives == 7; });
  master.hold(true);
  run_for(20s);
  master.rule(RobotCorrection{.seat = 1, .lives = 6});
  run_for(1s);
  ASSERT_EQ(master.referee_state().waiting.size(), 1);
  inject(fault::RestartBoard{});
  run_until(session(), [this] { return state().progress.phase == Phase::starting; });
  EXPECT_EQ(master.referee_state().latest_refusal, "The board restarted first");
  EXPECT_FALSE(master.referee_state().may_rule);
  run_to_round(3);
  EXPECT_EQ(rulings(), 2) << "the first, and its repeat";
  EXPECT_GE(state().robots[0].lives, 6);
  EXPECT_LE(state().robots[1].lives, 3);
}

TEST_F(Faulty, ARobotsRestartIsLogged) {
  run_to_round(1);
  EXPECT_EQ(log().find("robot has restarted"), std::string::npos);
  inject(fault::RestartRobot{2});
  finish();
  EXPECT_NE(log().find("Green's robot has restarted"), std::string::npos);
}

TEST_F(Faulty, TheRestBetweenLoopingMatchesIsNoSilence) {
  spec_.match->round_limit = 1;
  spec_.match->loop = true;
  open_ = open_session(spec_);
  run_until(session(), [this] { return state().progress.phase == Phase::finished; });
  while (state().progress.phase == Phase::finished) {
    session().step(session().now() + 1ms);
    ASSERT_EQ(session().silence(), "");
  }
}

TEST_F(Faulty, AMendedWireIsFoundAlthoughBothItsEndsHaveRestarted) {
  run_to_round(2);
  const Direction side = *std::ranges::find_if(all_directions, [this](Direction towards) {
    return board_.tile(board_.parking.towards(towards)) != nullptr;
  });
  inject(fault::CutWire{{board_.parking, side}});
  for (const TilePoint tile : {board_.parking.towards(side), board_.parking}) {
    run_for(10s);
    inject(fault::RestartTile{tile});
  }
  run_for(10s);
  inject(fault::CutWire{{board_.parking, side}, false});
  finish();
}

TEST_F(Faulty, AMasterWaitsForTilesThatARestartedBoardLacks) {
  run_to_round(2);
  set_wires_of(far_tile(), true);
  inject(fault::RestartBoard{});
  run_for(2min);
  EXPECT_EQ(state().progress.phase, Phase::no_match);
  EXPECT_NE(session().notice().find("lacks " + tiles_text({far_tile()})), std::string::npos);
  set_wires_of(far_tile(), false);
  finish();
}

TEST_F(Faulty, ARegisteredCourseOutlivesRestarts) {
  std::vector<Point> course = board_.checkpoints();
  std::ranges::reverse(course);
  spec_.register_flags = FlagChoice::by_player;
  const auto register_course = [&] {
    open_ = open_session(spec_);
    const auto awaits = [this] { return session().client().flags().state().awaits_player(); };
    for (const bool plugged : {false, true}) {
      for (const Point flag : course) {
        run_until(session(), awaits);
        session().set_flag(flag, plugged);
        run_for(1s);
      }
    }
    session().client().flags().confirm();
  };
  register_course();
  run_until(session(), [this] { return session().client().finished(); });
  ASSERT_NE(session().summary().progress.digest, sound_.progress.digest);
  sound_ = session().summary();
  register_course();
  run_to_round(1);
  inject(fault::RestartBoard{});
  run_to_round(2);
  for (const Point flag : course) {
    inject(fault::RestartTile{tile_of(flag)});
  }
  finish();
  EXPECT_EQ(state().board->checkpoints(), course);
}

TEST_F(Faulty, PeopleAreNotAskedTwiceForARoundThatIsPlayedAgain) {
  spec_.match->seats[0] = "human";
  open_ = open_session(spec_);
  const auto turn = [this] { return session().client().own_seats().at(0).turn; };
  run_until(session(), [&] { return turn().has_value(); });
  Choices choices = session().client().own_seats()[0].draft;
  for (int number = 0; number < registers_per_round; ++number) {
    choices.program[number] = {turn()->hand[8 - number]};
  }
  session().client().act(0, seat_action::Confirm{1, choices});
  run_to_round(1);
  const Progress before = state().progress;
  inject(fault::RestartBoard{});
  run_until(session(), [this] { return state().progress.phase == Phase::starting; });
  run_to_round(1);
  EXPECT_EQ(state().progress, before);
  EXPECT_EQ(state().programs[0], choices.program);
}

TEST_F(Faulty, ARobotThatStopsBetweenFieldsIsAskedForByHand) {
  run_to_round(1);
  run_until(session(),
            [this] { return state().table[0].trip && state().table[0].trip->motion.fields > 0; });
  run_for(800ms);
  inject(fault::RestartRobot{0});
  ASSERT_FALSE(open_.world->tabletop().standing_on(0));
  run_for(19s);
  EXPECT_TRUE(state().table[0].lost);
  finish();
}

TEST_F(Faulty, ARobotMayBeCarriedOffWhileItsHeadingIsFound) {
  run_to_round(1);
  session().client().hold(true);
  run_for(10s);
  const Point home = state().table[0].at;
  const Point elsewhere = field_of(far_tile(), 4);
  ASSERT_TRUE(open_.world->swap_battery(0, 1, elsewhere));
  run_for(700ms);
  open_.world->tabletop().carry(0, home, 1);
  run_for(15s);
  EXPECT_FALSE(state().table[0].lost);
  EXPECT_EQ(state().table[0].heading, open_.world->tabletop().chassis(0).heading());
  EXPECT_EQ(open_.world->tabletop().leds(elsewhere) & centre_led, 0);
  session().client().hold(false);
  finish();
}

TEST_F(Faulty, ALowBatteryIsReportedAndPlaysOn) {
  run_to_round(1);
  inject(fault::DrainBattery{1});
  finish();
  EXPECT_TRUE(state().table[1].status.battery.low());
  EXPECT_FALSE(state().table[0].status.battery.low());
}

TEST_F(Faulty, EveryKindOfSpoiledFrameShowsOnTheWiresAndChangesNothing) {
  using Fate = FrameOnWire::Fate;
  Probe& probe = *session().probe();
  run_to_round(1);
  EXPECT_TRUE(probe.frames_on_wires().empty());
  probe.watch_wires(true);
  inject(fault::SetWireNoise{{0.1, 0.1, 0.2}});
  inject(fault::SetLightNoise{{0.1, 0.1, 0.2}});
  inject(fault::SetCollisions{0.5});
  std::set<Fate> fates;
  for (int second = 0; second < 20; ++second) {
    run_for(1s);
    for (const FrameOnWire& frame : probe.frames_on_wires()) {
      fates.insert(frame.fate);
    }
  }
  EXPECT_EQ(fates,
            (std::set{Fate::arrived, Fate::lost, Fate::corrupt, Fate::duplicated, Fate::collided}));
  finish();
}

TEST_F(Faulty, WhatDoesNotExistCannotFail) {
  Probe& probe = *session().probe();
  EXPECT_FALSE(probe.inject(fault::RestartTile{{20, 20}}));
  EXPECT_FALSE(probe.inject(fault::CutWire{{{20, 20}}}));
  EXPECT_FALSE(probe.inject(fault::RestartRobot{7}));
  EXPECT_FALSE(probe.inject(fault::RestartHostInterface{1}));
  EXPECT_FALSE(probe.inject(fault::DrainBattery{0, 101}));
  EXPECT_FALSE(probe.inject(fault::SetWireNoise{{std::nan("")}}));
}

// In the set-up, in a trip, and in the recovery from each kind of fault.
TEST_F(Faulty, EveryClockMayWrapAtAnyTime) {
  const FaultPlan plan{{60s, fault::RestartTile{far_tile()}},
                       {70s, fault::CutWire{{far_tile(), Direction::west}}},
                       {80s, fault::RestartRobot{0}},
                       {120s, fault::RestartBoard{}}};
  for (const BoardTime wrap :
       {2ms, 300ms, 1500ms, 30'000ms, 60'050ms, 72'000ms, 82'000ms, 121'000ms, 123'000ms}) {
    SCOPED_TRACE(wrap.count());
    twin_of(spec_).settings.clocks_wrap_at_us = wrap.count();
    play_with_faults(spec_, plan, sound_);
  }
}

}  // namespace
}  // namespace rally
