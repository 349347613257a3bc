// Tests what a tile can observe by itself: its wires, each centre LED with the phototransistor
// beside it, and its switches.
#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "host/doctor/visit.hpp"
#include "host/telemetry/mesh_state.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using Part = Ailment::Part;

// Of a wire's two ends only one sends at a time, so that no frames collide.
void try_wires_from(Visit& visit, int parity) {
  for (const CheckedTile& tile : visit.page.tiles) {
    if (((tile.at.x + tile.at.y) & 1) == parity) {
      visit.order(tile.at, TryWires{TryWires::most_packets});
    }
  }
  // A neighbour that does not answer is given up after a second.
  visit.questioner.after(1500ms, [] {});
}

void judge_wire(Visit& visit, const CheckedTile& before, Direction side) {
  // Half of the frames are answers. A wire that loses one in twenty should not be named by chance.
  constexpr double most_repeats = 0.25;
  const TilePoint beyond = before.at.towards(side);
  const SideInfo& now = visit.tile(before.at)->sides[index(side)];
  const WireCounts& earlier = before.sides[index(side)].counts;
  const int repeats = static_cast<std::uint16_t>(now.counts.repeats - earlier.repeats);
  const double frames = (now.counts.frames - earlier.frames) & 0xffffff;
  std::string trouble;
  if (now.state != SideState::tile) {
    trouble = "carries nothing";
  } else if (frames >= TryWires::most_packets && repeats > most_repeats * frames) {
    trouble = fmt::format("is unreliable: {} of {} frames were repeats", repeats, frames);
  }
  const auto named = [&](const Ailment& fault) {
    return fault.part == Part::wire && fault.tile == beyond && fault.side == opposite(side);
  };
  if (!trouble.empty() && std::ranges::none_of(visit.page.faults, named)) {
    visit.page.faults.push_back(
        {.part = Part::wire,
         .tile = before.at,
         .side = side,
         .trouble = fmt::format("the wire on its {} side, to {}, {}; clean its contacts and press "
                                "the tiles together",
                                compass_text(side), tiles_text({beyond}), trouble)});
  }
}

// A robot's own light, or a frame that is under way, can spoil a reading. So only what is wrong in
// each of three counts.
void check_sensors(Visit& visit, TilePoint at, bool lit, unsigned suspects, int tries) {
  const auto judge = [=, &visit](const TileChecked& checked) {
    const unsigned wrong = suspects & (lit ? ~unsigned{checked.sensors} : checked.sensors);
    if (wrong != 0 && tries > 1) {
      visit.questioner.after(270ms,
                             [=, &visit] { check_sensors(visit, at, lit, wrong, tries - 1); });
      return;
    }
    for (int number = 0; number < fields_per_tile; ++number) {
      if (has_field(wrong, number)) {
        visit.tile(at)->talking &= ~(1U << number);
        visit.blame_field(
            Part::centre, field_of(at, number),
            lit ? "the centre LED or the phototransistor beside it is dead; if that LED shines "
                  "when the tile is switched on, it is the phototransistor"
                : "the phototransistor sees light with the centre LED off; one of them is stuck, "
                  "or the room is too bright");
      }
    }
    if (lit) {
      check_sensors(visit, at, false, every_field, 3);
    }
  };
  visit.order(at, CheckTile{every_field, {{}, lit}}, judge);
}

int count_fields(const Visit& visit, const auto& mask_of) {
  int count = 0;
  for (const CheckedTile& tile : visit.page.tiles) {
    count += std::popcount(static_cast<unsigned>(mask_of(tile)));
  }
  return count;
}

unsigned unworked(const CheckedTile& tile) {
  return tile.sockets & ~unsigned(tile.seen_closed & tile.seen_open);
}

void note_switches(CheckedTile& tile, const TileChecked& checked) {
  tile.sockets = checked.sockets;
  tile.checkpoints = checked.checkpoints;
  tile.seen_closed |= checked.switches & checked.sockets;
  tile.seen_open |= checked.sockets & ~unsigned{checked.switches};
}

// The twin's hand works each switch, and leaves the flags on the checkpoints.
void lend_hand(const Visit& visit, const CheckedTile& tile, bool done) {
  for (int number = 0; number < fields_per_tile && visit.request.hand; ++number) {
    if (has_field(tile.sockets, number)) {
      const bool home = done || !has_field(unworked(tile), number);
      visit.request.hand(field_of(tile.at, number), home ? has_field(tile.checkpoints, number)
                                                         : !has_field(tile.seen_closed, number));
    }
  }
}

