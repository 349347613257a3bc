// Which sounds the window picks, and what OpenAL makes of them.
#include <gmock/gmock.h>

#include <cstring>
#include <fstream>
#include <numeric>

#include "../support/scratch_folder.hpp"
#include "viewer/panels/loudspeaker.hpp"
#include "viewer/scene/sound_cues.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

struct SoundCues : testing::Test {
  SoundCues() {
    before.state.current = true;
    before.state.table[1].purpose = Purpose::play;
    before.time = 10s;
    now = before;
    now.time += 20ms;
    now.state.shots = {{.shooter = 0, .time = now.time}, {.shooter = 1, .time = now.time}};
    now.state.moments[1].damaged = now.time;
    now.state.moments[2].took_checkpoint = now.time;
    now.state.robots[1].presence = Presence::destroyed;
    now.state.table[1].purpose = Purpose::park;
    now.state.progress.phase = Phase::finished;
  }

  Snapshot before;
  Snapshot now;
};

TEST_F(SoundCues, EachEventSoundsOnce) {
  EXPECT_THAT(
      sounds_between(before, now, 0.02),
      ElementsAre(Sound::laser, Sound::hit, Sound::checkpoint, Sound::destroyed, Sound::win));
  before = now;
  now.time += 20ms;
  EXPECT_THAT(sounds_between(before, now, 0.02), IsEmpty());
}

TEST_F(SoundCues, SeeksAndPausesAreSilent) {
  EXPECT_THAT(sounds_between(now, before, 0.02), IsEmpty());
  before.time -= 1s;
  EXPECT_THAT(sounds_between(before, now, 0.02), IsEmpty());
  EXPECT_THAT(sounds_between(before, now, 1), testing::SizeIs(5)) << "a slow frame";
  now.timeline.paused = true;
  EXPECT_THAT(sounds_between(before, now, 1), IsEmpty());
}

TEST_F(SoundCues, FastPlayKeepsOnlyTheGreatMoments) {
  now.timeline.speed = 16;
  EXPECT_THAT(sounds_between(before, now, 0.02),
              ElementsAre(Sound::checkpoint, Sound::destroyed, Sound::win));
  now.timeline.speed = 64;
  EXPECT_THAT(sounds_between(before, now, 0.02), ElementsAre(Sound::win));
}

// OpenAL reads its settings once in a process, so each of these has one of its own.
void in_own_process(const char* drivers, const std::string& settings, const auto& job) {
  GTEST_FLAG_SET(death_test_style, "fast");
  EXPECT_EXIT(
      {
        ::setenv("ALSOFT_DRIVERS", drivers, 1);
        ::setenv("ALSOFT_CONF", settings.c_str(), 1);
        job();
        std::_Exit(0);
      },
      testing::ExitedWithCode(0), "");
}

void play_and_wait(Sound sound) {
  Loudspeaker loudspeaker;
  loudspeaker.play(sound);
  loudspeaker.wait();
}

TEST(Loudspeaker, PlaysTheTilesSamples) {
  const ScratchFolder folder;
  std::ofstream(folder.path("alsoft.conf"))
      << "frequency=8000\nchannels=mono\nsample-type=int16\ndither=false\n[wave]\nfile="
      << folder.path("out.wav") << "\n";
  in_own_process("wave", folder.path("alsoft.conf"), [] { play_and_wait(Sound::hit); });
  std::ifstream file(folder.path("out.wav"), std::ios::binary);
  const std::string bytes{std::istreambuf_iterator<char>(file), {}};
  std::vector<std::int16_t> heard(bytes.size() / 2);
  std::memcpy(heard.data(), bytes.data(), 2 * heard.size());

  const std::vector<std::int16_t> wanted = audible_samples(Sound::hit);
  const auto product = [&](auto first, auto other) {
    return std::inner_product(first, first + std::ssize(wanted), other, 0.0);
  };
  double likeness = 0;
  for (auto from = heard.begin(); heard.end() - from >= std::ssize(wanted); ++from) {
    if (const double along = product(from, wanted.begin());
        along > 0.1 * product(wanted.begin(), wanted.begin())) {
      likeness = std::max(likeness, along / std::sqrt(product(from, from) *
                                                      product(wanted.begin(), wanted.begin())));
    }
    if (likeness > 0.98) {
      break;
    }
  }
  EXPECT_GT(likeness, 0.98);
}

TEST(Loudspeaker, IsSilentWithoutADevice) {
  // The wave writer without a file is no device.
  in_own_process("wave", "", [] { play_and_wait(Sound::win); });
}

}  // namespace
}  // namespace rally
