#include "firmware/chips/stored_settings.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace rally {
namespace {

std::vector<std::uint8_t> in_flash(const StoredSettings& bytes) {
  std::vector<std::uint8_t> flash(bytes.view().begin(), bytes.view().end());
  flash.resize(StoredSettings::capacity, 0xff);
  return flash;
}

TEST(StoredSettings, ATilesComeBackAndNoWrongBitPasses) {
  TileMemory memory{.parking_at = TilePoint{-3, 7}};
  memory.fields[8] = {.floor = Floor::flamer, .checkpoint = 8, .socket = true};
  memory.fields[8].edges[3].door = {31};
  const StoredSettings bytes = encode_settings(memory);
  auto flash = in_flash(bytes);
  EXPECT_EQ(decode_settings<TileMemory>(flash.data())->fields, memory.fields);
  EXPECT_EQ(decode_settings<TileMemory>(flash.data())->parking_at, memory.parking_at);
  for (std::size_t bit = 0; bit < 8 * bytes.view().size(); ++bit) {
    flash[bit / 8] ^= 1U << bit % 8;
    ASSERT_FALSE(decode_settings<TileMemory>(flash.data())) << bit;
    flash[bit / 8] ^= 1U << bit % 8;
  }
}

TEST(StoredSettings, ARobotsComeBackAndAreNoTiles) {
  RobotMemory memory{{8, true}};
  memory.parameters.set(Parameter::wheel_trim, -12);
  const auto flash = in_flash(encode_settings(memory));
  EXPECT_EQ(decode_settings<RobotMemory>(flash.data())->identity, memory.identity);
  EXPECT_EQ(decode_settings<RobotMemory>(flash.data())->parameters, memory.parameters);
  EXPECT_FALSE(decode_settings<TileMemory>(flash.data()));
  EXPECT_FALSE(decode_settings<RobotMemory>(in_flash({}).data()));
}

}  // namespace
}  // namespace rally
