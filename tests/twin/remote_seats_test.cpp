// Remote seats: programs on bare sockets, and a person's viewer.
#include <gmock/gmock.h>

#include <thread>

#include "../support/refusal.hpp"
#include "../support/scratch_folder.hpp"
#include "host/agents/agent_hall.hpp"
#include "host/agents/remote_seat.hpp"
#include "host/files/json_value.hpp"
#include "host/recording/mcap_reader.hpp"
#include "host/recording/saved_rounds.hpp"
#include "host/telemetry/names.hpp"
#include "matches.hpp"
#include "test_socket.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using Standing = AgentReport::Standing;

class BarePlayer {
 public:
  BarePlayer(std::uint16_t port, const std::string& first_line)
      : socket_(TestSocket::connected_to(port)) {
    say(first_line);
  }

  void say(const std::string& line) const { socket_.write(Bytes(line.begin(), line.end())); }

  // Skips all others. Empty if the connection ends first.
  std::string next(const std::string& type) {
    for (;;) {
      const auto end = std::ranges::find(heard_, '\n');
      if (end == heard_.end()) {
        if (!socket_.read(heard_)) {
          return {};
        }
        continue;
      }
      std::string line(heard_.begin(), end);
      heard_.erase(heard_.begin(), end + 1);
      if (JsonValue::parse(line).member("type").text() == type) {
        return line;
      }
    }
  }

 private:
  TestSocket socket_;
  Bytes heard_;
};

Choices any_program(const OwnSeat& view) {
  Random random(1, Concern::test);
  return filled_at_random(view.draft, *view.turn, random);
}

class RemoteSeats : public testing::Test {
 protected:
  RemoteSeats() {
    spec.match->seats[0] = remote_seat;
    spec.match->round_limit = 1;
    spec.match->answer_limit = 60s;
    spec.record_file = folder.path("match.mcap");
    spec.waits_for_agents = false;
  }

  void open() {
    master = open_session(spec).session;
    const AgentPage page = master->agents()->page();
    address = parse_network_address(page.address);
    token = page.seats.front().token;
    EXPECT_TRUE(page.loopback);
  }

  void run_until(const std::function<bool()>& done) {
    rally::run_until(*master, [&] {
      std::this_thread::sleep_for(master->agents()->awaited() ? 100us : 0us);
      return done();
    });
  }

  [[nodiscard]] const BoardState& state() const { return master->client().state(); }
  [[nodiscard]] AgentReport report() const { return master->agents()->report(0); }

  ScratchFolder folder;
  SessionSpec spec = match_on(load_board("sprint"), 5, 2);
  std::unique_ptr<Session> master;
  NetworkAddress address;
  std::string token;
};

TEST_F(RemoteSeats, OnlyItsTokenOpensASeat) {
  spec.match->seats[1] = agent_seat;
  spec.match->details = {{}, {.command = {"true"}}};
  open();
  EXPECT_EQ(token.size(), 32);
  for (const std::string& wrong : {std::string(), token.substr(1), token + "0"}) {
    BarePlayer caller(address.port, join_line({wrong}));
    EXPECT_THAT(caller.next("error"),
                HasSubstr(wrong.empty() ? "of your seat" : "no seat of this match has that token"));
    EXPECT_EQ(caller.next("welcome"), "");
  }
  const std::string join = join_line({token});
  EXPECT_THAT(BarePlayer(address.port, join.substr(0, join.size() - 1)).next("error"),
              HasSubstr("end each line with a newline"));
  EXPECT_THAT(BarePlayer(address.port, "{\"type\": \"vote\"}\n").next("error"),
              HasSubstr("the first line must be"));
  EXPECT_THAT(refusal_of([&] { RemoteSeat(address, "wrong", ""); }), HasSubstr("that token"));
  const Relay without_seats(NetworkAddress{});
  EXPECT_THAT(refusal_of([&] { RemoteSeat(without_seats.address(), token, ""); }),
              HasSubstr("has no remote seats"));
  EXPECT_EQ(report().standing, Standing::vacant);
}

