#include <gmock/gmock.h>

#include "../support/refusal.hpp"
#include "firmware/protocol/messages.hpp"
#include "host/telemetry/names.hpp"
#include "secrets.hpp"
#include "shared_table.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

Progress on_one_pc(MatchSettings match) {
  std::ranges::replace(match.seats, std::string(client_seat), std::string("planner"));
  SessionSpec spec = match_on(load_board("sprint"), match.seed);
  spec.match = match;
  return play_out(spec).progress;
}

class SeveralPcs : public testing::Test {
 protected:
  void until_dealt(const Client& client) {
    table.run_until([&] { return open_seat(client).has_value(); });
  }

  void until_running(const Client& client) {
    table.run_until([&] { return client.state().progress.phase == Phase::running; });
  }

  std::string failure_within(BoardTime time) {
    try {
      table.run_for(time);
    } catch (const std::runtime_error& error) {
      return error.what();
    }
    return "(none)";
  }

  // Plays the one round of such a match, with a person on each PC.
  void until_the_vote(Client& master, Client& client) {
    for (Client* pc : {&master, &client}) {
      until_dealt(*pc);
      confirm_anything(*pc);
    }
    table.run_until([&] { return client.own_seats()[0].may_vote; });
    table.run_for(1s);
  }

  SharedTable table{load_board("sprint"), 4};
};

TEST(FourPcs, PlayTheMatchOfOnePcOverLossyWires) {
  const MatchSettings match{.seats = {"planner", "client", "client", "client", "client"},
                            .seed = 5,
                            .starting_options = 3};
  SharedTable table(load_board("sprint"), 5, {.link_loss = 0.05});
  const Client& early = table.join(1, {"planner", "planner"});
  table.run_for(30s);
  EXPECT_THAT(table.session(1).notice(), HasSubstr("waiting for a master"));
  const Client& master = table.lead(0, match);
  table.run_for(30s);
  EXPECT_EQ(master.state().progress.phase, Phase::starting);
  EXPECT_EQ(master.state().lineup.attendance.open, Seats{0b11000});
  const Client& second = table.join(2, {"planner"}, Joining::if_led);
  const Client& third = table.join(3, {"planner"}, Joining::if_led);
  table.run_until([&] {
    EXPECT_FALSE(master.state().lineup.attendance.away.any());
    return master.finished() && early.finished() && second.finished() && third.finished();
  });
  const Progress expected = on_one_pc(match);
  for (const Client* pc : {&master, &early, &second, &third}) {
    EXPECT_EQ(pc->state().progress, expected);
    EXPECT_EQ(pc->state().digest_mismatches, 0);
  }
  EXPECT_EQ(early.state().gaps, 0);
}

TEST(RandomBotsOnAClient, UseEveryKindOfChoiceAndAreNeverStoodInFor) {
  MatchSettings match{.seats = {8, "client"}, .seed = 2, .round_limit = 12, .starting_options = 3};
  SharedTable table(load_board("refinery"), 8, {.link_loss = 0.05});
  const Client& master = table.lead(0, match);
  table.join(1, {8, "random"});
  table.run_until([&] {
    EXPECT_FALSE(master.state().lineup.attendance.away.any());
    return master.finished();
  });
  EXPECT_THAT(table.told_to(0), testing::Not(HasSubstr("stands in")));
}

TEST_F(SeveralPcs, TheFirstIsMasterAndOneWithoutASeatIsToldWhatToDo) {
  const Client& first = table.join(0, {"human"}, Joining::if_led);
  until_dealt(first);
  EXPECT_TRUE(first.role().has_led());
  table.join(1, {"human"}, Joining::if_led);
  EXPECT_THAT(failure_within(20s), HasSubstr("has no seat free; watch it"));
}

TEST_F(SeveralPcs, OneThatAsksForTooManySeatsGetsNone) {
  const Client& master = table.lead(0, {{"planner", "client"}});
  table.join(1, {"human", "human"});
  EXPECT_THAT(failure_within(60s), HasSubstr("seats for 1 more and not for 2"));
  EXPECT_EQ(master.state().lineup.attendance.open, Seats{0b10});
  EXPECT_THAT(refusal_of([&] { table.join(2, {"client"}); }), HasSubstr("only the master"));
}

TEST_F(SeveralPcs, OfTwoThatStartTogetherOneLeads) {
  const Client& one = table.join(0, {"human"}, Joining::if_led);
  const Client& other = table.join(1, {"human"}, Joining::if_led);
  EXPECT_THAT(failure_within(60s), HasSubstr("has no seat free"));
  EXPECT_NE(one.role().has_led(), other.role().has_led());
}

