// Updates of the tiles' firmware over the mesh of the plain twin.
#include <gmock/gmock.h>

#include "../support/test_image.hpp"
#include "host/board/board_file.hpp"
#include "serial_bridge/update/flasher.hpp"
#include "twin/lab/defect_words.hpp"
#include "twin/lab/layout.hpp"
#include "twin/lab/twin_link.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

// Each run of the program opens the line anew, and its time begins at 0.
class Cable final : public Link {
 public:
  explicit Cable(TwinLink& twin) : twin_(twin), opened_at_(twin.world().now_us()) {}

  void send(std::span<const std::uint8_t> bytes) override {
    Bytes passed(bytes.begin(), bytes.end());
    if (meddle) {
      meddle(passed);
    }
    sent += passed.size();
    twin_.send(passed);
  }

  BoardTime receive(Bytes& received, BoardTime deadline) override {
    return twin_.receive(received, opened_at_ + deadline) - opened_at_;
  }

  std::function<void(Bytes&)> meddle;
  std::size_t sent = 0;

 private:
  TwinLink& twin_;
  BoardTime opened_at_;
};

struct FlashRun {
  FlashRun(TwinLink& twin, const std::optional<TileImage>& image)
      : cable(twin), flasher(image, 10s) {}

  FlashRun& until(const std::function<bool()>& enough) {
    while (flasher.step() != Flasher::Step::done && !enough()) {
      flasher.run(cable, flasher.now() + 100ms);
    }
    return *this;
  }

  FlashRun& until_sent(double share) {
    return until([this, share] { return flasher.share_sent() >= share; });
  }

  FlashRun& finish() {
    return until([] { return false; });
  }

  Cable cable;
  Flasher flasher;
};

class Update : public testing::Test {
 protected:
  int tiles_with(const FirmwareVersion& version) {
    FlashRun list(twin, std::nullopt);
    const auto& tiles = list.finish().flasher.tiles();
    return static_cast<int>(std::ranges::count(tiles, version, &FlashedTile::before));
  }

  void send(const auto& message, std::uint8_t id) {
    Packet packet = encode(parking_address, message);
    packet.id = id;
    twin.send(encode_serial(packet).view());
    twin.world().run_until(twin.world().now_us() + 1'000'000);
  }

  void start_match() {
    send(RegisterAll{}, 1);
    send(Progress{.phase = Phase::starting}, 2);
  }

  static constexpr std::size_t size = 12'000;
  const TablePlan plan = lay_out(load_board("foundry"), 1, 1, 1);
  const TilePoint far_tile = plan.tiles[10].at;
  TwinLink twin{plan, {}};
  const std::string file = random_image(size, 1);
  const TileImage image{file};
};

TEST_F(Update, ReachesEveryTileAndASecondRunSendsNothing) {
  EXPECT_EQ(tiles_with({}), 17);
  FlashRun(twin, image).finish();
  twin.inject(fault::RestartBoard{});
  EXPECT_EQ(tiles_with(image.version()), 17);
  EXPECT_LT(FlashRun(twin, image).finish().cable.sent, 500);
}

TEST_F(Update, SendsOnlyThePagesThatDiffer) {
  const std::size_t whole = FlashRun(twin, image).finish().cable.sent;
  std::string changed = file + "more";
  changed[changed.size() - 5000] ^= 1;
  const TileImage next(stamped(changed, 2));
  EXPECT_LT(FlashRun(twin, next).finish().cable.sent, whole / 3);
  EXPECT_EQ(tiles_with(next.version()), 17);
}

TEST_F(Update, GoesOnWhereItWasInterrupted) {
  const std::size_t first = FlashRun(twin, image).until_sent(0.8).cable.sent;
  EXPECT_EQ(tiles_with({}), 17);
  EXPECT_LT(FlashRun(twin, image).finish().cable.sent, first / 2);
  EXPECT_EQ(tiles_with(image.version()), 17);
}

TEST_F(Update, AnotherImageReplacesOneThatIsHalfSent) {
  FlashRun(twin, TileImage(random_image(size, 2))).until_sent(0.5);
  FlashRun(twin, image).finish();
  EXPECT_EQ(tiles_with(image.version()), 17);
}

