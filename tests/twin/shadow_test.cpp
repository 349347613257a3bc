// The shadow twin and the comparison of recordings, on real byte streams, some of them doctored.
#include <gmock/gmock.h>

#include <thread>

#include "../support/scratch_folder.hpp"
#include "firmware/protocol/rule_messages.hpp"
#include "host/session/playback.hpp"
#include "host/shadow/other_recording.hpp"
#include "tests/twin/matches.hpp"
#include "twin/lab/layout.hpp"
#include "twin/lab/twin_link.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::unique_ptr<Session> played(SessionSpec spec) {
  spec.keeps_history = true;
  auto session = open_session(spec).session;
  run_until(*session, [&] { return session->client().finished(); });
  session->record().flush();
  return session;
}

SessionSpec short_match(int rounds = 3, const std::string& board = "foundry") {
  SessionSpec spec = match_on(load_board(board), 7);
  spec.match->round_limit = rounds;
  return spec;
}

std::vector<std::string> words_of(const std::vector<Difference>& differences) {
  std::vector<std::string> words;
  std::ranges::transform(differences, std::back_inserter(words), &Difference::words);
  return words;
}

Findings shadowed(const History& history, const Condition& condition = typical_condition) {
  return judge_all(history, *shadow_twin(condition));
}

BoardTime time_of(const History& history, std::string_view when) {
  return parse_time(when, *history.marks(), history.end());
}

template <class Message>
void rewrite(Packet& packet, const Message& message) {
  Packet changed = encode(packet.target, message);
  changed.id = packet.id;
  changed.source = packet.source;
  packet = changed;
}

// The doctor may change each packet and its time, and sees the true state after it.
History doctored(const History& whole,
                 const std::function<void(Packet&, BoardTime&, const BoardState&)>& doctor) {
  History history;
  Tracker tracker;
  whole.replay({}, whole.end() + 1us, [&](BoardTime time, ByteView bytes) {
    tracker.feed(bytes, time, [&](Packet packet) {
      BoardTime when = time;
      doctor(packet, when, tracker.state());
      history.append(when, encode_serial(packet).view());
    });
  });
  return history;
}

void expect_no_flags(const SessionSpec& spec, int& registers) {
  const auto session = played(spec);
  if (session->faults().value().strays == 0) {
    const Findings findings = shadowed(session->history());
    EXPECT_THAT(words_of(findings.differences), IsEmpty()) << "seed " << spec.match->seed;
    EXPECT_EQ(
        findings.registers_checked,
        std::ranges::count(*session->history().marks(), Mark::Kind::register_start, &Mark::kind));
    EXPECT_EQ(findings.registers_unchecked, 0);
    registers += findings.registers_checked;
  }
}

int registers_of_healthy_matches(int matches) {
  int registers = 0;
  for (int seed = 1; seed <= matches; ++seed) {
    SessionSpec spec = random_match(seed);
    twin_of(spec).settings.condition = typical_condition;
    expect_no_flags(spec, registers);
    expect_no_flags(match_on(load_board(seed % 2 == 0 ? "foundry" : "sprint"), seed), registers);
  }
  return registers;
}

TEST(ShadowTwin, RaisesNoFlagOnAHealthyBoard) {
  EXPECT_GT(registers_of_healthy_matches(4), 100);
}

TEST(ShadowTwin, DISABLED_RaisesNoFlagOverManyHealthyMatches) {
  const int registers = registers_of_healthy_matches(60);
  RecordProperty("registers", registers);
  EXPECT_GT(registers, 1500);
}

class DoctoredMatch : public testing::Test {
 protected:
  // Changes the first arrival from that time on.
  [[nodiscard]] History with_arrival(const std::function<void(Arrived&)>& change) const {
    bool done = false;
    return doctored(whole, [&](Packet& packet, BoardTime time, const BoardState& /*state*/) {
      if (auto arrived = decode<Arrived>(packet); arrived && time > fault_at && !done) {
        change(*arrived);
        rewrite(packet, *arrived);
        done = true;
      }
    });
  }

  static auto in_faulty_register(Difference::Kind kind, const std::string& words) {
    return ElementsAre(AllOf(testing::Field(&Difference::kind, kind),
                             testing::Field(&Difference::round, 2),
                             testing::Field(&Difference::register_number, 2),
                             testing::Field(&Difference::words, HasSubstr(words))));
  }