TEST_F(RemoteSeats, AProgramThatJoinsAgainHasItsTurnAndDraftBackAndNoTokenIsRecorded) {
  open();
  BarePlayer first(address.port, join_line({token, "First"}));
  run_until(
      [&] { return state().progress.phase == Phase::programming && master->agents()->awaited(); });
  const OwnSeat dealt = read_turn(JsonValue::parse(first.next("turn")), {});
  const Choices program = any_program(dealt);
  first.say(choices_line("draft", 1, program) + "my token is " + token + "\n");
  EXPECT_THAT(first.next("error"), HasSubstr("my token is ..."));

  BarePlayer second(address.port, join_line({token, "Second"}));
  EXPECT_THAT(first.next("error"), HasSubstr("replaced"));
  const OwnSeat again = read_turn(JsonValue::parse(second.next("turn")), {});
  EXPECT_TRUE(again.turn == dealt.turn && again.draft == program);
  second.say(choices_line("program", 1, program) + choices_line("program", 1, {}));
  EXPECT_THAT(second.next("error"), HasSubstr("turn 1 is over"));
  run_until([&] { return master->client().finished(); });
  EXPECT_NE(second.next("result"), "");
  EXPECT_EQ(state().programs[0], program.program);
  EXPECT_EQ(player_name(state().lineup, 0), "Second");
  master->close();
  std::string recorded = folder.read("match.mcap");  // for what is not compressed
  McapReader(spec.record_file).visit([&](const McapMessage& message) {
    recorded.append(message.data.begin(), message.data.end());
  });
  EXPECT_TRUE(recorded.find("my token is ...") != std::string::npos);
  EXPECT_TRUE(recorded.find(token) == std::string::npos);
}

TEST_F(RemoteSeats, ABotStandsInOnceTheWaitIsOver) {
  open();
  master->run_until(60s);
  EXPECT_EQ(state().progress.phase, Phase::starting);
  EXPECT_TRUE(state().lineup.attendance.open.has(0));
  master->client().act(0, seat_action::StartNow{});
  run_until([&] { return master->client().finished(); });
  EXPECT_EQ(state().progress.digest, [&] {
    spec = match_on(load_board("sprint"), 5, 2);
    spec.match->round_limit = 1;
    return play_out(spec).progress.digest;
  }());
}

TEST_F(RemoteSeats, APersonPlaysARoundFromAViewerAtTheirOwnPaceAndVotes) {
  spec.match->answer_limit = 1ms;
  open();
  const auto viewer =
      open_session({.board = RemoteSpec{.address = address, .token = token, .name = "Guest"},
                    .records_by_default = false})
          .session;
  RemoteSeat& seat = *viewer->remote_seat();
  const auto both_until = [&](const std::function<bool()>& done) {
    run_until([&] {
      viewer->step(viewer->now());
      return done();
    });
  };
  both_until([&] { return seat.own_seats().at(0).turn.has_value(); });
  EXPECT_TRUE(master->client().own_seats().empty());
  std::this_thread::sleep_for(10ms);
  const Choices program = any_program(seat.own_seats().at(0));
  seat.act(0, seat_action::Confirm{1, program});
  const BoardState& mirrored = viewer->client().state();
  both_until([&] { return seat.own_seats().at(0).may_vote && viewer->client().finished(); });
  EXPECT_EQ(mirrored.programs[0], program.program);
  EXPECT_EQ(mirrored.progress, state().progress);
  EXPECT_EQ(player_name(mirrored.lineup, 0), "Guest");
  EXPECT_EQ(error_counts_text(report().errors), "");

  seat.act(0, seat_action::Vote{true});
  both_until([&] { return seat.own_seats().at(0).turn.has_value(); });
  const BarePlayer usurper(address.port, join_line({token}));
  both_until([&] { return seat.own_seats().empty(); });
  EXPECT_THAT(viewer->notice(), HasSubstr("another connection has taken this seat"));
}

TEST_F(RemoteSeats, ABotTakesOverFromAPersonWhoQuitsOrIsCutOff) {
  for (const bool quits : {true, false}) {
    AgentHallOptions options{AgentHallOptions::Waiting::never};
    options.limits.absence = quits ? 1h : 5ms;
    spec.match->agents = std::make_shared<AgentHall>(*spec.match, options);
    open();
    {
      std::optional<RemoteSeat> seat;
      std::optional<BarePlayer> cut_off;
      if (quits) {
        seat.emplace(address, token, "");
      } else {
        cut_off.emplace(address.port, join_line({token, "", true}));
      }
      run_until([&] { return state().progress.phase == Phase::programming; });
    }
    run_until([&] { return master->client().finished(); });
    master.reset();
    EXPECT_EQ(load_rounds(spec.record_file).rounds.at(0).decisions.size(), 2);
  }
}

}  // namespace
}  // namespace rally