TEST_F(Update, OutlastsLostFramesAndANoisyCable) {
  twin.inject(fault::SetWireNoise{{.lost = 0.1, .corrupt = 0.1, .duplicated = 0.05}});
  FlashRun run(twin, image);
  run.cable.meddle = [random = Random(1, Concern::test)](Bytes& bytes) mutable {
    for (std::uint8_t& byte : bytes) {
      byte ^= random.below(2000) == 0 ? 4 : 0;
    }
  };
  run.finish();
  EXPECT_EQ(tiles_with(image.version()), 17);
}

TEST_F(Update, OutlastsARestartAndACutWire) {
  FlashRun run(twin, image);
  run.until_sent(0.3);
  ASSERT_TRUE(twin.inject(fault::CutWire{{far_tile, Direction::west}}));
  run.until_sent(0.6);
  ASSERT_TRUE(twin.inject(fault::RestartTile{far_tile}));
  run.finish();
  EXPECT_EQ(tiles_with(image.version()), 17);
}

// As a frame would that is spoiled and still has the right check sum.
void spoil_lines(Bytes& bytes, int& times) {
  SerialDecoder decoder;
  Outbox outbox;
  for (const std::uint8_t byte : bytes) {
    if (decoder.feed(byte) == SerialDecoder::Result::packet) {
      Packet packet = decoder.packet();
      if (decode<ImageLine>(packet) && packet.id == 7 && times-- > 0) {
        packet.payload = encode(Address{}, ImageLine{}).payload;
      }
      outbox.send(packet);
    }
  }
  bytes = outbox.bytes;
}

TEST_F(Update, ACorruptCopyIsNeverInstalled) {
  int times = 1000;
  FlashRun hopeless(twin, image);
  hopeless.cable.meddle = [&times](Bytes& bytes) { spoil_lines(bytes, times); };
  EXPECT_THAT([&] { hopeless.finish(); },
              ThrowsMessage<std::runtime_error>(HasSubstr("does not read back right")));
  send(UpdateOrder{true, image.version().build, static_cast<std::uint8_t>(image.pages())}, 1);
  EXPECT_EQ(tiles_with({}), 17);

  times = 1;
  FlashRun second(twin, image);
  second.cable.meddle = hopeless.cable.meddle;
  second.finish();
  EXPECT_EQ(tiles_with(image.version()), 17);
}

TEST_F(Update, IsRefusedDuringAMatchAndWhenOneBeginsMeanwhile) {
  const auto refused = ThrowsMessage<std::runtime_error>(HasSubstr("a match is under way"));
  FlashRun run(twin, image);
  run.until_sent(0.5);
  start_match();
  EXPECT_THAT([&] { run.finish(); }, refused);
  FlashRun other(twin, TileImage(random_image(size, 2)));
  EXPECT_THAT([&] { other.finish(); }, refused);
  EXPECT_EQ(tiles_with({}), 17);

  twin.inject(fault::RestartBoard{});
  EXPECT_LT(FlashRun(twin, image).finish().cable.sent, size / 4) << "what is staged stays";
  EXPECT_EQ(tiles_with(image.version()), 17);
}

TEST_F(Update, NamesATileThatDoesNotAnswer) {
  ASSERT_EQ(tiles_with({}), 17);
  for (const Direction side : all_directions) {
    twin.inject(fault::CutWire{{far_tile, side}});
  }
  const auto name = testing::PrintToString(int{far_tile.x}) + "," + std::to_string(far_tile.y);
  EXPECT_THAT([&] { FlashRun(twin, image).finish(); },
              ThrowsMessage<std::runtime_error>(HasSubstr("no answer from tile " + name + ";")));
}

TEST_F(Update, SendsTheOwnerOfBlankTilesToTheUpload) {
  TablePlan fresh = plan;
  make_blank(fresh);
  TwinLink blank(fresh, {});
  EXPECT_THAT([&] { FlashRun(blank, image).finish(); },
              ThrowsMessage<std::runtime_error>(HasSubstr("run 'board upload' first")));
}

TEST_F(Update, TakesTheLargestImage) {
  const TileImage largest(random_image(111 * std::size_t{1024}, 3));
  FlashRun run(twin, largest);
  run.finish();
  EXPECT_EQ(tiles_with(largest.version()), 17);
  RecordProperty("board_seconds", static_cast<int>(run.flasher.now() / 1s));
}

}  // namespace
}  // namespace rally