  std::unique_ptr<Session> session = played(short_match());
  const History& whole = session->history();
  BoardTime fault_at = time_of(whole, "r2.2");
};

TEST_F(DoctoredMatch, DamageFromNowhereIsOneFlag) {
  const BoardTime until = time_of(whole, "r2.5");
  const History history = doctored(whole, [&](Packet& packet, BoardTime time, const auto&) {
    if (auto report = decode<Report>(packet); report && report->seat == 0 && time > fault_at) {
      ++report->robot.damage;
      rewrite(packet, *report);
    }
  });
  std::vector<Difference> differences = shadowed(history).differences;
  // The true board's repairs and lives take no notice of the doctor.
  std::erase_if(differences, [until](const Difference& found) { return found.time > until; });
  const int damage = whole.state_at(fault_at).robots[0].damage;
  EXPECT_THAT(differences, in_faulty_register(Difference::Kind::damage,
                                              "Red: the board has " + std::to_string(damage + 1) +
                                                  " damage, the twin " + std::to_string(damage)));
}

TEST_F(DoctoredMatch, AFieldThatActsUnlikeItsDescriptionIsFlagged) {
  const History history = doctored(whole, [](Packet& packet, BoardTime, const auto&) {
    if (auto info = decode<FieldInfo>(packet); info && info->field.dock == 1) {
      info->field.edges.fill({.wall = true});
      rewrite(packet, *info);
    }
  });
  const std::vector<Difference> differences = shadowed(history).differences;
  ASSERT_FALSE(differences.empty());
  EXPECT_EQ(differences.front().kind, Difference::Kind::field);
  EXPECT_EQ(differences.front().seat, 0);
  EXPECT_THAT(differences.front().words, HasSubstr(", the twin on "));
}

TEST_F(DoctoredMatch, AWrongArrivalIsOneFlag) {
  const History aside = with_arrival([](Arrived& arrived) { ++arrived.at.x; });
  EXPECT_THAT(shadowed(aside).differences,
              in_faulty_register(Difference::Kind::field, "arrived on"));
  const History about =
      with_arrival([](Arrived& arrived) { arrived.heading = opposite(arrived.heading); });
  EXPECT_THAT(shadowed(about).differences,
              in_faulty_register(Difference::Kind::facing, "arrived facing"));
  const History lost = with_arrival([](Arrived& arrived) { arrived.report.lost = true; });
  EXPECT_THAT(shadowed(lost).differences, in_faulty_register(Difference::Kind::lost, "was lost"));
  const History slow = with_arrival([](Arrived& arrived) { arrived.report.duration_ms += 4100; });
  EXPECT_THAT(shadowed(slow).differences, in_faulty_register(Difference::Kind::late, " s late"));
}

TEST_F(DoctoredMatch, AStalledRegisterIsLateButWaitingForPeopleIsNot) {
  const auto stalled_at = [this](BoardTime from) {
    return doctored(
        whole, [from](Packet&, BoardTime& time, const auto&) { time += time > from ? 20s : 0s; });
  };
  EXPECT_THAT(shadowed(stalled_at(fault_at)).differences,
              in_faulty_register(Difference::Kind::late, "The register ended"));
  EXPECT_THAT(shadowed(stalled_at(time_of(whole, "r2"))).differences, IsEmpty());
}

TEST_F(DoctoredMatch, ABoardFasterThanRealTimeIsNotFlagged) {
  const Findings findings =
      shadowed(doctored(whole, [](Packet&, BoardTime& time, const auto&) { time /= 20; }));
  EXPECT_THAT(words_of(findings.differences), IsEmpty());
  EXPECT_EQ(findings.registers_checked, 15);
}

// Loses bytes from the board on request.
class LeakyLink final : public Link {
 public:
  LeakyLink(const Board& board, const bool& leaks)
      : twin_(lay_out(board, 7, 4, 1), {.seed = 7}), leaks_(leaks) {}

  void send(std::span<const std::uint8_t> bytes) override { twin_.send(bytes); }

  BoardTime receive(Bytes& received, BoardTime deadline) override {
    const BoardTime now = twin_.receive(received, deadline);
    received.resize(leaks_ ? 0 : received.size());
    return now;
  }

 private:
  TwinLink twin_;
  const bool& leaks_;
};

