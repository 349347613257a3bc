// The shipped images as files for `flash`, and updates of emulated chips whose power is cut.
#include <gmock/gmock.h>

#include <fstream>

#include "../support/test_image.hpp"
#include "firmware/chips/stored_settings.hpp"
#include "firmware/tile/staging.hpp"
#include "serial_bridge/update/flasher.hpp"
#include "tests/support/places.hpp"
#include "twin/chips/chip_table.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using lpc_flash::application;
using lpc_flash::page_size;
using lpc_flash::staging;
using testing::HasSubstr;

std::string built(const std::string& name) {
  std::ifstream stream(IMAGES "/" + name, std::ios::binary);
  return {std::istreambuf_iterator<char>(stream), {}};
}

std::string refusal_of(const std::string& file) {
  try {
    return "none of " + std::to_string(TileImage(file).pages()) + " pages";
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
}

TEST(ImageFiles, AllThreeKindsHoldTheSameImageAndThoseOfOtherDevicesAreRefused) {
  const TileImage image(built("tile.bin"));
  for (const std::string kind : {".bin", ".hex", ".elf"}) {
    const std::string file = built("tile" + kind);
    EXPECT_EQ(TileImage(file).version(), image.version());
    EXPECT_THAT(refusal_of(built("robot" + kind)), HasSubstr("the robot's"));
    EXPECT_THAT(refusal_of(built("host_interface" + kind)), HasSubstr("the host interface's"));
    std::string damaged = file;
    damaged[file.size() / 3] ^= 1;
    EXPECT_THAT(refusal_of(damaged), HasSubstr("damaged")) << kind;
    const std::string start = file.substr(0, file.rfind(':', file.size() / 3));
    EXPECT_THAT(refusal_of(start), HasSubstr("cut short")) << kind;
  }
}

TEST(ImageFiles, WhatIsForeignOrTooLargeIsRefused) {
  for (const std::string& file :
       {std::string(), random_bytes(100, 1), random_bytes(100'000, 1), std::string(":00000001FF\n"),
        built("../libexec/rallytwin/rallytwin_chips")}) {
    EXPECT_THAT(refusal_of(file), HasSubstr("no firmware image"));
  }
  EXPECT_THAT(refusal_of(random_image(application.size, 1)), HasSubstr("too large"));
}

// The shipped image with four more pages, and a tile that runs it puts out its first lights after
// 1 s instead of 4.
std::string next_image() {
  std::string file = built("tile.bin");
  for (std::size_t at = application.start; at + 4 <= file.size(); at += 4) {
    constexpr std::uint32_t old_us = 4'000'000;
    constexpr std::uint32_t new_us = 1'000'000;
    if (std::memcmp(&file[at], &old_us, 4) == 0) {
      std::memcpy(&file[at], &new_us, 4);
    }
  }
  return stamped(file + random_bytes(std::size_t{4} * page_size, 1), 9);
}

// A change of flash to wait for, and for how long after its start the power may be cut.
struct CutPoint {
  const char* name;
  std::uint32_t address;
  bool erase;
  std::int64_t within_us;
};

CutPoint cut_point(int number, int pages, Random& random) {
  const std::uint32_t any_page = random.below(pages) * page_size;
  const std::uint32_t sent_page = (pages - 5 + random.below(4)) * page_size;
  const std::uint32_t commit_mark = staging.start + max_image_pages * page_size;
  const std::array<CutPoint, 10> points{{
      {"the transfer", staging.start + sent_page, false, 180'000},
      {"the verification", staging.start + (pages - 1) * page_size, false, 100'000},
      {"the loader's erase", application.start, true, 400'000},
      {"the loader's copy", application.start + any_page, false, 1'000},
      {"the mark to install", commit_mark, false, 1'000},
      {"the erase for the transfer", staging.start, true, 400'000},
      {"a write of the transfer", staging.start + any_page, false, 1'000},
      {"the restart and the loader's check", commit_mark, false, 400'000},
      {"the loader's copy and its check", application.start + any_page, false, 500'000},
      {"the mark that it is done", commit_mark + page_size, false, 1'000},
  }};
  return points[number % points.size()];
}

// The parking tile with a host interface, and one more tile.
class TwoTiles final : public Link {
 public:
  explicit TwoTiles(std::uint64_t seed) : table(plan(), {.seed = seed}, load_images(IMAGES)) {}

  static TablePlan plan() {
    return {.tiles = {{.memory = {.parking_at = TilePoint{}}}, {.at = {1, 0}, .rotation = 1}},
            .hosts = {{}}};
  }

  void send(std::span<const std::uint8_t> bytes) override { table.write(0, bytes); }

  BoardTime receive(Bytes& received, BoardTime deadline) override {
    table.run_until(opened_at_us_ + deadline.count(), 0);
    table.read(0, received);
    return BoardTime(table.now_us() - opened_at_us_);
  }

  std::vector<FlashedTile> flash(const std::optional<TileImage>& image) {
    opened_at_us_ = table.now_us();
    Flasher flasher(image, 10s);
    while (flasher.step() != Flasher::Step::done) {
      flasher.run(*this);
    }
    return flasher.tiles();
  }

  // False if that point never comes.
  bool flash_until(const TileImage& image, const TileCircuit& tile, const CutPoint& point,
                   BoardTime delay) {
    Flasher flasher(image, 10s);
    std::optional<BoardTime> end;
    while (flasher.step() != Flasher::Step::done && flasher.now() < end.value_or(1h)) {
      flasher.run(*this, end.value_or(flasher.now() + 400us));
      const LpcIap::Change* change = tile.flash_change();
      if (!end && change != nullptr && change->start == point.address &&
          (change->bytes.size() > page_size) == point.erase) {
        end = BoardTime(change->begins_ps / ps_per_us) + delay;
      }
    }
    return end.has_value();
  }

  void cut_power() {
    table.switch_on(table.hosts[0]);
    table.switch_on(table.tiles[0]);
    table.switch_on(table.tiles[1]);
  }

  ChipTable table;

 private:
  std::int64_t opened_at_us_ = 0;
};

void cut_and_complete(int number) {
  static const std::string file = next_image();
  const TileImage image(file);
  const FirmwareVersion old = TileImage(built("tile.bin")).version();
  Random random(number, Concern::test);
  const CutPoint point = cut_point(number, image.pages(), random);
  SCOPED_TRACE(testing::Message() << "cut " << number << ", in " << point.name);
  TwoTiles board(number);
  ChipTable& table = board.table;
  TileCircuit& tile = table.tiles[random.below(2)];
  ASSERT_TRUE(board.flash_until(image, tile, point,
                                BoardTime(random.below(static_cast<int>(point.within_us)))));
  random.below(3) == 0 ? table.switch_on(tile) : board.cut_power();

  // A tile that is in its loader joins the board late.
  table.run_until(table.now_us() + 2'500'000);
  const auto tiles = board.flash(image);
  ASSERT_EQ(tiles.size(), 2);
  for (const int which : {0, 1}) {
    EXPECT_THAT(tiles[which].before, testing::AnyOf(old, image.version())) << "it has booted";
    const std::string_view flash(reinterpret_cast<const char*>(table.tiles[which].flash().data()),
                                 file.size());
    EXPECT_TRUE(flash == file) << "the loader as it was, and the new application";
  }

  board.cut_power();
  for (const FieldLeds lit : {every_led, centre_led}) {
    table.run_until(table.now_us() + 600'000);
    EXPECT_EQ(table.lights().at({1, 1}) | centre_led, lit);
    EXPECT_EQ(table.lights().at({4, 1}) | centre_led, lit);
  }
}

TEST(PowerCuts, BothTilesBootAndTheUpdateCanBeCompleted) {
  for (int number = 0; number < 5; ++number) {
    cut_and_complete(number);
  }
}

TEST(PowerCuts, DISABLED_AtAHundredPoints) {
  for (int number = 0; number < 100; ++number) {
    cut_and_complete(number);
  }
}

}  // namespace
}  // namespace rally
