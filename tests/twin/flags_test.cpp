// Registering flags, from a hand on the twin's switches to every host.
#include <gmock/gmock.h>

#include "../support/scratch_folder.hpp"
#include "bare_table.hpp"
#include "host/session/playback.hpp"
#include "matches.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using Step = FlagRegistrationState::Step;
using Points = std::vector<Point>;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAreArray;

const Points stored_course{{4, 7}, {4, 2}};  // of the board `sprint`

TEST(FlagSwitches, ReportTheirFieldsOnceEachInEveryRotation) {
  for (const Direction top : all_directions) {
    Board board = Board::plain(6, 3);
    const Points sockets{{3, 0}, {4, 2}, {5, 2}, {4, 1}};
    board.tile({1, 0})->top = top;
    for (const Point at : sockets) {
      board.field(at)->socket = true;
    }
    BareTable table(lay_out(board, 1, 0, 1));
    table.ask(AskSwitches{});
    EXPECT_FALSE(table.world.set_flag({3, 1}, true)) << "it has no socket";
    for (const Point at : sockets) {
      const Points before = *table.state().flags;
      ASSERT_TRUE(table.world.set_flag(at, true));
      table.run_for(30ms);
      EXPECT_EQ(table.state().flags, before) << "it is still bouncing";
      table.run_for(100ms);
    }
    EXPECT_EQ(table.state().flags, sockets);
    EXPECT_EQ(table.world.tabletop().flags(), sockets);

    // A flag that is only jiggled keeps its place in the order.
    table.world.set_flag(sockets[0], false);
    table.world.set_flag(sockets[0], true);
    table.run_for(200ms);
    EXPECT_EQ(table.state().flags, sockets);
  }
}

TEST(FlagSwitches, ContactsFollowTheFlags) {
  ContactWatch watch({.tiles = {TilePlan{}}});
  const std::array<TruePose, 1> on_the_corner{{{30, 70}}};
  Mishaps mishaps;
  for (const bool plugged : {false, true, false}) {
    watch.set_flag({1, 1}, plugged);
    watch.check(0, on_the_corner, mishaps);
  }
  EXPECT_EQ(mishaps.flag_contacts, 1);
}

TEST(CheckpointNumbers, ChangeNothingBeforeTheLastAndAreRefusedOutOfOrderOrInAMatch) {
  BareTable table(lay_out(load_board("sprint"), 1, 0, 1));
  table.ask(CheckpointNumber{{0, 8}, 1});
  table.run_for(1s);
  EXPECT_EQ(table.state().board->checkpoints(), stored_course);
  EXPECT_THROW(table.ask(CheckpointNumber{{8, 8}, 3, true}), std::runtime_error);
  EXPECT_THROW(table.ask(CheckpointNumber{{0, 8}, 2, true}), std::runtime_error);
  EXPECT_THROW(table.ask(CheckpointNumber{{20, 8}, 2, true}), std::runtime_error);
  table.ask(Progress{Phase::running, 1});
  EXPECT_THROW(table.ask(CheckpointNumber{{8, 8}, 2, true}), std::runtime_error);
  EXPECT_EQ(table.state().board->checkpoints(), stored_course);
}

class Flags : public testing::Test {
 protected:
  void open(SessionSpec spec) {
    twin_of(spec).other_hosts = 1;
    spec.keeps_history = true;
    twin = open_session(spec);
    playback.emplace(*twin.session, 1);
    playback->skip_to_race();
  }

  void open_idle(const Board& board = load_board("sprint")) {
    twin = open_session({.board = TwinSpec{board, {}, 1, 1}, .keeps_history = true});
    playback.emplace(*twin.session, 1);
    run_until(*twin.session, [&] { return twin.session->client().knows_board(); });
  }

  void open_before_match(SessionSpec spec = match_on(load_board("sprint"), 1)) {
    spec.register_flags = FlagChoice::by_player;
    open(spec);
  }

  void send(const Command& command) {
    playback->apply(command);
    playback->advance(2s);
    shown = *playback->snapshot();
  }

  void set_flags(const Points& fields, bool plugged) {
    for (const Point at : fields) {
      send(command::SetFlag{at, plugged});
    }
  }

  [[nodiscard]] std::string headline() const {
    return instruction_for(shown.flag_registration).headline;
  }

