// Asking tiles and robots about their firmware, as the window does.
#include "../support/scratch_folder.hpp"
#include "host/session/device_page.hpp"
#include "host/session/playback.hpp"
#include "matches.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

command::Inspect inspect(DeviceId device) {
  return {std::make_shared<DeviceQuery>(DeviceQuery{device})};
}

class Inspection : public testing::Test {
 protected:
  static SessionSpec short_match(const std::string& record_file) {
    SessionSpec spec = match_on(load_board("sprint"), 3);
    spec.match.value().round_limit = 2;
    spec.keeps_history = true;
    spec.record_file = record_file;
    return spec;
  }

  // Gives `look` each snapshot.
  void play(BoardTime time, const std::function<void(const Snapshot&)>& look = {}) {
    for (; time > 0s; time -= 100ms) {
      playback.advance(100ms);
      if (look) {
        look(*playback.snapshot());
      }
    }
  }

  DevicePage page() { return *playback.snapshot()->device; }

  ScratchFolder folder;
  OpenSession open = open_session(short_match(folder.path("m.mcap")));
  Playback playback{*open.session, 1};
};

TEST_F(Inspection, ATileTellsItsLightsAsTheyLieAndItsRobots) {
  playback.skip_to_race();
  const TilePoint tile = tile_of(open.session->client().state().robots[0].at);
  playback.apply(inspect(tile));
  int lit = 0;
  int guided = 0;
  int unlike = 0;
  int answers = 0;
  BoardTime seen{};
  for (int step = 0; step < 3000; ++step) {
    playback.advance(1ms);
    open.session->run_until(open.session->now() + 9ms);
    playback.apply(command::Seek{1h});
    const DevicePage now = page();
    if (!now.floor || !now.tile || std::exchange(seen, now.floor->at) == now.floor->at) {
      continue;
    }
    ++answers;
    guided += now.tile->said.escorts[0] == EscortState::guiding ? 1 : 0;
    for (int number = 0; number < fields_per_tile; ++number) {
      const std::uint8_t told = now.floor->said.fields[number].navigation;
      lit += told != 0 ? 1 : 0;
      unlike += told != (open.world->tabletop().leds(field_of(tile, number)) & 0xf) ? 1 : 0;
    }
  }
  EXPECT_GT(answers, 80);
  EXPECT_GT(guided, 0);
  EXPECT_GT(lit, 20);
  EXPECT_LT(unlike, lit / 3) << "the twin is a tenth of a second further on";
  EXPECT_EQ(page().tile.value().said.state, TileState::ready);
  EXPECT_GT(page().tile.value().said.packets.peak, 1);
  EXPECT_TRUE(page().version);
  EXPECT_FALSE(page().parking);
}

TEST_F(Inspection, AskingChangesNothingInTheGameAndAReplayHasTheAnswers) {
  const TilePoint parking = load_board("sprint").parking;
  playback.apply(inspect(parking));
  SmallSet<DeskState> states;
  play(40s, [&](const Snapshot& snapshot) {
    if (snapshot.device->parking) {
      states.add(snapshot.device->parking->said.desk);
    }
  });
  EXPECT_TRUE(states.has(DeskState::queued));
  const ParkingStatus status = page().parking.value().said;
  EXPECT_GT(status.legs.peak, 3);
  EXPECT_EQ(status.hosts.fill, 1);

  playback.apply(inspect(Seat{1}));
  play(200s);
  const RobotVitals vitals = page().robot.value().said;
  EXPECT_EQ(vitals.seat, 1);
  EXPECT_EQ(vitals.mode, RobotMode::listening);
  EXPECT_NEAR(vitals.battery.millivolts(), 4100, 150);
  playback.apply(command::Inspect{});
  EXPECT_FALSE(playback.snapshot()->device);
  play(10s);
  EXPECT_TRUE(playback.at_rest()) << "nothing is asked any more";
  EXPECT_EQ(open.session->summary().progress, play_out(short_match("")).progress);
  EXPECT_EQ(open.session->client().state().gaps, 0);
  EXPECT_EQ(open.session->faults().value().strays, 0);

  open.session->close();
  const Recording recording = open_recording(folder.path("m.mcap"));
  Playback replay(recording, "", 1);
  replay.apply(inspect(parking));
  EXPECT_FALSE(replay.snapshot()->device->tile);
  replay.apply(command::Seek{30s});
  EXPECT_GT(replay.snapshot()->device->tile.value().at, 29s);
  EXPECT_LE(replay.snapshot()->device->tile.value().at, 30s);
  replay.apply(inspect(TilePoint{0, 0}));
  EXPECT_FALSE(replay.snapshot()->device->tile) << "nobody asked that one";
}

}  // namespace
}  // namespace rally
