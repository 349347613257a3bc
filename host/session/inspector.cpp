#include "host/session/inspector.hpp"

#include <ranges>
#include <utility>

#include "host/telemetry/field_wording.hpp"

namespace rally {

using namespace std::chrono_literals;

Inspector::Inspector(DeviceId device) : device_(device) {}

void Inspector::ask(const BoardState& latest, BoardTime now, RepeatedQuestions& questions) {
  if (const auto* tile = std::get_if<TilePoint>(&device_)) {
    if (!std::exchange(asking_, true)) {
      questions.ask({{encode(Address::of(*tile), AskVersion{}), 5s},
                     {encode(Address::of(*tile), DescribeFirmware{}), 250ms}});
    }
    return;
  }
  const Seat seat = std::get<Seat>(device_);
  const TableRobot& robot = latest.table[seat];
  const bool stands = robot.found && !robot.trip;
  if (stands == asking_ && (!stands || robot.at == asked_at_)) {
    return;
  }
  asking_ = stands;
  asked_at_ = robot.at;
  questions.ask({});
  if (stands) {
    // Not at once: a robot that is about to drive on would be held up by its answer.
    questions.ask(
        {{encode(Address::of(robot.at), DescribeRobot{seat, robot.at}), 2s, now + 500ms}});
  }
}

template <class Message>
void Inspector::find(const History& history, BoardTime cursor,
                     std::optional<Heard<Message>>& heard) {
  const auto* tile = std::get_if<TilePoint>(&device_);
  MessageFilter filter{.type = Codec<Message>::type};
  if (tile != nullptr) {
    filter.text = address_text(Address::of(*tile));
  } else {
    filter.seat = std::get<Seat>(device_);
  }
  MessageFinder& finder = finders_[Codec<Message>::type];
  finder.ask(MessageQuery{filter});
  const auto page = finder.page(history, cursor);
  for (const MessageRow& row : std::views::reverse(page->rows)) {
    const auto message = decode<Message>(*row.packet);
    if (message && (tile == nullptr || row.packet->source.tile == *tile)) {
      heard = {*message, row.time};
      return;
    }
  }
  searching_ = searching_ || finder.searching();
}

std::shared_ptr<const DevicePage> Inspector::page(const History& history, BoardTime cursor) {
  auto page = std::make_shared<DevicePage>(DevicePage{device_});
  searching_ = false;
  if (const auto* tile = std::get_if<TilePoint>(&device_)) {
    find(history, cursor, page->version);
    find(history, cursor, page->tile);
    find(history, cursor, page->floor);
    if (const auto& board = history.latest().board; board && board->parking == *tile) {
      find(history, cursor, page->parking);
    }
  } else {
    find(history, cursor, page->robot);
  }
  page->searching = searching_;
  return page;
}

}  // namespace rally