  void run_guest(const std::function<bool()>& done) {
    run_until(*twin.session, [&] {
      Bytes bytes;
      twin.world->read(1, bytes);
      guest.receive(bytes, twin.session->now());
      Outbox outbox;
      guest.poll(twin.session->now(), outbox);
      twin.world->write(1, outbox.bytes);
      return done();
    });
  }

  ScratchFolder folder;
  OpenSession twin;
  std::optional<Playback> playback;
  Snapshot shown;
  Client guest{nullptr};
};

TEST_F(Flags, AreNumberedAsTheyComeAndTheMatchIsRacedOnThem) {
  SessionSpec spec = match_on(load_board("sprint"), 1);
  spec.record_file = folder.path("flags.mcap");
  open_before_match(spec);
  send(command::ConfirmFlags{});
  EXPECT_EQ(headline(), "Pull out all flags");
  EXPECT_THAT(shown.flag_registration.to_pull, UnorderedElementsAreArray(stored_course));
  set_flags(stored_course, false);
  EXPECT_EQ(headline(), "Plug in flag 1");
  EXPECT_FALSE(shown.flag_registration.can_confirm());
  set_flags({{2, 4}, {0, 8}}, true);
  set_flags({{0, 8}}, false);
  EXPECT_EQ(headline(), "Plug in flag 2, or confirm");
  set_flags({{4, 7}, {6, 4}}, true);
  const Points course{{2, 4}, {4, 7}, {6, 4}};
  EXPECT_EQ(shown.state.board->checkpoints(), course);
  EXPECT_EQ(twin.session->client().state().board->checkpoints(), stored_course);

  send(command::ConfirmFlags{});
  EXPECT_FALSE(shown.flag_registration.running());
  run_until(*twin.session, [&] { return twin.session->client().finished(); });
  const BoardState& end = twin.session->client().state();
  ASSERT_TRUE(end.progress.winner);
  EXPECT_EQ(end.robots[*end.progress.winner].checkpoints, 3);
  EXPECT_EQ(twin.session->faults()->contacts, 0);
  EXPECT_EQ(end.progress.digest,
            play_out(match_on(load_board("sprint").with_course(course), 1)).progress.digest);

  run_guest([&] { return guest.knows_board(); });
  EXPECT_TRUE(*guest.state().board == *end.board);
  twin.session->close();
  EXPECT_TRUE(*load_recording(spec.record_file).history.latest().board == *end.board);
}

TEST_F(Flags, OneThatIsPulledFromTheMiddleLeavesItsNumberOpen) {
  open_before_match();
  set_flags(stored_course, false);
  set_flags({{2, 4}, {0, 8}, {6, 4}}, true);
  set_flags({{0, 8}}, false);
  EXPECT_EQ(headline(), "Plug flag 2 in again");
  EXPECT_FALSE(shown.flag_registration.can_confirm());
  set_flags({{8, 8}}, true);
  EXPECT_EQ(shown.state.board->checkpoints(), (Points{{2, 4}, {8, 8}, {6, 4}}));
}

TEST_F(Flags, ANinthMustBePulledAgain) {
  const Board board = load_board("foundry");
  open_before_match(match_on(board, 1));
  set_flags(board.checkpoints(), false);
  Points sockets = board.sockets();
  ASSERT_EQ(sockets.size(), 9U);
  set_flags(sockets, true);
  EXPECT_THAT(shown.flag_registration.to_pull, ElementsAre(sockets.back()));
  EXPECT_FALSE(shown.flag_registration.can_confirm());
  set_flags({sockets.back()}, false);
  send(command::ConfirmFlags{});
  sockets.pop_back();
  EXPECT_EQ(twin.session->client().state().board->checkpoints(), sockets);
}

TEST_F(Flags, CancelKeepsTheOldCourseAndTheHandPutsItsFlagsBack) {
  open_idle();
  send(command::RegisterFlags{});
  EXPECT_FALSE(shown.can_register_flags || shown.can_test_drive);
  set_flags(stored_course, false);
  set_flags({{2, 4}}, true);
  send(command::CancelFlags{});
  EXPECT_TRUE(shown.can_register_flags);
  EXPECT_EQ(shown.state.board->checkpoints(), stored_course);
  EXPECT_THAT(twin.world->tabletop().flags(), UnorderedElementsAreArray(stored_course));
  run_guest([&] { return guest.knows_board(); });
  EXPECT_EQ(guest.state().board->checkpoints(), stored_course);
}

