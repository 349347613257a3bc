// The shipped images on a small table, with the test as the PC.
#include <gtest/gtest.h>

#include "firmware/chips/flash_layout.hpp"
#include "firmware/chips/stored_settings.hpp"
#include "firmware/link/serial_frame.hpp"
#include "firmware/protocol/messages.hpp"
#include "firmware/sound/synth.hpp"
#include "firmware/tile/image.hpp"
#include "tests/support/places.hpp"
#include "twin/chips/chip_table.hpp"

namespace rally {
namespace {

constexpr std::int64_t second_us = 1'000'000;

// The parking tile, and one east of it.
TablePlan two_tiles() {
  return {.tiles = {{.memory = {.parking_at = TilePoint{}}}, {.at = {1, 0}}}, .hosts = {{}}};
}

class Pc {
 public:
  explicit Pc(const TablePlan& plan, const Images& images = load_images(IMAGES))
      : table(plan, {}, images) {}

  void send(Address target, const auto& message) {
    Packet packet = encode(target, message);
    packet.id = ++requests_;
    table.write(0, encode_serial(packet).view());
  }

  // Those that come in that time, or the first `enough`.
  template <class Message>
  std::vector<Message> hear(std::int64_t time_us, std::size_t enough = SIZE_MAX) {
    std::vector<Message> heard;
    for (const std::int64_t end_us = table.now_us() + time_us;
         table.now_us() < end_us && heard.size() < enough;) {
      table.run_until(end_us, 0);
      std::vector<std::uint8_t> bytes;
      table.read(0, bytes);
      for (const std::uint8_t byte : bytes) {
        const bool whole = decoder_.feed(byte) == SerialDecoder::Result::packet;
        if (const auto message = whole ? decode<Message>(decoder_.packet()) : std::nullopt) {
          heard.push_back(*message);
        }
      }
    }
    return heard;
  }

  void wait(std::int64_t time_us) { hear<Hello>(time_us); }

  bool board_answers() {
    send(parking_address, Ping{});
    return !hear<Pong>(second_us / 10, 1).empty();
  }

  ChipTable table;

