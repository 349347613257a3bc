// What a tile keeps in flash, with the power cut in every erase and write.
#include "firmware/tile/tile_flash.hpp"

#include <gtest/gtest.h>

#include "firmware/rules/random.hpp"
#include "firmware/tile/image.hpp"

namespace rally {
namespace {

class FailingFlash final : public TileFlash {
 public:
  [[nodiscard]] std::span<const std::uint8_t> read(FlashArea area) const override {
    return std::span(bytes_).subspan(area.start, area.size);
  }

  void erase(FlashArea area) override {
    change(area.start, std::vector<std::uint8_t>(area.size, 0xff));
  }

  void write(FlashArea area, std::uint32_t page, const FlashPage& content) override {
    EXPECT_TRUE(changes_left < 0 || is_erased(read_page(*this, area, page)));
    change(area.start + page * lpc_flash::page_size, content.bytes);
  }

  void restart() override {}

  int changes_left = 0;  // the one after those is cut short

 private:
  void change(std::size_t at, std::span<const std::uint8_t> bytes) {
    for (const std::uint8_t byte : changes_left >= 0 ? bytes : bytes.first(0)) {
      const int late = changes_left == 0 ? random_.below(256) : 0;
      bytes_[at] = static_cast<std::uint8_t>((bytes_[at] & late) | (byte & ~late));
      ++at;
    }
    --changes_left;
  }

  std::vector<std::uint8_t> bytes_ = std::vector<std::uint8_t>(0x40000, 0xff);
  Random random_{1, Concern::test};
};

TEST(TileFlash, AStoreThatLosesItsPowerLeavesTheOldMemoryOrTheNew) {
  FailingFlash flash;
  Random random(2, Concern::test);
  std::optional<TilePoint> old;
  int kept_old = 0;
  for (int number = 0; number < 300; ++number) {
    const TileMemory memory{.parking_at = TilePoint{number % 30, number / 30}};
    flash.changes_left = random.below(6);
    const bool stored = store_memory(flash, memory);
    const auto found = load_memory(flash).parking_at;
    ASSERT_TRUE(found == memory.parking_at || (found == old && !stored)) << number;
    ASSERT_TRUE(stored || flash.changes_left < 0);
    kept_old += found == old ? 1 : 0;
    old = found;
  }
  EXPECT_GT(kept_old, 30);
}

TEST(TileFlash, StoringTheSameAgainChangesNothing) {
  FailingFlash flash;
  flash.changes_left = 10;
  ASSERT_TRUE(store_memory(flash, {}));
  const int left = flash.changes_left;
  EXPECT_TRUE(store_memory(flash, {}));
  EXPECT_EQ(flash.changes_left, left);
}

TEST(TileFlash, TheCheckSumIsTheUsualCrc32) {
  const std::array<std::uint8_t, 9> digits{'1', '2', '3', '4', '5', '6', '7', '8', '9'};
  EXPECT_EQ(crc32(digits), 0xcbf43926);
}

}  // namespace
}  // namespace rally
