// Finds the tiles by asking each for its neighbours, which needs no board that can play, and takes
// them into and out of an examination.
#include <algorithm>
#include <stdexcept>
#include <utility>

#include "firmware/protocol/recovery_messages.hpp"
#include "firmware/protocol/setup_messages.hpp"
#include "host/doctor/visit.hpp"
#include "host/telemetry/mesh_state.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using Step = Examination::Step;

constexpr const char* no_answer =
    "does not answer; press the tiles together, see that only one of them is a parking tile, and "
    "switch the board off and on";

void refuse_in_match(const TileChecked& root) {
  if (root.refused) {
    throw std::runtime_error(
        "a match is under way on the board; let it end, or switch the parking tile off and on");
  }
}

void describe_tile(Visit& visit, TilePoint at);

// Only a tile that has finished its set-up answers, and it knows all its sides.
void add_tile(Visit& visit, TilePoint at) {
  const auto take = [&visit, at](const Packet& answer) {
    const bool ready = answer.source == Address::of(at) && decode<TileChecked>(answer);
    if (ready) {
      describe_tile(visit, at);
    }
    return ready;
  };
  const auto give_up = [&visit, at] {
    std::erase_if(visit.page.tiles, [at](const CheckedTile& tile) { return tile.at == at; });
    visit.page.faults.push_back({.tile = at, .trouble = std::string("it ") + no_answer});
  };
  visit.page.tiles.push_back({at});
  visit.questioner.ask({{encode(Address::of(at), Examination{Step::ask})}, take, give_up});
}

// A side is cut if a tile has been there since the table was switched on.
void add_neighbours(Visit& visit, TilePoint at) {
  for (const Direction side : all_directions) {
    const TilePoint beyond = at.towards(side);
    const SideState state = visit.tile(at)->sides[index(side)].state;
    if ((state == SideState::tile || state == SideState::cut) && visit.tile(beyond) == nullptr &&
        std::ranges::count(visit.page.faults, beyond, &Ailment::tile) == 0) {
      add_tile(visit, beyond);
    }
  }
}

void describe_tile(Visit& visit, TilePoint at) {
  read_links(visit, at, [&visit, at] { add_neighbours(visit, at); });
  visit.ask(at, encode(Address{}, DescribeTile{}), [&visit, at](const Packet& packet) {
    const auto info = decode<TileInfo>(packet);
    if (info) {
      visit.tile(at)->top = info->top;
      visit.tile(at)->printed = info->printed;
    }
    return info.has_value();
  });
  visit.ask(at, encode(Address{}, AskVersion{}), [&visit, at](const Packet& packet) {
    const auto told = decode<TileVersion>(packet);
    if (told) {
      visit.tile(at)->version = told->version;
    }
    return told.has_value();
  });
}

void keep_blinking(Visit& visit, int times) {
  visit.ask(*visit.request.tile, blink_order(*visit.request.tile),
            [](const Packet& packet) { return decode<TileChecked>(packet).has_value(); });
  visit.questioner.after(2s, [&visit, times] {
    if (times > 1) {
      keep_blinking(visit, times - 1);
    }
  });
}

}  // namespace

CheckedTile* Visit::tile(TilePoint at) {
  const auto found = std::ranges::find(page.tiles, at, &CheckedTile::at);
  return found != page.tiles.end() ? &*found : nullptr;
}

void Visit::ask(TilePoint at, Packet packet, std::function<bool(const Packet&)> take) {
  packet.target = Address::of(at);
  questioner.ask({{packet},
                  [at, take = std::move(take)](const Packet& answer) {
                    return answer.source == Address::of(at) && take(answer);
                  },
                  [at] { throw std::runtime_error(tiles_text({at}) + ' ' + no_answer); }});
}

void Visit::order(TilePoint at, Packet packet, std::function<void(const TileChecked&)> then) {
  packet.id = questioner.next_id();
  ask(at, packet, [id = packet.id, then = std::move(then)](const Packet& answer) {
    const auto checked = answer.id == id ? decode<TileChecked>(answer) : std::nullopt;
    if (checked && then) {
      then(*checked);
    }
    return checked.has_value();
  });
}