 private:
  SerialDecoder decoder_;
  std::uint8_t requests_ = 0;
};

// The pulses have each of the sound's levels in turn. One is held for longer while the wires take
// all of the processor.
bool has_played(std::vector<double> shares, Sound sound) {
  Synth synth;
  std::vector<int> samples;
  for (synth.start(sound); synth.playing();) {
    samples.push_back(synth.next());
  }
  shares.erase(std::unique(shares.begin(), shares.end()), shares.end());
  samples.erase(std::unique(samples.begin(), samples.end()), samples.end());
  const auto same = [](double share, int sample) { return std::abs(256 * share - sample) < 0.1; };
  return !std::ranges::search(shares, samples, same).empty();
}

TEST(Images, ATileStartsWithASoundAndItsLightsAndThenSleeps) {
  Pc pc(two_tiles());
  pc.wait(second_us / 10);
  const std::vector<double> sound = pc.table.tiles[0].take_sound();
  EXPECT_TRUE(has_played(sound, Sound::power_on));
  EXPECT_LT(sound.size(), 200) << "the PWM unit stops after a sound";
  EXPECT_EQ(sound.back(), 0);
  EXPECT_EQ(pc.table.lights().at({1, 2}) | centre_led, every_led);
  pc.wait(5 * second_us);
  EXPECT_EQ(pc.table.lights().at({1, 2}), 0);
  const Picos awake_ps = pc.table.tiles[0].chip()->awake_ps();
  pc.wait(second_us);
  EXPECT_LT(pc.table.tiles[0].chip()->awake_ps() - awake_ps, 2000 * ps_per_us);
  EXPECT_TRUE(pc.board_answers());
}

TEST(Images, EachEventSoundsOnTheTileWhereItHappens) {
  TablePlan plan = two_tiles();
  plan.tiles[1].memory.fields[4] = {.floor = Floor::crusher, .active = {1}};
  Pc pc(plan);
  pc.wait(2 * second_us);
  const auto heard_after = [&pc](int tile, Address target, const auto& message) {
    pc.table.tiles[tile].take_sound();
    pc.send(target, message);
    pc.wait(second_us);
    return pc.table.tiles[tile].take_sound();
  };
  const Point at{4, 1};
  const Address tile = Address::of(at);
  const RobotState put{0, {Presence::playing, at}, Direction::north, Cause::restore};
  EXPECT_TRUE(heard_after(1, tile, put).empty());
  EXPECT_TRUE(has_played(heard_after(1, tile, Laser{.at = at, .strength = 1}), Sound::laser));
  EXPECT_TRUE(heard_after(1, tile, Laser{.at = at, .looking = true}).empty());
  EXPECT_TRUE(has_played(heard_after(1, tile, Change{at, 0, 0, 2, Cause::laser}), Sound::hit));
  EXPECT_TRUE(has_played(heard_after(1, tile, Act{at, 0, Stage::crushers}), Sound::destroyed));
  EXPECT_TRUE(heard_after(0, parking_address, RegisterAll{}).empty());
  EXPECT_TRUE(has_played(heard_after(0, parking_address, Progress{Phase::starting}), Sound::start));
}

TEST(Images, ATileTellsItsStoredFieldsHoweverItLiesAndPlainOnesIfTheyAreDamaged) {
  TablePlan plan = two_tiles();
  plan.tiles[1].rotation = 1;
  plan.tiles[1].memory.fields[0] = {.floor = Floor::belt, .exit = Direction::north};
  for (const bool damaged : {false, true}) {
    Pc pc(plan);
    pc.table.switch_off(pc.table.tiles[1]);
    pc.table.tiles[1].flash()[lpc_flash::settings.start + 9] ^= damaged ? 1 : 0;
    pc.table.switch_on(pc.table.tiles[1]);
    pc.wait(2 * second_us);
    pc.send(Address::of(TilePoint{1, 0}), DescribeField{{5, 2}});
    const Field belt{.floor = Floor::belt, .exit = Direction::east};
    EXPECT_EQ(pc.hear<FieldInfo>(second_us, 1).at(0).field, damaged ? Field{} : belt);
  }
}

TEST(Images, ATileTellsTheVersionInItsHeader) {
  Pc pc(two_tiles());
  const auto application =
      std::span(pc.table.tiles[1].flash()).subspan(lpc_flash::application.start);
  EXPECT_TRUE(holds_tile_image(application));
  pc.wait(2 * second_us);
  pc.send(Address::of(TilePoint{1, 0}), AskVersion{});
  EXPECT_EQ(pc.hear<TileVersion>(second_us, 1).at(0).version, read_header(application).version);
}

TEST(Images, ATileReportsTheSwitchOfEachSocket) {
  TablePlan plan = two_tiles();
  plan.tiles[1].rotation = 2;
  for (const int number : {1, 4, 5, 8}) {
    plan.tiles[1].memory.fields[number].socket = true;
  }
  Pc pc(plan);
  pc.wait(2 * second_us);
  pc.send(parking_address, Watch{});
  pc.send(parking_address, RegisterAll{});
  pc.wait(second_us / 2);
  pc.send(parking_address, AskSwitches{});
  pc.wait(second_us / 2);
  for (const int number : {8, 1, 5, 4}) {
    const Point field = field_of({1, 0}, turned_number(number, 2));
    ASSERT_TRUE(pc.table.set_flag(field, true));
    EXPECT_EQ(pc.hear<RegisterCheckpoint>(second_us, 1).at(0).at, field);
  }
}

// Four PCs send the longest packets across one tile, as fast as its wires take them.
TEST(Images, ATileWithFourBusySidesSpoilsNoFrame) {
  constexpr TilePoint hub{1, 0};
  constexpr int packets = 8;
  TablePlan plan = two_tiles();
  plan.hosts = {{{}, Direction::west},
                {hub, Direction::north},
                {hub, Direction::east},
                {hub, Direction::south}};
  Pc pc(plan);
  pc.wait(2 * second_us);
  std::vector<std::uint8_t> bytes;
  for (int host = 0; host < 4; ++host) {
    const HostPlan& across = plan.hosts[(host + 2) % 4];
    Packet packet{.type = 255, .target = {Address::Kind::host, across.tile, across.side}};
    while (packet.payload.append(0x55)) {
    }
    pc.table.read(host, bytes);
    for (int sent = 0; sent < packets; ++sent) {
      pc.table.write(host, encode_serial(packet).view());
    }
  }
  pc.table.run_until(pc.table.now_us() + second_us / 2);
  for (int host = 0; host < 4; ++host) {
    bytes.clear();
    pc.table.read(host, bytes);
    EXPECT_GE(std::ranges::count(bytes, 0x55), packets * Packet::max_payload);
  }
  pc.send(Address::of(hub), DescribeLinks{});
  const auto halves = pc.hear<LinkInfo>(second_us, 2);
  for (const LinkInfo& half : {halves.at(0), halves.at(1)}) {
    for (const SideInfo& side : half.sides) {
      EXPECT_GE(side.counts.frames, 2 * packets);
      EXPECT_EQ(side.counts.bad_frames, 0);
    }
  }
}

TEST(Images, BlankChipsDoNothingUntilTheyAreFlashed) {
  TablePlan plan = two_tiles();
  plan.robots = {{}};
  Pc pc(plan, {});
  pc.wait(20 * second_us);
  EXPECT_FALSE(pc.board_answers());
  const Images images = load_images(IMAGES);
  for (TileCircuit& tile : pc.table.tiles) {
    tile.load(0, images.tile);
  }
  pc.table.tiles[0].load(lpc_flash::settings.start, encode_settings(plan.tiles[0].memory).view());
  pc.table.hosts[0].load(0, images.host_interface);
  pc.table.switch_on(pc.table.tiles[0]);
  pc.table.switch_on(pc.table.tiles[1]);
  pc.table.switch_on(pc.table.hosts[0]);
  pc.wait(2 * second_us);
  EXPECT_TRUE(pc.board_answers());
}

TEST(Images, TheBoardComesBackAfterATileHasLostItsPowerInMidFrame) {
  Pc pc(two_tiles());
  pc.wait(2 * second_us);
  pc.send(parking_address, Ping{});
  pc.wait(2000);
  pc.table.switch_off(pc.table.tiles[0]);
  EXPECT_EQ(pc.table.lights().at({0, 0}), 0);
  EXPECT_FALSE(pc.board_answers());
  pc.table.switch_on(pc.table.tiles[0]);
  pc.wait(2 * second_us);
  EXPECT_TRUE(pc.board_answers());
}

TablePlan with_a_robot() {
  TablePlan plan = two_tiles();
  plan.robots = {{.at = {1, 1}, .heading = Direction::west}};
  return plan;
}

TEST(Images, ARobotIsFoundAndStoresItsParameters) {
  Pc pc(with_a_robot());
  pc.wait(5 * second_us);
  pc.send(parking_address, Watch{});
  const RobotFound found = pc.hear<RobotFound>(second_us, 1).at(0);
  EXPECT_EQ(found.at, Point(1, 1));
  EXPECT_EQ(found.heading, Direction::west);

  pc.send(parking_address, SetParameter{.parameter = Parameter::step_rate, .value = 700});
  ASSERT_EQ(pc.hear<WriteDone>(2 * second_us, 1).size(), 1);
  pc.send(parking_address, RobotRequest{0, Errand::Kind::store});
  const RobotStatus status = pc.hear<RobotReport>(second_us).back().status;
  EXPECT_TRUE(status.stored);
  EXPECT_NEAR(status.battery.millivolts(), 4200, 10);
  for (const std::size_t page : robot_flash::settings_pages) {
    const auto memory =
        decode_settings<RobotMemory>(&pc.table.robots[0].flash()[page * robot_flash::page_size]);
    ASSERT_TRUE(memory);
    EXPECT_EQ(memory->parameters[Parameter::step_rate], 700);
  }

  // As if the power had gone while the first copy was written.
  RobotCircuit& robot = pc.table.robots[0];
  pc.table.switch_off(robot);
  robot.load(std::size_t{robot_flash::settings_pages[0]} * robot_flash::page_size,
             FlashBytes(robot_flash::page_size, 0xff));
  pc.table.switch_on(robot);
  ASSERT_EQ(pc.hear<RobotFound>(5 * second_us, 1).size(), 1);
  EXPECT_EQ(pc.hear<ParameterValue>(2 * second_us).back().value, 700);
  EXPECT_EQ(robot.lost_steps(), 0);
}

TEST(Images, ARobotDrivesThoughItsTileHasMissedItsAnswer) {
  const auto order_a_turn = [](Pc& pc) {
    pc.wait(5 * second_us);
    pc.send(Address::of(Point{1, 1}),
            Drive{.sequence = 1, .trip = {{1, 1}, Direction::west, {MotionKind::left}}});
  };
  Pc rehearsal(with_a_robot());
  order_a_turn(rehearsal);
  while (!rehearsal.table.robots[0].driving()) {
    ASSERT_LT(rehearsal.table.now_us(), 6 * second_us);
    rehearsal.wait(100);
  }
  const std::int64_t answered_us = rehearsal.table.now_us() - 1000;

  // A glare spoils the answer, and the tile takes its end for the next call.
  Pc pc(with_a_robot());
  order_a_turn(pc);
  pc.wait(answered_us - 15'000 - pc.table.now_us());
  for (bool glare = true; glare; pc.wait(20)) {
    glare = pc.table.now_us() < answered_us;
    pc.table.tiles[0].shine_on({1, 1}, glare, pc.table.now_us() * ps_per_us);
  }
  pc.wait(2 * second_us);
  const double south_rad = centred_on({1, 1}, Direction::south).heading_rad;
  EXPECT_NEAR(std::cos(pc.table.robots[0].pose().heading_rad - south_rad), 1, 0.01);
}

TEST(Images, TheStackRoomIsTheLeastOverAllRestarts) {
  Pc pc(two_tiles());
  TileCircuit& tile = pc.table.tiles[0];
  const std::size_t unused = tile.stack_room();
  pc.wait(2 * second_us);
  const std::size_t room = tile.stack_room();
  EXPECT_TRUE(room > 0 && room < unused) << room << " of " << unused;
  pc.table.switch_on(tile);
  EXPECT_EQ(tile.stack_room(), room);
}

TEST(Images, ASeedFixesARun) {
  const auto run = [] {
    Pc pc(with_a_robot());
    pc.wait(2 * second_us);
    return std::tuple(pc.table.robots[0].pose(), pc.table.robots[0].chip()->awake_ps(),
                      pc.table.tiles[0].chip()->awake_ps());
  };
  EXPECT_TRUE(run() == run());
}

}  // namespace
}  // namespace rally
