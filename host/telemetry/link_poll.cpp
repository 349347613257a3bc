#include "host/telemetry/link_poll.hpp"

#include "firmware/protocol/link_messages.hpp"

namespace rally {

BoardTime LinkPoll::poll(const Board& board, BoardTime now, Outbox& outbox) {
  // A question and its answers take a wire for 13 ms.
  constexpr std::chrono::milliseconds interval{100};
  if (!wanted_) {
    return BoardTime::max();
  }
  if (now >= ask_at_) {
    std::vector<TilePoint> tiles = board.tile_points();
    tiles.push_back(board.parking);
    outbox.send(encode(Address::of(tiles[next_++ % tiles.size()]), DescribeLinks{}));
    ask_at_ = now + interval;
  }
  return ask_at_;
}

}  // namespace rally