TEST_F(SeveralPcs, BotsStandInAfterTheWaitAndALatePcPlaysFromTheNextDeal) {
  Client& master = table.lead(0, {.seats = {"human", "client"}, .wait = 5s});
  until_dealt(master);
  Client& late = table.start(1, {.match = MatchSettings{.seats = {"human"}, .names = {"Écrou"}},
                                 .joining = Joining::if_led});
  table.run_for(10s);
  EXPECT_EQ(player_name(master.state().lineup, 1), "Écrou");
  EXPECT_FALSE(open_seat(late));
  confirm_anything(master);
  until_dealt(late);
  EXPECT_EQ(open_seat(late)->turn->round, 2);
}

TEST_F(SeveralPcs, APersonOnAnyPcCanEndTheWait) {
  const Client& master = table.lead(0, {{"planner", "client", "client"}});
  Client& client = table.join(1, {"human"});
  table.run_for(2min);
  ASSERT_EQ(master.state().progress.phase, Phase::starting);
  client.act(1, seat_action::StartNow{});
  until_dealt(client);
  EXPECT_EQ(master.state().lineup.attendance.away, Seats{0b100});
}

TEST_F(SeveralPcs, ABotTakesOverAtOnceFromOneThatQuitsAndLaterFromOneThatIsSilent) {
  const Client& master = table.lead(0, {{"client", "client"}});
  table.join(1, {"human"});
  table.run_for(30s);
  until_dealt(table.join(2, {"human"}));
  table.quit(1);
  table.crash(2);
  table.run_for(1s);
  EXPECT_EQ(master.state().lineup.attendance.away, Seats{0b01});
  table.run_for(7s);
  EXPECT_EQ(master.state().progress.phase, Phase::programming);
  table.run_until([&] { return master.finished(); });
  EXPECT_EQ(master.state().progress, on_one_pc({{"client", "client"}}));
}

TEST_F(SeveralPcs, OneThatCrashedGetsItsSeatHandAndDraftBackAndNoOtherDoes) {
  Client& master = table.lead(0, {{"human", "client"}});
  Client& client = table.join(1, {"human"});
  until_dealt(client);
  OwnSeat before = *open_seat(client);
  before.draft.program[2] = {before.turn->hand.back()};
  client.act(1, seat_action::Draft{1, before.draft});
  table.run_for(1s);
  table.crash(1);
  table.run_for(30s);
  EXPECT_EQ(master.state().lineup.attendance.away, Seats{0b10});
  table.join(2, {"human"});
  EXPECT_THAT(failure_within(20s), HasSubstr("no seat free"));
  table.crash(2);

  Client& again = table.join(1, {"human"}, Joining::if_led);
  until_dealt(again);
  EXPECT_EQ(open_seat(again)->turn, before.turn);
  EXPECT_EQ(open_seat(again)->draft, before.draft);
  const Choices choices = confirm_anything(again);
  confirm_anything(master);
  until_running(master);
  EXPECT_EQ(master.state().programs[1], choices.program);
  EXPECT_FALSE(master.state().lineup.attendance.away.any());
}

TEST_F(SeveralPcs, TheTimerFillsUpAClientsDraft) {
  const Client& master = table.lead(0, {.seats = {"planner", "client"}, .timer = true});
  Client& client = table.join(1, {"human"});
  until_dealt(client);
  const BoardTime dealt_at = table.now();
  OwnSeat seat = *open_seat(client);
  seat.draft.program[3] = {seat.turn->hand.back()};
  client.act(1, seat_action::Draft{1, seat.draft});
  table.run_for(10s);
  EXPECT_NEAR(client.state().lineup.attendance.timer_s, 20, 1);
  until_running(master);
  EXPECT_NEAR((table.now() - dealt_at) / 1s, 30, 1);
  EXPECT_EQ(master.state().programs[1][3], seat.draft.program[3]);
  table.run_for(1s);
  EXPECT_FALSE(client.own_seats()[0].turn);
}

TEST_F(SeveralPcs, AClientRecompilesAndStepsAway) {
  MatchSettings match{.seats = {"client"}, .starting_options = 3};
  while (!starting_state(load_board("sprint"), match).robots[0].options.holds(Option::recompile)) {
    ++match.seed;
  }
  const Client& master = table.lead(0, match);
  Client& client = table.join(1, {"human"});
  until_dealt(client);
  const std::vector<Card> first = open_seat(client)->turn->hand;
  client.act(0, seat_action::Recompile{1});
  table.run_until([&] { return open_seat(client)->turn->recompiled; });
  EXPECT_NE(open_seat(client)->turn->hand, first);
  client.act(0, seat_action::SetAway{});
  until_running(master);
  EXPECT_EQ(master.state().lineup.attendance.away, Seats{0b1});
}