TEST(ShadowTwin, TakesNoOffenceAtAHoldAndGoesOnAfterAGap) {
  bool leaks = false;
  Session session({.link = std::make_unique<LeakyLink>(load_board("foundry"), leaks),
                   .match = short_match().match,
                   .keeps_history = true});
  const Progress& progress = session.client().state().progress;
  run_until(session, [&] { return progress.round == 1 && progress.registers_done == 2; });
  session.client().hold(true);
  session.run_until(session.now() + 60s);
  session.client().hold(false);
  run_until(session, [&] { return progress.round == 2 && progress.registers_done == 1; });
  leaks = true;
  session.run_until(session.now() + 1s);
  leaks = false;
  run_until(session, [&] { return session.client().finished(); });
  session.record().flush();
  ASSERT_EQ(session.client().state().gaps, 1);
  const Findings findings = shadowed(session.history());
  EXPECT_THAT(words_of(findings.differences), IsEmpty());
  EXPECT_EQ(findings.registers_checked, 14);
  EXPECT_EQ(findings.registers_unchecked, 1);
}

TEST(ShadowTwin, TakesTheRefereesWord) {
  SessionSpec spec = short_match();
  spec.keeps_history = true;
  const auto session = open_session(spec).session;
  Client& client = session->client();
  const Progress& progress = client.state().progress;
  run_until(*session, [&] { return progress.round == 1 && progress.registers_done == 2; });
  session->run_until(session->now() + 1s);
  client.rule(RobotCorrection{.seat = 0, .facing = Direction::south, .damage = 4});
  run_until(*session, [&] { return client.state().robots[0].damage >= 4; });
  run_until(*session, [&] { return progress.round == 2 && progress.registers_done == 2; });
  client.rule(Rewind{2});
  run_until(*session, [&] { return client.finished(); });
  session->record().flush();
  const Findings findings = shadowed(session->history());
  EXPECT_THAT(words_of(findings.differences), IsEmpty());
  EXPECT_GT(findings.registers_checked, 15);
}

TEST(ShadowTwin, FlagsAWornRobotAndNoOther) {
  SessionSpec spec = short_match(6);
  Condition& condition = twin_of(spec).settings.condition;
  condition.overrides = {{2, &Condition::heading_bound_deg, 15},
                         {2, &Condition::distance_bound_mm, 3},
                         {2, &Condition::slip_percent, 10}};
  const auto session = played(spec);
  const std::vector<Difference> differences = shadowed(session->history()).differences;
  ASSERT_FALSE(differences.empty());
  EXPECT_THAT(words_of(differences), testing::Each(testing::StartsWith("Blue ")));
}

TEST(ShadowTwin, DrivesWithTheRobotsOwnParameters) {
  SessionSpec spec = short_match(2);
  spec.parameters.emplace();
  ASSERT_TRUE(spec.parameters->set(Parameter::step_rate, Parameters{}[Parameter::step_rate] / 2));
  EXPECT_THAT(words_of(shadowed(played(spec)->history()).differences), IsEmpty());
}

std::shared_ptr<const Snapshot> settled_at(Playback& playback, BoardTime time) {
  playback.apply(command::SetPaused{true});
  playback.apply(command::Seek{time});
  auto snapshot = playback.snapshot();
  while (!playback.at_rest()) {
    std::this_thread::sleep_for(1ms);
    snapshot = playback.snapshot();
  }
  return snapshot;
}

double farthest_ghost_mm(const Snapshot& snapshot) {
  double farthest = 0;
  for (const Seat seat : seats_with(snapshot.state.robots, Presence::playing)) {
    const Pose ghost = snapshot.shadow.ghosts[seat].value();
    const Pose& robot = snapshot.poses[seat];
    farthest = std::max(farthest, std::hypot(ghost.x_mm - robot.x_mm, ghost.y_mm - robot.y_mm));
  }
  return farthest;
}

