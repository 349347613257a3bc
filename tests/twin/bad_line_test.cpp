// Hosts on cables that split, garble, fall silent and are pulled.
#include <gmock/gmock.h>

#include "host/session/playback.hpp"
#include "same_picture.hpp"
#include "shared_table.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

const MatchSettings brief_match{
    .seats = {"planner", "planner", "random"}, .seed = 4, .round_limit = 3, .starting_options = 2};

Progress undisturbed_result() {
  SessionSpec spec = match_on(load_board("sprint"), brief_match.seed);
  spec.match = brief_match;
  return play_out(spec).progress;
}

// One byte in `rarity` is flipped, lost, doubled or followed by stray ones.
void garble(Bytes& bytes, Random& random, int rarity) {
  Bytes garbled;
  for (const std::uint8_t byte : bytes) {
    const int fate = random.below(4 * rarity);
    garbled.insert(garbled.end(),
                   fate == 0   ? 0
                   : fate == 1 ? 2
                               : 1,
                   fate == 2 ? byte ^ 1 << random.below(8) : byte);
    for (int stray = fate == 3 ? 1 + random.below(60) : 0; stray > 0; --stray) {
      garbled.push_back(random.below(8) == 0 ? 0x7d + random.below(2) : random.below(256));
    }
  }
  bytes = garbled;
}

class BadLine : public testing::Test {
 protected:
  void until_round(const Client& client, int round) {
    table.run_until([&] {
      return client.state().progress.round == round &&
             client.state().progress.phase == Phase::running;
    });
  }

  SharedTable table{load_board("sprint"), 3};
};

TEST_F(BadLine, AnySplittingAndNoiseBetweenFramesLosesNothing) {
  const Client& master = table.lead(0, brief_match);
  table.run_until([&] { return master.finished(); });
  for (int seed = 0; seed < 20; ++seed) {
    Random random(seed, Concern::test);
    Bytes padded;
    for (const std::uint8_t byte : table.received_by(0)) {
      const bool between = byte == 0x7e && !padded.empty() && padded.back() == byte;
      for (int stray = between ? random.below(3) * random.below(40) : 0; stray > 0; --stray) {
        padded.push_back(random.below(256));
      }
      padded.push_back(byte);
    }
    Tracker tracker;
    for (std::span<const std::uint8_t> rest = padded; !rest.empty();) {
      const auto size = std::min<std::size_t>(random.below(1 + (1 << seed % 10)), rest.size());
      tracker.feed(rest.first(size), {});
      rest = rest.subspan(size);
    }
    expect_same_picture(tracker.state(), master.state());
    EXPECT_EQ(tracker.state().gaps, 0);
    EXPECT_GT(tracker.state().bad_frames, 0);
  }
}

void play_over_garbled_lines(std::uint64_t first_seed, int matches) {
  const Progress expected = undisturbed_result();
  for (std::uint64_t seed = first_seed; seed < first_seed + matches; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, Concern::test);
    SharedTable table(load_board("sprint"), 3);
    const Client& master = table.lead(0, brief_match);
    const Client& watcher = table.start(1, {});
    const Client& clean = table.start(2, {});
    for (const int host : {0, 1}) {
      table.disturb(host, [&random, rarity = 200 << seed % 3](Bytes& bytes) {
        garble(bytes, random, rarity);
      });
    }
    table.run_until([&] { return master.finished(); });
    table.run_for(2min);
    table.run_until([&] { return master.knows_board() && watcher.knows_board(); });
    EXPECT_EQ(clean.state().progress, expected);
    for (const Client* pc : {&master, &watcher}) {
      expect_same_picture(pc->state(), clean.state());
      EXPECT_GT(pc->state().gaps, 0);
    }
  }
}

TEST(GarbledLines, EndInTheRightStateForMasterAndWatcher) {
  play_over_garbled_lines(0, 12);
}

TEST(GarbledLines, DISABLED_DoSoInManyMatches) {
  play_over_garbled_lines(100, 1000);
}