TEST_F(SeveralPcs, ItTakesEveryPcToPlayAgain) {
  Client& master = table.lead(0, {.seats = {"human", "client"}, .round_limit = 1});
  Client& client = table.join(1, {"human"});
  until_the_vote(master, client);
  master.act(0, seat_action::Vote{true});
  table.lead(2, {{"planner"}});
  EXPECT_THAT(failure_within(20s), HasSubstr("another host is leading"));
  table.crash(2);
  EXPECT_FALSE(client.finished());
  client.act(1, seat_action::Vote{true});

  until_the_vote(master, client);
  EXPECT_FALSE(master.finished()) << "the old vote has counted again";
  client.act(1, seat_action::Vote{false});
  table.run_until([&] { return master.finished() && client.finished(); });
}

TEST_F(SeveralPcs, TheMasterTakesNeitherAnothersSeatNorCardsThatWereNotDealt) {
  const Client& master = table.lead(0, {{"client", "client"}});
  const Client& honest = table.join(1, {"human"});
  table.run_for(30s);
  const Client& other = table.join(2, {"human"});
  until_dealt(honest);
  until_dealt(other);
  Address master_address;
  Tracker().feed(table.received_by(0), {}, [&](const Packet& in) { master_address = in.target; });
  OwnSeat forged = *open_seat(honest);
  Random random(1, Concern::test);
  forged.draft = filled_at_random(forged.draft, *forged.turn, random);
  forged.confirmed = true;
  const auto ready_after = [&](int host, Seat seat) {
    Outbox outbox;
    forged.seat = seat;
    send_draft(outbox, master_address, forged, 1);
    table.send_from(host, outbox);
    table.run_for(2s);
    return master.state().lineup.attendance.ready;
  };
  EXPECT_EQ(ready_after(2, 0), Seats{});
  EXPECT_EQ(ready_after(2, 1), Seats{});
  EXPECT_EQ(ready_after(1, 0), Seats{0b1});
}

TEST_F(SeveralPcs, NoSecretReachesAWatcherOrARival) {
  const MatchSettings match{
      .seats = {"human", "client", "client"}, .seed = 0x9d2c5680a7f31b4eU, .round_limit = 3};
  const Client& watcher = table.start(3, {});
  Client& master = table.lead(0, match);
  Client& one = table.join(1, {"human"});
  table.run_for(30s);
  Client& rival = table.join(2, {"human"});
  for (int round = 1; round <= match.round_limit; ++round) {
    table.run_until([&] { return open_seat(master).has_value(); });
    table.run_for(2s);
    for (Client* pc : {&master, &one, &rival}) {
      EXPECT_EQ(watcher.state().programs, Programs{}) << "before all have confirmed";
      if (open_seat(*pc)) {
        confirm_anything(*pc);
        table.run_for(2s);
      }
    }
  }
  table.run_until([&] { return watcher.finished(); });
  expect_no_secrets(table.received_by(3), {}, match.seed);
  expect_no_secrets(table.received_by(1), {0b010}, match.seed);
  expect_no_secrets(table.received_by(2), {0b100}, match.seed);
}

TEST_F(SeveralPcs, AWatcherOnTheInterfaceOfACrashedClientHearsNoHand) {
  const Client& master = table.lead(0, {{"planner", "client"}});
  until_dealt(table.join(1, {"human"}));
  table.crash(1);
  table.run_for(200ms);
  table.start(1, {});
  until_running(master);
  expect_no_secrets(table.received_by(1), {}, ~std::uint64_t{0x1234'5678'1234'5678});
}

TEST_F(SeveralPcs, AWatcherAndAClientFollowALoopIntoItsNextMatch) {
  const Client& master =
      table.lead(0, {.seats = {"planner", "client"}, .round_limit = 1, .loop = true});
  const Client& client = table.join(1, {"planner"});
  const Client& watcher = table.start(2, {});
  table.run_until([&] { return watcher.finished(); });
  const Progress first = watcher.state().progress;
  table.run_for(5s);
  EXPECT_FALSE(client.finished());
  until_running(watcher);
  table.run_until([&] { return watcher.finished(); });
  EXPECT_NE(watcher.state().progress.digest, first.digest);
  EXPECT_EQ(watcher.state().digest_mismatches + watcher.state().gaps, 0);
  EXPECT_FALSE(master.state().lineup.attendance.away.any());
}

}  // namespace
}  // namespace rally