TEST(ShadowTwin, KeepsUpWithALiveBoardAndFollowsSeeks) {
  SessionSpec spec = short_match(2);
  spec.keeps_history = true;
  const auto session = open_session(spec).session;
  Playback playback(*session, 1);
  playback.offer_shadow(shadow_twin(typical_condition), false);
  playback.skip_to_race();
  EXPECT_FALSE(playback.snapshot()->shadow.differences);
  playback.apply(command::ShowShadow{true});
  const BoardTime start = playback.snapshot()->time;
  for (int step = 0; step < 20; ++step) {
    playback.apply(command::SetPaused{false});
    playback.advance(1300ms);
    EXPECT_LT(farthest_ghost_mm(*settled_at(playback, playback.snapshot()->time)), field_mm / 2);
  }
  const auto earlier = settled_at(playback, start + 2s);
  EXPECT_LT(farthest_ghost_mm(*earlier), field_mm / 2);
  EXPECT_EQ(earlier->shadow.share_checked, 1);
  EXPECT_THAT(*earlier->shadow.differences, IsEmpty());
}

class Comparing : public testing::Test {
 protected:
  std::string record(const std::string& name, SessionSpec spec) {
    spec.record_file = folder.path(name);
    play_out(spec);
    return spec.record_file;
  }

  static std::vector<Difference> compare(const std::string& own, const std::string& other) {
    const Recording recording = load_recording(own);
    return judge_all(recording.history,
                     *other_recording(recording.history, load_recording(other), {own, other}))
        .differences;
  }

  ScratchFolder folder;
  std::string first = record("a.mcap", short_match());
};

TEST_F(Comparing, AlignsASlowerRunOfTheSameGameByRegister) {
  EXPECT_THAT(compare(first, first), IsEmpty());
  SessionSpec slow = short_match();
  slow.parameters.emplace().set(Parameter::step_rate, Parameters{}[Parameter::step_rate] / 2);
  const std::string second = record("b.mcap", slow);
  const std::vector<Difference> differences = compare(first, second);
  ASSERT_FALSE(differences.empty());
  EXPECT_THAT(differences,
              testing::Each(testing::Field(&Difference::kind, Difference::Kind::duration)));

  const Recording own = load_recording(first);
  Playback playback(own, "a.mcap", 1);
  playback.offer_shadow(other_recording(own.history, load_recording(second), {first, second}),
                        true);
  const auto snapshot = settled_at(playback, time_of(own.history, "r2.3") - 1ms);
  EXPECT_LT(farthest_ghost_mm(*snapshot), 5);
  EXPECT_EQ(snapshot->shadow.other_file, "b.mcap");
  EXPECT_EQ(*snapshot->shadow.differences, differences);
}

TEST_F(Comparing, FindsARulingInItsOwnRegisterAndTakesTheLastPlayOfARound) {
  SessionSpec spec = short_match();
  spec.record_file = folder.path("b.mcap");
  const auto session = open_session(spec).session;
  const auto run_to = [&](int round) {
    run_until(*session, [&] {
      const Progress& progress = session->client().state().progress;
      return progress.round == round && progress.registers_done == 1;
    });
  };
  run_to(1);
  session->client().rule(RobotCorrection{.lives = 5});
  run_to(2);
  session->client().rule(Rewind{1});
  run_until(*session, [&] { return session->client().finished(); });
  session->close();
  EXPECT_THAT(compare(first, spec.record_file),
              testing::Each(testing::Field(&Difference::kind, Difference::Kind::duration)));
  const std::vector<Difference> differences = compare(spec.record_file, first);
  ASSERT_FALSE(differences.empty());
  EXPECT_EQ(differences.front().kind, Difference::Kind::score);
  EXPECT_EQ(differences.front().register_number, 2);
}

TEST_F(Comparing, TellsOfAnotherGameAnEarlierEndAndAnotherBoard) {
  SessionSpec other = short_match();
  other.match->seed = 8;
  EXPECT_THAT(
      words_of(compare(first, record("b.mcap", other))),
      testing::Contains(AllOf(HasSubstr(": a.mcap has it on "), HasSubstr(", b.mcap on "))));
  const std::string shorter = record("c.mcap", short_match(2));
  EXPECT_THAT(words_of(compare(first, shorter)),
              ElementsAre("c.mcap ends with the finish in round 2"));
  EXPECT_THAT(words_of(compare(shorter, first)),
              ElementsAre("c.mcap ends here; a.mcap goes on to the finish in round 3"));
  const std::string elsewhere = record("d.mcap", short_match(1, "sprint"));
  EXPECT_THAT([&] { compare(first, elsewhere); },
              testing::ThrowsMessage<std::invalid_argument>(HasSubstr("different boards")));
}

}  // namespace
}  // namespace rally