// Until all switches have been worked, or none for half a minute.
void watch_switches(Visit& visit, TilePoint at, const std::shared_ptr<BoardTime>& worked_at) {
  const auto take = [&visit, at, worked_at](const TileChecked& checked) {
    CheckedTile& tile = *visit.tile(at);
    const unsigned before = unworked(tile);
    note_switches(tile, checked);
    *worked_at = unworked(tile) != before ? visit.questioner.now() : *worked_at;
    visit.page.prompt =
        fmt::format("Work the switch of each lit field: plug a flag in and pull it. {} to go.",
                    count_fields(visit, unworked));
    const bool done = before == 0 || visit.questioner.now() > *worked_at + 30s;
    lend_hand(visit, tile, done);
    if (!done) {
      visit.questioner.after(50ms,
                             [&visit, at, worked_at] { watch_switches(visit, at, worked_at); });
    }
  };
  visit.order(at, CheckTile{static_cast<std::uint16_t>(unworked(*visit.tile(at))), all_leds}, take);
}

// Without a hand, only a closed switch where no flag belongs can be named.
void judge_switches(Visit& visit) {
  const int sockets = count_fields(visit, [](const CheckedTile& tile) { return tile.sockets; });
  const bool worked = visit.request.switches && count_fields(visit, unworked) < sockets;
  for (const CheckedTile& tile : visit.page.tiles) {
    for (int number = 0; number < fields_per_tile; ++number) {
      const bool closed = has_field(tile.seen_closed, number);
      const Point at = field_of(tile.at, number);
      if (worked && has_field(unworked(tile), number)) {
        visit.blame_field(Part::flag_switch, at,
                          fmt::format("the flag's switch stayed {}; it is stuck, or was left out",
                                      closed ? "closed" : "open"));
      } else if (!worked && closed && !has_field(tile.checkpoints, number)) {
        visit.blame_field(Part::flag_switch, at,
                          "the flag's switch is closed, and this is no checkpoint; pull the flag, "
                          "and if there is none the switch is stuck");
      }
    }
  }
  if (sockets == 0) {
    visit.page.untested.emplace_back(
        "The switches: no tile knows of a flag socket until it has been given its fields.");
  } else if (!worked) {
    visit.page.untested.push_back(fmt::format(
        "Whether the flags' switches open and close ({}): that needs a hand, and {}.", sockets,
        visit.request.switches ? "none was worked" : "the test of the switches (--switches)"));
  }
}

void list_untested_leds(Visit& visit) {
  const int all = all_leds_of(visit.page);
  const int untested = all - leds_tested(visit.page);
  if (untested > 0) {
    visit.page.untested.push_back(fmt::format(
        "{} of the {} navigation LEDs: only a robot can see them, and {}.", untested, all,
        visit.request.tour ? "no sound one could get there"
                           : "the tour (--tour) takes the robots over all"));
  }
}

}  // namespace

int all_leds_of(const CheckupPage& page) {
  return static_cast<int>(page.tiles.size() * fields_per_tile * all_directions.size());
}

int leds_tested(const CheckupPage& page) {
  int tested = 0;
  for (const CheckedTile& tile : page.tiles) {
    for (const SmallSet<Direction> leds : tile.tested_leds) {
      tested += std::popcount(leds.bits);
    }
  }
  return tested;
}

void try_wires(Visit& visit) {
  try_wires_from(visit, 0);
}

void try_wires_back(Visit& visit) {
  try_wires_from(visit, 1);
}

void judge_wires(Visit& visit) {
  for (const CheckedTile& tile : visit.page.tiles) {
    read_links(visit, tile.at, [&visit, before = tile] {
      for (const Direction side : all_directions) {
        if (visit.tile(before.at.towards(side)) != nullptr) {
          judge_wire(visit, before, side);
        }
      }
    });
  }
}

void check_centres(Visit& visit) {
  for (CheckedTile& tile : visit.page.tiles) {
    tile.talking = every_field;
    check_sensors(visit, tile.at, true, every_field, 3);
  }
}

void check_switches(Visit& visit) {
  const auto worked_at = std::make_shared<BoardTime>(visit.questioner.now());
  for (const CheckedTile& tile : visit.page.tiles) {
    visit.order(tile.at, CheckTile{},
                [&visit, at = tile.at, worked_at](const TileChecked& checked) {
                  note_switches(*visit.tile(at), checked);
                  if (visit.request.switches && checked.sockets != 0) {
                    watch_switches(visit, at, worked_at);
                  }
                });
  }
}

void sum_up(Visit& visit) {
  CheckupPage& page = visit.page;
  list_untested_leds(visit);
  judge_switches(visit);
  page.untested.emplace_back(
      "A tile that is dead, or is not pressed on: it looks like a hole, so count the tiles.");
  page.untested.emplace_back("The speakers: each tile beeps when it restarts, which it does now.");
  if (page.has_parking_tile) {
    return;
  }
  page.notes.emplace_back(
      "There is no parking tile yet, so places count from the host interface's tile, which is "
      "tile 0,0 with its own top side as north.");
  if (count_fields(visit, [](const CheckedTile& tile) { return tile.printed; }) == 0) {
    page.notes.emplace_back("The tiles are blank. Next, upload a board ('board upload').");
  } else {
    page.faults.push_back({.tile = page.tiles.front().at,
                           .trouble = "it hears of no parking tile, although tiles have fields; "
                                      "check that tile's wires, or upload the board again"});
  }
}

}  // namespace rally
