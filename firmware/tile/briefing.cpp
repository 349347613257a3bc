#include "firmware/tile/briefing.hpp"

#include "firmware/protocol/rule_messages.hpp"
#include "firmware/protocol/seat_messages.hpp"

namespace rally {
namespace {

template <class Message>
std::optional<Packet> item_if(bool worth_saying, const Message& message) {
  return worth_saying ? std::optional(encode(Address{}, message)) : std::nullopt;
}

std::optional<Packet> outline_item(int row, const Outline& outline, const StateBegins& extent) {
  OutlineRow item{static_cast<std::int8_t>(extent.south_west.y + row)};
  for (int x = extent.south_west.x; x <= extent.north_east.x; ++x) {
    const TilePoint tile{x, item.y};
    if (outline.tiles.has(tile) && tile != outline.parking) {
      item.tiles |= std::uint64_t{1} << (x - extent.south_west.x);
    }
  }
  return item_if(item.y <= extent.north_east.y, item);
}

std::optional<Packet> robot_item(Seat seat, int item, const Fleet& fleet, const MatchDesk& desk) {
  const auto& found = fleet.dispatcher().vehicle(seat);
  const auto vehicle = found.value_or(Dispatcher::Vehicle{});
  const Fleet::Member& member = fleet.member(seat);
  switch (item) {
    case 0:
      return item_if(found.has_value(), RobotFound{seat, vehicle.at, vehicle.heading});
    case 1:
      return item_if(vehicle.trip.has_value(),
                     Drive{seat, member.sequence, vehicle.trip.value_or(Trip{})});
    case 2:
      return item_if(fleet.lost().has(seat), RobotLost{seat});
    case 3:
      return item_if(desk.robots()[seat] != Robot{},
                     Report{seat, desk.robots()[seat], Cause::restore});
    case 4:
      return item_if(desk.program(seat) != Program{}, ProgramSequence{seat, desk.program(seat)});
    case 5:
      return item_if(desk.lineup().names[seat] != PlayerName{},
                     SeatName{seat, desk.lineup().names[seat]});
    case briefing_items_per_robot - 1:
      return item_if(found.has_value(),
                     RobotReport{seat, Errand::Kind::read, member.clerk.status()});
    default:
      const auto parameter = static_cast<Parameter>(item - 6);
      const std::int16_t value = member.clerk.confirmed()[item - 6];
      return item_if(value != info(parameter).initial, ParameterValue{seat, parameter, value});
  }
}

}  // namespace

std::optional<Packet> briefing_item(int item, const RollCall& roll_call, const Fleet& fleet,
                                    const MatchDesk& desk) {
  constexpr int first_row = 6;
  constexpr int first_robot_item = first_row + briefing_rows;
  const Bounds& bounds = roll_call.survey().bounds();
  const StateBegins extent{roll_call.outline().parking, tile_of(bounds.south_west),
                           tile_of(bounds.north_east)};
  switch (item) {
    case 0:
      return encode(Address{}, extent);
    case 1:
      return encode(Address{}, desk.progress());
    case 2:
      return encode(Address{}, desk.stage());
    case 3:
      return encode(Address{}, desk.variants());
    case 4:
      return encode(Address{}, desk.lineup().attendance);
    case 5:
      return encode(Address{}, MasterAddress{desk.master()});
    case briefing_items - 2:
      return item_if(desk.course().count() > 0, desk.course());
    case briefing_items - 3:
      return encode(Address{}, Hold{fleet.held()});
    case briefing_items - 1:
      return encode(Address{}, StateEnds{});
    default:
      break;
  }
  if (item < first_robot_item) {
    return outline_item(item - first_row, roll_call.outline(), extent);
  }
  const int offset = item - first_robot_item;
  return robot_item(static_cast<Seat>(offset / briefing_items_per_robot),
                    offset % briefing_items_per_robot, fleet, desk);
}

}  // namespace rally
