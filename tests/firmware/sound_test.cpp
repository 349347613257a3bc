// The sounds themselves, and when a tile plays them.
#include <gmock/gmock.h>

#include <set>

#include "firmware/rules/steps.hpp"
#include "firmware/tile/herald.hpp"

namespace rally {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<int> rest_of(Synth& synth) {
  std::vector<int> samples;
  while (synth.playing()) {
    samples.push_back(synth.next());
  }
  return samples;
}

std::vector<int> samples_of(Sound sound) {
  Synth synth;
  synth.start(sound);
  return rest_of(synth);
}

TEST(Synth, EachSoundIsItsOwnIsShortAndFadesOut) {
  std::set<std::vector<int>> all;
  for (int number = 0; number < sound_count; ++number) {
    const std::vector<int> samples = samples_of(static_cast<Sound>(number));
    EXPECT_LT(samples.size(), 2 * samples_per_second);
    EXPECT_GT(std::ranges::max(samples), 100) << number;
    EXPECT_LT(*std::max_element(samples.end() - 8, samples.end()), 16) << number;
    all.insert(samples);
  }
  EXPECT_EQ(all.size(), sound_count);
}

TEST(Synth, AToneHasItsPitch) {
  const std::vector<int> samples = samples_of(Sound::lost);
  int periods = 0;
  for (int number = 1; number <= samples_per_second / 10; ++number) {
    periods += samples[number] > samples[number - 1] ? 1 : 0;
  }
  EXPECT_NEAR(periods, 88, 1);
}

TEST(Synth, ASoundGivesWayOnlyToOneThatMattersAsMuch) {
  Synth synth;
  synth.start(Sound::hit);
  synth.start(Sound::destroyed);
  synth.start(Sound::laser);
  EXPECT_EQ(rest_of(synth), samples_of(Sound::destroyed));
  EXPECT_EQ(synth.next(), 0);
  synth.start(Sound::laser);
  EXPECT_EQ(rest_of(synth), samples_of(Sound::laser));
}

struct Heralds : testing::Test, SoundPort {
  void play(Sound sound) override { played.push_back(sound); }

  void run(const Request& request, const Field& field) {
    herald.follow(request, step(request, field, robots), Instant{});
  }

  void arrive(const Field& field, Cause cause, std::uint8_t damage = 0) {
    run(RobotState{2, {Presence::playing, at, Direction::north, damage}, Direction::north, cause},
        field);
  }

  const Point at{1, 2};
  std::vector<Sound> played;
  Robots robots{};
  Herald herald{this};
};

TEST_F(Heralds, OldDamageIsSilentAndARepairIsNot) {
  const Field wrench{.floor = Floor::repair};
  arrive(wrench, Cause::card, 3);
  herald.greeted(2, at);
  arrive(wrench, Cause::restore, 5);
  EXPECT_THAT(played, IsEmpty());
  run(Act{at, 2, Stage::repairs}, wrench);
  EXPECT_THAT(played, ElementsAre(Sound::repair));
}

TEST_F(Heralds, ACheckpointSoundsWhenItsRobotGetsThere) {
  arrive({.checkpoint = 1}, Cause::card);
  herald.greeted(1, at);
  herald.greeted(2, {1, 1});
  EXPECT_THAT(played, IsEmpty());
  herald.greeted(2, at);
  herald.greeted(2, at);
  EXPECT_THAT(played, ElementsAre(Sound::checkpoint));
  EXPECT_FALSE(herald.run({}));
}

TEST_F(Heralds, AFallOverTheRimSoundsThoughNoRobotComes) {
  arrive({.floor = Floor::pit}, Cause::pushed);
  const Deadline due = herald.run({});
  EXPECT_THAT(played, IsEmpty());
  herald.run(due.value_or(Instant{}));
  EXPECT_THAT(played, ElementsAre(Sound::destroyed));
}

TEST_F(Heralds, TheParkingTileSoundsEachPhaseAndEachLossOnce) {
  for (const Phase phase : {Phase::no_match, Phase::starting, Phase::programming, Phase::running}) {
    herald.follow(phase, {});
  }
  herald.follow(Phase::running, {2});
  herald.follow(Phase::running, {2});
  herald.follow(Phase::finished, {});
  EXPECT_THAT(played, ElementsAre(Sound::start, Sound::deal, Sound::go, Sound::lost, Sound::win));
}

}  // namespace
}  // namespace rally
