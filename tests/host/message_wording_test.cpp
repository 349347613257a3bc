#include "host/telemetry/message_wording.hpp"

#include <gmock/gmock.h>

#include "firmware/protocol/messages.hpp"
#include "host/recording/message_finder.hpp"
#include "host/telemetry/field_wording.hpp"
#include "serial_bridge/outbox.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

const Address some_host{Address::Kind::host, {0, 2}, Direction::west};

MessageRow news(const auto& message) {
  return {.packet = encode(some_host, message)};
}

std::string fields_of(const auto& message) {
  return words_of(news(message)).fields;
}

TEST(MessageWords, NameEachField) {
  const Trip trip{{3, -4}, Direction::east, {MotionKind::forward, 2}, Purpose::detour};
  const MessageWords words = words_of(news(Drive{1, 7, trip}));
  EXPECT_EQ(words.source + '>' + words.target + ' ' + words.name, "parking>PC Drive");
  EXPECT_EQ(words.fields,
            "Blue · sequence 7 · trip (from 3,-4, heading east, motion forward 2, purpose detour)");
  EXPECT_EQ(words.seats.bits, 2);
  EXPECT_EQ(fields_of(Arrived{0, {1, 2}, Direction::south, {.duration_ms = 812}, true}),
            "Red · at 1,2 · heading south · report (duration 812 ms) · battery low");
  EXPECT_EQ(fields_of(Hold{false}), "not held");
  EXPECT_EQ(fields_of(FactoryElement{Stage::express_belts, 3}),
            "stage express belts · register number 3");
  EXPECT_EQ(fields_of(SeatName{2, checked_name("100%s")}), "Green · name \"100%s\"");
  EXPECT_EQ(fields_of(ProgramSequence{0, {{{Card{84}}, {}, {Card{7}}}}}),
            "Red · program Move 3 (840); –; Left (70)");
}

TEST(MessageWords, NeedNothingButTheStruct) {
  enum class Weather : std::uint8_t { fair, light_rain };
  struct Forecast {
    Seat seat = 3;
    Weather weather = Weather::light_rain;
    std::optional<Point> worst_at = Point{1, 1};
    int lasts_s = 20;
  };
  EXPECT_EQ(FieldWording().of_message(Forecast{}),
            "Yellow · weather light rain · worst at 1,1 · lasts 20 s");
}

TEST(MessageWords, AreThereForEveryType) {
  EXPECT_EQ(message_types().size(), std::variant_size_v<AnyMessage>);
  []<class... Messages>(const std::variant<Messages...>& /*any*/) {
    for (const MessageRow& row : {news(Messages{})...}) {
      EXPECT_THAT(words_of(row).name, testing::Not(HasSubstr("Type ")));
      EXPECT_THAT(words_of(row).fields, testing::Not(HasSubstr("not understood")));
    }
  }(AnyMessage{});
}

TEST(MessageWords, ShowTheBytesOfWhatIsNotUnderstood) {
  MessageRow row = news(Hold{true});
  row.packet->type = 222;
  EXPECT_EQ(words_of(row).name, "Type 222");
  EXPECT_EQ(words_of(row).fields, "not understood: 01");
}

TEST(MessageFilters, AllMustAgree) {
  const MessageRow row = news(RobotFound{1, {3, 4}, Direction::east});
  EXPECT_TRUE(passes({"EAST found", Codec<RobotFound>::type, 1, false}, row));
  EXPECT_FALSE(passes({.text = "east lost"}, row));
  EXPECT_FALSE(passes({.type = Codec<Drive>::type}, row));
  EXPECT_FALSE(passes({.seat = 0}, row));
  EXPECT_FALSE(passes({.to_board = true}, row));
  EXPECT_FALSE(passes({}, news(Pong{})));
  EXPECT_TRUE(passes({.polling = true}, news(Pong{})));
  EXPECT_TRUE(passes({.type = Codec<Pong>::type}, news(Pong{})));
}

class FoundMessages : public testing::Test {
 protected:
  static Bytes bytes_of(const Packet& packet) {
    Outbox outbox;
    outbox.send(packet);
    return outbox.bytes;
  }

  void hear(BoardTime time, const Packet& packet) {
    history.append(time, bytes_of(packet));
    if (history.seek_point_due()) {
      history.begin_stretch(std::nullopt);
    }
  }

  std::vector<MessageRow> find(const MessageQuery& query, BoardTime cursor) {
    finder.ask(query);
    auto page = finder.page(history, cursor);
    for (calls = 1; finder.searching(); ++calls) {
      page = finder.page(history, cursor);
    }
    return page->rows;
  }

  History history;
  MessageFinder finder;
  int calls = 0;
};

TEST_F(FoundMessages, ComeInOrderFromBothDirectionsAndSplitFrames) {
  const Bytes answer = bytes_of(encode(some_host, Hold{true}));
  Bytes spoilt = answer;
  spoilt[3] ^= 1;
  history.append(1s, ByteView(answer).first(4));
  history.append_sent(1s, bytes_of(encode(parking_address, Watch{})));
  EXPECT_EQ(find({}, 9s).size(), 1);
  history.append(2s, ByteView(answer).subspan(4));
  history.append(3s, spoilt);
  std::string names;
  for (const MessageRow& row : find({}, 9s)) {
    names += words_of(row).source + ':' + words_of(row).name + ' ';
  }
  EXPECT_EQ(names, "PC:Watch parking:Hold :Bad frame ");
  EXPECT_EQ(find({}, 2s).size(), 2);
}

TEST_F(FoundMessages, BetweenHostsLoseTheirContent) {
  Packet hand = encode(some_host, Cards{.seat = 1, .cards = {Card{84}}});
  history.append_sent(1s, bytes_of(hand));
  hand.source = some_host;
  hear(2s, hand);
  const std::vector<MessageRow> rows = find({}, 9s);
  ASSERT_EQ(rows.size(), 2);
  for (const MessageRow& row : rows) {
    EXPECT_EQ(words_of(row).name, "Cards");
    EXPECT_EQ(words_of(row).fields, "private, from one PC to another");
    EXPECT_TRUE(row.packet.value().payload.view().empty());
  }
  EXPECT_THAT(find({{.text = "840"}}, 9s), testing::IsEmpty());
  EXPECT_THAT(find({{.seat = 1}}, 9s), testing::IsEmpty());
}

TEST_F(FoundMessages, OfALongHistoryAreReadLittleByLittle) {
  hear(1s, encode(some_host, RobotLost{5}));
  for (BoardTime time = 2s; time < 20min; time += 100ms) {
    hear(time, encode(some_host, Hold{}));
  }
  const std::vector<MessageRow> latest = find({}, 10min);
  EXPECT_LE(calls, 2);
  ASSERT_EQ(latest.size(), MessageFinder::reach);
  EXPECT_EQ(latest.back().time, 10min);

  const std::vector<MessageRow> around = find({.around = 5min}, 10min);
  ASSERT_EQ(around.size(), 2 * MessageFinder::reach);
  EXPECT_EQ(around[MessageFinder::reach - 1].time, 5min);
  EXPECT_TRUE(std::ranges::is_sorted(around, {}, &MessageRow::id));

  EXPECT_EQ(find({{.seat = 5}}, 20min).size(), 1);
  EXPECT_GT(calls, 20);
  EXPECT_EQ(find({{.seat = 5}}, 20min).size(), 1);
  EXPECT_EQ(calls, 1);
}

}  // namespace
}  // namespace rally
