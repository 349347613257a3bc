#include <gtest/gtest.h>

#include <deque>
#include <numeric>
#include <utility>
#include <vector>

#include "firmware/link/wire.hpp"
#include "firmware/mesh/queues.hpp"
#include "firmware/protocol/setup_messages.hpp"
#include "firmware/rules/random.hpp"

namespace rally {
namespace {

struct WireEnd final : WirePort {
  void send_wire(Direction /*side*/, const WireFrame& frame) override { sent.push_back(frame); }

  std::deque<WireFrame> sent;
  Wire wire{*this, Direction::north};
  int next_number = 0;
  std::vector<int> received;
};

// One millisecond in which `from` sends numbered packets, and a third of its frames are lost,
// some are doubled, and `to` often has no room.
void exchange(WireEnd& from, WireEnd& to, int count, Instant now, Random& random) {
  from.wire.poll(now);
  if (from.wire.ready() && from.next_number < count) {
    Packet packet = encode(parking_address, Hello{});
    packet.id = static_cast<std::uint8_t>(from.next_number++);
    from.wire.send(packet, now);
  }
  for (const WireFrame& frame : std::exchange(from.sent, {})) {
    for (int copies = std::array{0, 0, 1, 1, 1, 2}[random.below(6)]; copies > 0; --copies) {
      if (const auto packet = to.wire.receive(frame, random.below(4) != 0)) {
        to.received.push_back(packet->id);
      }
    }
  }
}

TEST(Wire, DeliversEachPacketOnceAndInOrderBothWays) {
  constexpr int count = 250;
  Random random(1, Concern::test);
  WireEnd a;
  WireEnd b;
  Instant now{0xffff'0000U};
  // A first packet may come twice.
  for (auto [from, to] : {std::pair{&a, &b}, std::pair{&b, &a}}) {
    from->wire.send(encode(parking_address, Hello{}), now);
    to->wire.receive(std::exchange(from->sent, {}).back(), true);
    from->wire.receive(std::exchange(to->sent, {}).back(), true);
  }
  for (int tick = 0; tick < 60'000; ++tick, now = now.after(1000)) {
    exchange(a, b, count, now, random);
    exchange(b, a, count, now, random);
  }
  std::vector<int> expected(count);
  std::iota(expected.begin(), expected.end(), 0);
  EXPECT_EQ(a.received, expected);
  EXPECT_EQ(b.received, expected);
  EXPECT_FALSE(a.wire.deadline());
}

void run_out(Wire& wire, int tries) {
  for (; tries > 0 && wire.deadline(); --tries) {
    wire.poll(*wire.deadline());
  }
}

TEST(Wire, TriesANeighbourLongerThanAnOpenEnd) {
  WireEnd lonely;
  lonely.wire.send(encode(parking_address, Hello{}), {});
  run_out(lonely.wire, 1000);
  EXPECT_TRUE(lonely.wire.open_end());
  EXPECT_TRUE(lonely.wire.ready());

  WireEnd neighbour;
  neighbour.wire.receive(lonely.sent.front(), true);
  neighbour.wire.send(encode(parking_address, Hello{}), {});
  run_out(neighbour.wire, static_cast<int>(lonely.sent.size()));
  EXPECT_FALSE(neighbour.wire.open_end());
  run_out(neighbour.wire, 1000);
  EXPECT_TRUE(neighbour.wire.open_end());
  neighbour.wire.receive(lonely.sent.front(), true);
  EXPECT_FALSE(neighbour.wire.open_end());
}

TEST(Wire, PassesUpTheFirstPacketAfterARestartWhateverItsNumber) {
  WireEnd receiver;
  for (int restart = 0; restart < 2; ++restart) {
    WireEnd sender;
    sender.wire.send(encode(parking_address, Hello{}), {});
    EXPECT_TRUE(receiver.wire.receive(sender.sent.front(), true));
  }
}

TEST(JobQueue, IsFirstComeFirstServedAndBounded) {
  JobQueue<int, 4> queue;
  for (int round = 0; round < 100; ++round) {
    for (int item = 0; item < 4; ++item) {
      ASSERT_TRUE(queue.push(item));
    }
    EXPECT_FALSE(queue.push(9));
    for (int item = 0; item < 4; ++item) {
      ASSERT_EQ(queue.pop(), item);
    }
    EXPECT_TRUE(queue.empty());
  }
}

TEST(SharedQueues, KeepTheirOwnOrderInOneStore) {
  SharedQueues<int, 2, 3> queues;
  EXPECT_TRUE(queues.push(0, 1) && queues.push(1, 2) && queues.push(0, 3));
  EXPECT_FALSE(queues.push(1, 4));
  EXPECT_EQ(queues.pop(0), 1);
  EXPECT_TRUE(queues.push(1, 4));
  EXPECT_EQ(queues.pop(1), 2);
  EXPECT_EQ(queues.pop(1), 4);
  EXPECT_EQ(queues.pop(0), 3);
  EXPECT_EQ(queues.room(), 3);
}

}  // namespace
}  // namespace rally
