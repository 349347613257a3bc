#include <gtest/gtest.h>

#include <fstream>
#include <set>
#include <sstream>
#include <vector>

#include "firmware/link/optical.hpp"
#include "firmware/link/serial_frame.hpp"
#include "firmware/protocol/instant.hpp"
#include "firmware/protocol/messages.hpp"
#include "firmware/rules/random.hpp"
#include "tests/support/places.hpp"

namespace rally {
namespace {

// Stands in for the reader: it gives every field a random value in its range.
struct RandomFields {
  Random random;
  int bits = 0;

  template <class Value>
  void number(Value& value, Range range) {
    value = static_cast<Value>(range.minimum + random.below(range.maximum - range.minimum + 1));
    bits += range.bits();
  }
};

template <class Message>
void check_round_trips(std::set<int>& types) {
  SCOPED_TRACE(Codec<Message>::name);
  EXPECT_TRUE(types.insert(Codec<Message>::type).second) << "two messages share a number";
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    RandomFields fields{Random(seed, Concern::test)};
    Message message{};
    Codec<Message>::fields(fields, message);
    ASSERT_LE(fields.bits, Packet::max_payload * 8);
    const Packet packet = encode(parking_address, message);
    const auto decoded = decode<Message>(packet);
    ASSERT_TRUE(decoded);
    EXPECT_TRUE(std::ranges::equal(encode(parking_address, *decoded).payload.view(),
                                   packet.payload.view()));
  }
}

template <class... Messages>
void check_all(std::variant<Messages...>* /*list*/) {
  std::set<int> types;
  (check_round_trips<Messages>(types), ...);
}

TEST(Messages, EachHasItsOwnNumberFitsAPacketAndSurvivesTheTrip) {
  check_all(static_cast<AnyMessage*>(nullptr));
}

template <class... Messages>
std::vector<std::string> table_rows(std::variant<Messages...>* /*list*/) {
  return {"| " + std::to_string(Codec<Messages>::type) + " | " + Codec<Messages>::name + " |" ...};
}

TEST(Messages, AreAllInTheManual) {
  std::ostringstream manual;
  manual << std::ifstream(SOURCE_DIR "/docs/protocol.md").rdbuf();
  for (const std::string& row : table_rows(static_cast<AnyMessage*>(nullptr))) {
    EXPECT_NE(manual.str().find(row), std::string::npos) << row;
  }
}

TEST(Messages, KeepTheirValues) {
  const Robot robot{Presence::playing, {-60, 59}, Direction::west, 9, {0b11111}, 5, 8, {3, -4}};
  const auto state = decode<RobotState>(encode(parking_address, RobotState{7, robot}));
  ASSERT_TRUE(state);
  EXPECT_EQ(state->seat, 7);
  EXPECT_EQ(state->robot, robot);
  const Progress progress{Phase::finished, 60'000, 5, 7, 0xfedcba9876543210U};
  EXPECT_EQ(decode<Progress>(encode(parking_address, progress)), progress);
}

TEST(Messages, AreRefusedWhenShortLongOrOutOfRange) {
  const Packet good = encode(parking_address, Order{1, Action::move3, 5});
  ASSERT_TRUE(decode<Order>(good));
  Packet cut = good;
  cut.payload = {};
  cut.payload.append(good.payload.view().first(1));
  EXPECT_FALSE(decode<Order>(cut));
  Packet padded = good;
  padded.payload.append(0);
  EXPECT_FALSE(decode<Order>(padded));
  EXPECT_FALSE(decode<Order>(encode(parking_address, Order{1, Action::move3, 6})));
  EXPECT_FALSE(decode<Enter>(good));
}

TEST(CheckSums, MatchTheirPublishedCheckValues) {
  constexpr std::array<std::uint8_t, 9> digits{'1', '2', '3', '4', '5', '6', '7', '8', '9'};
  EXPECT_EQ(crc16(digits), 0x29b1);
  EXPECT_EQ(crc8(digits), 0x4b);
}

TEST(Instants, CompareAcrossTheWrap) {
  const Instant before{0xffff'fff0U};
  const Instant after = before.after(100);
  EXPECT_EQ(before.us_until(after), 100);
  EXPECT_FALSE(is_due(after, before));
  EXPECT_TRUE(is_due(before, after));
  EXPECT_EQ(earlier(after, before)->us, before.us);
  EXPECT_EQ(earlier(std::nullopt, after)->us, after.us);
}

using Result = SerialDecoder::Result;

std::vector<Result> results_of(SerialDecoder& decoder, std::span<const std::uint8_t> bytes) {
  std::vector<Result> results;
  for (const std::uint8_t byte : bytes) {
    if (const Result result = decoder.feed(byte); result != Result::incomplete) {
      results.push_back(result);
    }
  }
  return results;
}

// Its digest is made of the flag and the escape byte.
const Progress awkward{Phase::running, 0x7e, 1, std::nullopt, 0x7e7d7e7d7e7d7e7dU};

TEST(SerialFrames, CarryFlagAndEscapeBytes) {
  SerialDecoder decoder;
  Packet packet = encode(Address::of(TilePoint{-3, 20}), awkward);
  packet.id = 0x7e;
  EXPECT_EQ(results_of(decoder, encode_serial(packet).view()), std::vector{Result::packet});
  EXPECT_EQ(decode<Progress>(decoder.packet()), awkward);
  EXPECT_EQ(decoder.packet().id, 0x7e);
  EXPECT_EQ(decoder.packet().target, packet.target);
}

TEST(SerialFrames, AnyFlippedBitCostsOnlyItsOwnFrame) {
  const SerialFrame frame = encode_serial(encode(parking_address, awkward));
  for (std::size_t bit = 8; bit < (frame.view().size() - 1) * 8; ++bit) {
    std::vector<std::uint8_t> spoiled(frame.view().begin(), frame.view().end());
    spoiled[bit / 8] ^= 1U << bit % 8;
    SerialDecoder decoder;
    const auto results = results_of(decoder, spoiled);
    EXPECT_EQ(std::count(results.begin(), results.end(), Result::packet), 0) << bit;
    EXPECT_EQ(results_of(decoder, frame.view()), std::vector{Result::packet}) << bit;
  }
}

TEST(SerialFrames, AnOversizedOneIsToldApartAndRecoveredFrom) {
  SerialDecoder decoder;
  EXPECT_TRUE(results_of(decoder, std::vector<std::uint8_t>(1000, 'x')).empty());
  EXPECT_EQ(results_of(decoder, encode_serial(encode(parking_address, Watch{})).view()),
            (std::vector{Result::oversized, Result::packet}));
}

TEST(OpticalFrames, AreShortAndChecked) {
  const OpticalBytes move =
      encode_optical({.kind = OpticalFrame::Kind::move, .motion = {MotionKind::forward, 3}});
  EXPECT_EQ(move.view().size(), 3);
  EXPECT_EQ(decode_optical(move.view())->motion, (Motion{MotionKind::forward, 3}));

  const MoveReport report{true, 255, 65'535};
  const OpticalBytes greeting =
      encode_optical({.kind = OpticalFrame::Kind::greeting, .seat = 7, .report = report});
  EXPECT_EQ(decode_optical(greeting.view())->report, report);
  for (std::size_t bit = 0; bit < greeting.view().size() * 8; ++bit) {
    std::vector<std::uint8_t> spoiled(greeting.view().begin(), greeting.view().end());
    spoiled[bit / 8] ^= 1U << bit % 8;
    EXPECT_FALSE(decode_optical(spoiled)) << bit;
  }
}

}  // namespace
}  // namespace rally