TEST_F(Flags, AWatcherThatMissedTheNewsCatchesUp) {
  open_idle();
  run_guest([&] { return guest.knows_board(); });
  send(command::RegisterFlags{});
  set_flags(stored_course, false);
  set_flags({{2, 4}}, true);
  send(command::ConfirmFlags{});
  Bytes missed;
  twin.world->read(1, missed);
  run_guest([&] { return guest.state().gaps > 0 && guest.knows_board(); });
  EXPECT_THAT(guest.state().board->checkpoints(), ElementsAre(Point{2, 4}));
}

TEST_F(Flags, AreRefusedDuringAMatchOfThisHostOrAnother) {
  open(match_on(load_board("sprint"), 1));
  send(command::RegisterFlags{});
  EXPECT_FALSE(shown.flag_registration.running() || shown.can_register_flags);
  EXPECT_THAT(shown.flag_registration.problem, HasSubstr("only between matches"));
  send(command::CancelFlags{});
  EXPECT_THAT(shown.flag_registration.problem, IsEmpty());

  guest.flags().before_match(FlagChoice::by_player);
  EXPECT_THAT([&] { run_guest([&] { return guest.flags().state().step == Step::pulling; }); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("only between matches")));
}

TEST_F(Flags, LeaveTheLastResultAsItWasAndLetTheTwinRestWhileThePlayerThinks) {
  open(match_on(load_board("sprint"), 1));
  run_until(*twin.session, [&] { return twin.session->client().finished(); });
  send(command::RegisterFlags{});
  set_flags(stored_course, false);
  set_flags({{2, 4}}, true);
  EXPECT_EQ(shown.state.checkpoints_to_win(), 2);
  playback->advance(10s);
  EXPECT_TRUE(playback->at_rest());
  send(command::ConfirmFlags{});
  EXPECT_THAT(shown.state.board->checkpoints(), ElementsAre(Point{2, 4}));
  EXPECT_EQ(shown.state.checkpoints_to_win(), 2);
}

TEST_F(Flags, CanBeSetAfterAMatchWhoseMasterHasGone) {
  open_idle();
  for (const MasterRequest& request :
       {MasterRequest(RegisterAll{}), MasterRequest(Progress{Phase::running, 1})}) {
    Packet packet = encode(parking_address, request);
    packet.id = packet.type;
    Outbox outbox;
    outbox.send(packet);
    twin.world->write(0, outbox.bytes);
    twin.session->run_until(twin.session->now() + 11s);
  }
  ASSERT_EQ(twin.session->client().state().progress.phase, Phase::running);
  guest.flags().before_match(FlagChoice::by_player);
  run_guest([&] { return guest.flags().state().awaits_player(); });
  EXPECT_EQ(guest.state().progress.phase, Phase::no_match);
}

TEST_F(Flags, NeedSockets) {
  open_idle(Board::plain(3, 3));
  send(command::RegisterFlags{});
  EXPECT_THAT(shown.flag_registration.problem, HasSubstr("has 0 flag sockets"));
}

TEST_F(Flags, AreAskedForByThemselvesOnlyOnABoardWithoutACourse) {
  for (const bool has_course : {true, false}) {
    open_idle(load_board("sprint").with_course(has_course ? stored_course : Points{}));
    twin.session->client().flags().before_match(FlagChoice::if_missing);
    send(command::SetPaused{false});
    twin.session->run_until(twin.session->now() + 2s);
    EXPECT_EQ(twin.session->client().flags().state().step,
              has_course ? Step::none : Step::plugging);
  }
}

TEST(FlagHand, PlugsInTheBoardsCourseOverLossyWiresAndTheMatchIsTheSame) {
  SessionSpec spec = match_on(load_board("staircase"), 2);
  const Summary plain = play_out(spec);
  spec.register_flags = FlagChoice::by_twin;
  twin_of(spec).settings.faults.link_loss = 0.1;
  const auto session = open_session(spec).session;
  run_until(*session, [&] { return session->client().finished(); });
  EXPECT_EQ(session->client().state().flags, twin_of(spec).board.checkpoints());
  EXPECT_EQ(session->summary().progress, plain.progress);
}

}  // namespace
}  // namespace rally