TEST_F(BadLine, SilenceShowsWithinTwoSecondsAlsoInAReplay) {
  const Client& master = table.lead(0, brief_match);
  const Client& watcher = table.start(1, {.title = "ttyTEST", .keeps_history = true});
  until_round(master, 1);
  table.run_until([&] { return watcher.state().table[0].trip.has_value(); });
  const BoardTime cut_at = table.now();
  table.disturb(1, [](Bytes& bytes) { bytes.clear(); });
  table.run_for(2s);
  EXPECT_EQ(watcher.state().line(), LineStatus::silent);
  EXPECT_THAT(table.session(1).line_trouble(), HasSubstr("ttyTEST does not answer"));
  EXPECT_EQ(table.session(1).silence(), "");
  table.run_for(9s);
  EXPECT_NE(table.session(1).silence(), "");
  table.disturb(1, {});
  table.run_for(2s);
  EXPECT_EQ(watcher.state().line(), LineStatus::connected);
  EXPECT_EQ(watcher.state().gaps, 1);
  EXPECT_EQ(table.session(1).line_trouble(), "");

  Playback playback(table.session(1), 1);
  const auto at = [&](BoardTime time) {
    playback.apply(command::Seek{time});
    return playback.snapshot();
  };
  EXPECT_EQ(at(cut_at)->state.line(), LineStatus::connected);
  EXPECT_EQ(at(cut_at + 2s)->state.line(), LineStatus::silent);
  EXPECT_EQ(at(cut_at + 2s)->poses[0].x_mm, at(cut_at + 10s)->poses[0].x_mm);
  EXPECT_EQ(at(cut_at + 2s)->poses[0].y_mm, at(cut_at + 10s)->poses[0].y_mm);
  EXPECT_EQ(at(cut_at + 13s)->state.line(), LineStatus::connected);
}

TEST_F(BadLine, AQuietBoardIsNotSilent) {
  const Client& watcher = table.start(1, {});
  table.run_until([&] { return watcher.knows_board(); });
  table.run_for(5min);
  EXPECT_EQ(watcher.state().gaps, 0);
}

TEST_F(BadLine, ABreakOfExactly256MessagesIsNotOverlooked) {
  const Client& master = table.lead(0, brief_match);
  const Client& watcher = table.start(1, {});
  until_round(master, 1);
  table.unplug(1, true);
  SerialDecoder decoder;
  int lost = 0;
  table.disturb(1, [&](Bytes& bytes) {
    std::erase_if(bytes, [&](std::uint8_t byte) {
      const bool loses = lost < 256;
      lost += loses && decoder.feed(byte) == SerialDecoder::Result::packet ? 1 : 0;
      return loses;
    });
  });
  table.run_until([&] { return lost == 256; });
  EXPECT_EQ(watcher.state().line(), LineStatus::unplugged);
  table.unplug(1, false);
  table.run_for(2s);
  EXPECT_EQ(watcher.state().gaps, 1);
  EXPECT_EQ(watcher.state().robots, master.state().robots);
  EXPECT_EQ(watcher.state().progress, master.state().progress);
}

TEST_F(BadLine, AMasterAndAClientThatAreRepluggedCarryOn) {
  MatchSettings match = brief_match;
  match.seats[1] = client_seat;
  const Client& master = table.lead(0, match);
  const Client& client = table.join(1, {"planner"});
  until_round(master, 1);
  for (int time = 0; !master.finished(); ++time) {
    const int host = time % 2;
    table.unplug(host, true);
    table.disturb(host, [](Bytes& bytes) { bytes.clear(); });
    table.run_for(time % 6 == 0 ? 40s : 3s);
    table.unplug(host, false);
    table.disturb(host, {});
    table.run_for(4s);
  }
  table.run_for(5s);
  EXPECT_GT(master.state().gaps, 3);
  EXPECT_EQ(master.state().progress, undisturbed_result());
  EXPECT_EQ(client.state().progress, master.state().progress);
}

// The same cable, and at its end now a board that has just been switched on.
TEST_F(BadLine, ARestartShowsAtOnceAndTheBoardIsReadAnew) {
  const Client& watcher = table.start(1, {});
  table.run_until([&] { return watcher.knows_board(); });
  EXPECT_EQ(watcher.state().restarts, 0);
  table.restart(load_board("foundry"));
  table.run_for(100ms);
  EXPECT_EQ(watcher.state().line(), LineStatus::restarted);
  table.run_until([&] {
    EXPECT_TRUE(watcher.state().current || watcher.state().line() == LineStatus::restarted);
    return watcher.state().current && watcher.state().restarts > 0;
  });
  table.run_until([&] { return watcher.knows_board(); });
  EXPECT_EQ(watcher.state().board->checkpoints(), load_board("foundry").checkpoints());
  EXPECT_EQ(watcher.state().restarts, 1);
}

}  // namespace
}  // namespace rally