void Visit::blame_field(Ailment::Part part, Point at, std::string trouble,
                        std::optional<Direction> side) {
  page.faults.push_back({part, tile_of(at), at, side, std::nullopt, std::move(trouble)});
}

void Visit::blame_robot(Ailment::Part part, std::size_t robot, std::string trouble) {
  const Point at = page.robots[robot].at;
  const auto same = [&](const Ailment& fault) {
    return fault.robot == robot && fault.trouble == trouble;
  };
  if (std::ranges::none_of(page.faults, same)) {
    page.faults.push_back({part, tile_of(at), at, std::nullopt, robot, std::move(trouble)});
  }
}

void read_links(Visit& visit, TilePoint at, std::function<void()> then) {
  visit.ask(at, encode(Address{}, DescribeLinks{}),
            [&visit, at, then = std::move(then), halves = 0U](const Packet& packet) mutable {
              if (const auto info = decode<LinkInfo>(packet)) {
                std::ranges::copy(info->sides,
                                  visit.tile(at)->sides.begin() + (info->second_half ? 2 : 0));
                halves |= info->second_half ? 2U : 1U;
              }
              if (halves == 3) {
                then();
              }
              return halves == 3;
            });
}

// A tile stands in only if it has heard of no parking tile, so asking it to does no harm.
void find_root(Visit& visit) {
  visit.page.tiles.clear();
  const auto cut_off = std::make_shared<bool>(false);
  const auto take = [&visit, cut_off](const Packet& packet) {
    *cut_off = *cut_off || decode<CutOff>(packet);
    const auto root = decode<TileChecked>(packet);
    if (root) {
      visit.page.tiles.push_back({packet.source.tile});
      visit.page.has_parking_tile = !root->stands_in;
      visit.examining = root->stands_in;
      if (visit.request.job != CheckupRequest::Job::blink) {
        refuse_in_match(*root);
      }
    }
    return root.has_value();
  };
  const auto give_up = [cut_off] {
    throw std::runtime_error(
        *cut_off
            ? "the host interface's tile has no way to a parking tile, and has not kept standing "
              "in for one; press the tiles together, or switch them off and on. Serve a blank "
              "twin with --speed 10 or less"
            : "no tile answers; check the power, the cable and the baud rate, that the host "
              "interface is pressed on, and that the table has only one parking tile");
  };
  visit.questioner.ask(
      {{encode(parking_address, Examination{Step::ask}), encode(parking_address, StandIn{})},
       take,
       give_up});
}

void find_tiles(Visit& visit) {
  describe_tile(visit, visit.page.tiles.front().at);
}

void need_all_tiles(Visit& visit) {
  if (!visit.page.faults.empty()) {
    const TilePoint at = std::exchange(visit.page.faults, {}).front().tile;
    throw std::runtime_error(tiles_text({at}) + ' ' + no_answer);
  }
}

void begin_examination(Visit& visit) {
  visit.order(visit.page.tiles.front().at, Examination{Step::begin},
              [&visit](const TileChecked& root) {
                refuse_in_match(root);
                visit.examining = true;
              });
}

// Tiles that do not hear this restart a little later by themselves. Whoever comes next must not
// find them as they were.
void end_examination(Visit& visit) {
  if (!std::exchange(visit.examining, false)) {
    return;
  }
  ++visit.page.restarts;
  Packet packet = encode(parking_address, Examination{Step::end});
  packet.id = visit.questioner.next_id();
  const auto take = [id = packet.id](const Packet& answer) {
    return answer.id == id && decode<TileChecked>(answer);
  };
  visit.questioner.ask({{packet}, take, [] {}, 200ms, 5});
  visit.questioner.after(2s, [] {});
}

Packet blink_order(TilePoint at) {
  Packet packet = encode(Address::of(at), Blink{});
  packet.id = Questioner::spare_id;
  return packet;
}

void blink_tile(Visit& visit) {
  const TilePoint at = *visit.request.tile;
  if (visit.tile(at) == nullptr) {
    throw std::runtime_error("the table has no " + tiles_text({at}) +
                             "; 'doctor --json' lists its tiles");
  }
  if (visit.examining) {
    visit.order(at, CheckTile{});
  }
  keep_blinking(visit, 5);
}

}  // namespace rally
