// Remote viewers, on loopback sockets that each test opens.
#include <gmock/gmock.h>

#include <thread>

#include "../support/refusal.hpp"
#include "firmware/protocol/messages.hpp"
#include "host/network/remote_link.hpp"
#include "host/network/retelling.hpp"
#include "host/session/playback.hpp"
#include "host/telemetry/news.hpp"
#include "same_picture.hpp"
#include "secrets.hpp"
#include "shared_table.hpp"
#include "test_socket.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

void eventually(const std::function<bool()>& condition) {
  for (auto waited = 0ms; !condition(); ++waited) {
    ASSERT_LT(waited, 30s);
    std::this_thread::sleep_for(1ms);
  }
}

void follow(Session& viewer, const std::function<bool(const BoardState&)>& done) {
  for (const BoardTime limit = viewer.now() + 30s; !done(viewer.client().state());) {
    ASSERT_LT(viewer.now(), limit);
    viewer.step(viewer.now() + 20ms);
  }
}

class Remote : public testing::Test {
 protected:
  void start_match(const std::string& board, std::uint64_t seed, int seats = 4) {
    spec = match_on(load_board(board), seed, seats);
    spec.keeps_history = true;
    spec.relay = relay;
    host = open_session(spec).session;
    spec.relay.reset();
  }

  const BoardState& truth() { return host->client().state(); }

  void play_until_round(int round) {
    run_until(*host, [&] { return truth().progress.round == round && truth().table[0].trip; });
  }

  void finish_match() {
    run_until(*host, [&] { return host->client().finished(); });
  }

  std::unique_ptr<Session> join() {
    return open_session({.board = RemoteSpec{relay->address()},
                         .keeps_history = true,
                         .records_by_default = false})
        .session;
  }

  void catch_up(Session& viewer) {
    follow(viewer, [&](const BoardState& state) {
      return state.current && state.board && *state.board == *truth().board &&
             state.progress == truth().progress;
    });
  }

  TestSocket call() { return TestSocket::connected_to(relay->address().port); }

  std::shared_ptr<Relay> relay = std::make_shared<Relay>(NetworkAddress{});
  SessionSpec spec;
  std::unique_ptr<Session> host;
};

TEST(NetworkAddresses, AreLoopbackUnlessTheyNameAHost) {
  EXPECT_EQ(parse_network_address("7420").text(), "127.0.0.1:7420");
  EXPECT_EQ(parse_network_address(":0").text(), "127.0.0.1:0");
  EXPECT_EQ(parse_network_address("table.example:1").host, "table.example");
  EXPECT_EQ(parse_network_address("[::1]:9").host, "::1");
  for (const char* bad : {"", ":", "table", "table:", "65536", "-1", "::1:9", "[]:9", "7 "}) {
    EXPECT_THAT(refusal_of([&] { parse_network_address(bad); }), HasSubstr("is no address"));
  }
}

TEST(Retelling, GivesThePictureOfAnyMomentOnAnyBoard) {
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    const auto session = open_session(random_match(seed)).session;
    const Client& client = session->client();
    run_until(*session, [&] { return client.knows_board() && client.state().table[0].found; });
    session->client().parameters().set(0, Parameter::steps_per_field, 777);
    while (!client.finished() && !testing::Test::HasFailure()) {
      Tracker tracker;
      std::uint8_t count = 0;
      for (Packet packet : retell(client.state())) {
        packet.id = has_running_count(packet) ? ++count : 0;
        tracker.feed(encode_serial(packet).view(), {});
      }
      expect_same_picture(tracker.state(), client.state());
      session->run_until(session->now() + 17s);
    }
  }
}

TEST_F(Remote, ViewersJoinAtAnyTimeAndEndWithTheDigest) {
  EXPECT_TRUE(relay->is_loopback());
  const auto early = join();
  start_match("atoll", 3);
  play_until_round(3);
  const auto late = join();
  catch_up(*late);
  expect_same_picture(late->client().state(), truth());
  finish_match();
  for (Session* viewer : {early.get(), late.get()}) {
    catch_up(*viewer);
    EXPECT_TRUE(viewer->client().finished());
    EXPECT_EQ(viewer->summary().robots, truth().robots);
    EXPECT_EQ(viewer->client().state().digest_mismatches, 0);
  }
  EXPECT_EQ(truth().progress, play_out(spec).progress);
}

TEST_F(Remote, AViewerIsOfferedNoControlAndNothingItSendsArrives) {
  host = open_session({.board = TwinSpec{load_board("sprint")}, .relay = relay}).session;
  host->run_until(60s);
  const auto viewer = join();
  catch_up(*viewer);
  const auto snapshot = Playback(*viewer, 1).snapshot();
  EXPECT_TRUE(snapshot->remote);
  EXPECT_FALSE(snapshot->tunable || snapshot->can_test_drive || snapshot->can_register_flags);

  const TestSocket meddler = call();
  eventually([&] { return relay->viewers() == 2; });
  Outbox orders;
  orders.send(encode(parking_address, Hold{true}));
  orders.send(encode(parking_address, RegisterAll{}));
  orders.send(encode(parking_address, Ping{}));
  meddler.write(orders.bytes);
  Tracker tracker;
  for (bool answered = false; !answered;) {
    Bytes bytes;
    ASSERT_TRUE(meddler.read(bytes));
    tracker.feed(bytes, {},
                 [&](const Packet& packet) { answered |= decode<Pong>(packet).has_value(); });
  }
  host->run_until(70s);
  EXPECT_FALSE(truth().held);
}

TEST_F(Remote, OneThatNeverReadsIsDroppedAndHoldsNobodyUp) {
  relay = std::make_shared<Relay>(NetworkAddress{}, RelayLimits{.unsent_bytes = 50'000});
  const TestSocket sleeper = call();
  eventually([&] { return relay->viewers() == 1; });
  // The sockets alone hold most of a match.
  for (std::uint64_t seed = 1; seed <= 10 && relay->viewers() > 0; ++seed) {
    start_match("refinery", seed, 8);
    finish_match();
  }
  eventually([&] { return relay->viewers() == 0; });
  const auto viewer = join();
  catch_up(*viewer);
}

TEST_F(Remote, ThoseThatSendGarbageOrFloodAreDropped) {
  start_match("sprint", 2);
  play_until_round(1);
  const auto viewer = join();
  Random random(1, Concern::test);
  Bytes noise(2000);
  std::ranges::generate(noise, [&] { return random.below(256); });
  Outbox flood;
  for (int time = 0; time < 2000; ++time) {
    flood.send(encode(parking_address, Watch{}));
  }
  for (const Bytes& rudeness : {noise, Bytes(20'000, 'x'), flood.bytes}) {
    const TestSocket rude = call();
    eventually([&] { return relay->viewers() == 2; });
    rude.write(rudeness);
    eventually([&] { return relay->viewers() == 1; });
  }
  finish_match();
  catch_up(*viewer);
}

TEST_F(Remote, OneTooManyIsToldSoAndGetsInLater) {
  relay = std::make_shared<Relay>(NetworkAddress{}, RelayLimits{.viewers = 1});
  auto first = join();
  EXPECT_THAT(refusal_of([&] { join(); }), HasSubstr("has all the viewers"));
  first.reset();
  eventually([&] { return relay->viewers() == 0; });
  EXPECT_NO_THROW(join());
}

TEST_F(Remote, AViewerReconnectsAndSeesTheBoardThatIsThereThen) {
  start_match("sprint", 2);
  play_until_round(1);
  const auto viewer = join();
  catch_up(*viewer);
  const NetworkAddress address = relay->address();
  host.reset();
  std::jthread leaving([gone = std::move(relay)]() mutable { gone.reset(); });
  follow(*viewer, [](const auto& state) { return state.line() == LineStatus::disconnected; });
  EXPECT_THAT(viewer->line_trouble(), HasSubstr(address.text()));
  leaving.join();

  relay = std::make_shared<Relay>(address);
  Board relaid = load_board("sprint");
  relaid.field({0, 8})->floor = Floor::oil;
  host = open_session({.board = TwinSpec{relaid}, .relay = relay}).session;
  host->run_until(60s);
  catch_up(*viewer);
  expect_same_picture(viewer->client().state(), truth());
}

TEST_F(Remote, AViewerFollowsTheHostIntoItsNextSession) {
  start_match("sprint", 2);
  play_until_round(1);
  const auto viewer = join();
  catch_up(*viewer);
  auto before = std::move(host);
  start_match("foundry", 3);
  play_until_round(2);
  before.reset();
  catch_up(*viewer);
  expect_same_picture(viewer->client().state(), truth());
}

TEST_F(Remote, AViewerIsToldThatTheHostsOwnLineIsDown) {
  SharedTable table(load_board("sprint"), 2);
  const Client& watcher = table.start(1, {.tap = Relay::tap(relay)});
  table.run_until([&] { return watcher.knows_board(); });
  const auto viewer = join();
  follow(*viewer, [](const auto& state) { return state.current; });
  table.unplug(1, true);
  table.run_for(1s);
  follow(*viewer, [](const auto& state) { return state.line() == LineStatus::unplugged; });
  EXPECT_THAT(viewer->line_trouble(), HasSubstr("lost its own line"));
  table.unplug(1, false);
  table.run_for(10s);
  follow(*viewer, [](const auto& state) { return state.current; });
}

TEST(WrongAddresses, AreExplained) {
  const TestSocket service = TestSocket::bound();
  const NetworkAddress address{.port = service.port()};
  EXPECT_THAT(refusal_of([&] { connect_to_relay(address); }),
              HasSubstr("runs there with --listen"));
  service.listen();
  EXPECT_THAT(refusal_of([&] { Relay{address}; }), HasSubstr("another program listens"));
  std::jthread greeter([&] {
    const std::string_view banner = "220 ready\r\n";
    service.accept().write(Bytes(banner.begin(), banner.end()));
  });
  EXPECT_THAT(refusal_of([&] { connect_to_relay(address, 20s); }), HasSubstr("is not rallytwin"));
  greeter.join();
  EXPECT_THAT(refusal_of([&] { connect_to_relay(address, 50ms); }), HasSubstr("does not answer"));
}

TEST_F(Remote, NoSecretReachesAViewerOfTheMasterOrOfAClient) {
  const MatchSettings match{
      .seats = {"human", "client"}, .seed = 0x9d2c5680a7f31b4eU, .round_limit = 3};
  std::array relays{std::move(relay), std::make_shared<Relay>(NetworkAddress{})};
  std::array<Bytes, 2> heard;
  std::vector<std::jthread> viewers;
  for (const int number : {0, 1}) {
    viewers.emplace_back(
        [&, number, line = TestSocket::connected_to(relays[number]->address().port)] {
          while (line.read(heard[number])) {
          }
        });
    eventually([&] { return relays[number]->viewers() == 1; });
  }
  SharedTable table(load_board("sprint"), 2);
  Client& master = table.start(0, {.match = match, .tap = Relay::tap(relays[0])});
  Client& client = table.start(1, {.match = MatchSettings{{"human"}},
                                   .joining = Joining::always,
                                   .tap = Relay::tap(relays[1])});
  for (int round = 1; round <= match.round_limit; ++round) {
    table.run_until([&] { return open_seat(master) && open_seat(client); });
    confirm_anything(round == 2 ? master : client);
    table.run_for(5s);
    const auto newcomer = open_session({RemoteSpec{relays[0]->address()}}).session;
    follow(*newcomer, [](const auto& state) { return state.current; });
    EXPECT_EQ(newcomer->client().state().programs, (std::array<Program, max_robots>{}));
    // This marks, for the search below, a moment before the last seat has confirmed.
    for (const bool held : {true, false}) {
      master.hold(held);
      table.run_for(1s);
    }
    confirm_anything(round == 2 ? client : master);
    table.run_until([&] { return master.state().progress.phase != Phase::programming; });
  }
  table.run_until([&] { return client.state().progress.phase == Phase::finished; });
  const Progress result = master.state().progress;
  table.crash(0);
  table.crash(1);
  relays = {};
  viewers.clear();
  for (const Bytes& bytes : heard) {
    expect_no_secrets(bytes, {}, match.seed);
    Tracker tracker;
    int marks = 0;
    tracker.feed(bytes, {}, [&](const Packet& packet) {
      marks += decode<Hold>(packet) && tracker.state().held ? 1 : 0;
      EXPECT_TRUE(!decode<ProgramSequence>(packet) || marks == tracker.state().progress.round);
    });
    EXPECT_EQ(tracker.state().progress, result);
  }
}

}  // namespace
}  // namespace rally
