#include "twin/chips/chip_table.hpp"

#include <fmt/format.h>

#include <fstream>
#include <iterator>

#include "firmware/chips/flash_layout.hpp"
#include "firmware/chips/stored_settings.hpp"

namespace rally {
namespace {

// A robot drives two millimetres in this time.
constexpr Picos watch_interval_ps = 40'000 * ps_per_us;

FlashBytes load_image(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  FlashBytes bytes(std::istreambuf_iterator<char>(stream), {});
  if (bytes.empty()) {
    throw std::runtime_error("cannot read " + file.string() + "; './run build' makes it");
  }
  return bytes;
}

}  // namespace

Images load_images(const std::filesystem::path& folder) {
  return {load_image(folder / "tile.bin"), load_image(folder / "host_interface.bin"),
          load_image(folder / "robot.bin")};
}

ChipTable::ChipTable(const TablePlan& plan, const WorldSettings& settings, const Images& images)
    : random_(settings.seed, Concern::wire, 2), contacts_(plan) {
  lay_tiles(plan, images);
  put_robots(plan, settings, images);
  for (const HostPlan& place : plan.hosts) {
    HostCircuit& host = hosts.emplace_back(static_cast<int>(hosts.size()));
    TileCircuit& tile = *tile_at(place.tile);
    host.load(0, images.host_interface);
    host.plug(Direction::north, tile, tile.own_side(place.side));
    circuits_.push_back(&host);
  }
  for (const Point flag : plan.flags) {
    set_flag(flag, true);
  }
  for (Circuit* circuit : circuits_) {
    const Picos at_ps = random_.below(1000 * ps_per_us);
    circuit->switch_on(at_ps, random_.next());
  }
}

void ChipTable::lay_tiles(const TablePlan& plan, const Images& images) {
  for (const TilePlan& place : plan.tiles) {
    TileCircuit& tile = tiles.emplace_back(place, lights_);
    if (!images.tile.empty()) {
      tile.load(0, images.tile);
    }
    if (!images.tile.empty() && !place.blank) {
      tile.load(lpc_flash::settings.start, encode_settings(place.memory).view());
    }
    for (const Direction side : all_directions) {
      TileCircuit* neighbour = tile_at(place.at.towards(side));
      if (neighbour != nullptr && !tile.is_cut(side) && !neighbour->is_cut(opposite(side))) {
        tile.plug(tile.own_side(side), *neighbour, neighbour->own_side(opposite(side)));
      }
    }
    tile_places_.push_back(place.at);
    circuits_.push_back(&tile);
  }
}

void ChipTable::put_robots(const TablePlan& plan, const WorldSettings& settings,
                           const Images& images) {
  const auto shine = [this](Point field, bool lit, Picos now_ps) {
    if (TileCircuit* tile = tile_at(tile_of(field))) {
      tile->shine_on(field, lit, now_ps);
    }
  };
  for (const RobotPlan& place : plan.robots) {
    const auto seat = static_cast<Seat>(robots.size());
    RobotCircuit& robot = robots.emplace_back(seat, place, settings, lights_, shine);
    if (!images.robot.empty()) {
      robot.load(0, images.robot);
    }
    if (!images.robot.empty() && place.id != 0) {
      const RobotMemory memory{{place.id.value_or(seat + 1)}, place.stored};
      for (const std::uint32_t page : robot_flash::settings_pages) {
        robot.load(std::size_t{page} * robot_flash::page_size, encode_settings(memory).view());
      }
    }
    circuits_.push_back(&robot);
    poses_.push_back(robot.pose());
    samples_.push_back({seat, 0, robot.pose()});
  }
}

TileCircuit* ChipTable::tile_at(TilePoint at) {
  const auto found = std::ranges::find(tile_places_, at);
  return found != tile_places_.end() ? &tiles[found - tile_places_.begin()] : nullptr;
}

bool ChipTable::set_flag(Point field, bool plugged) {
  TileCircuit* tile = tile_at(tile_of(field));
  if (tile == nullptr || !tile->set_flag(field, plugged, now_ps_)) {
    return false;
  }
  contacts_.set_flag(field, plugged);
  return true;
}

void ChipTable::run_until(std::int64_t until_us, std::optional<int> reader) {
  const HostCircuit* host = reader ? &hosts.at(*reader) : nullptr;
  const Picos until_ps = std::min(until_us, never_ps / ps_per_us) * ps_per_us;
  while (now_ps_ < until_ps && (host == nullptr || !host->has_frame())) {
    take_turn(std::min(until_ps, watch_at_ps_));
    if (now_ps_ == watch_at_ps_) {
      watch_robots();
      watch_at_ps_ += watch_interval_ps;
    }
  }
}

void ChipTable::take_turn(Picos until_ps) {
  Circuit* first = nullptr;
  Picos first_ps = never_ps;
  Picos second_ps = never_ps;
  for (Circuit* circuit : circuits_) {
    const Picos next_ps = circuit->chip() != nullptr ? circuit->chip()->next_ps() : never_ps;
    second_ps = std::min(second_ps, std::max(first_ps, next_ps));
    if (next_ps < first_ps) {
      first_ps = next_ps;
      first = circuit;
    }
  }
  now_ps_ = std::clamp(first_ps, now_ps_, until_ps);
  if (first_ps >= until_ps) {
    return;
  }
  try {
    // The reader's bytes are looked at between turns.
    constexpr Picos longest_turn_ps = 200 * ps_per_us;
    first->chip()->run_until(
        std::min({until_ps, second_ps + first->lead_ps(), first_ps + longest_turn_ps}));
  } catch (const ChipFault& fault) {
    throw ChipFault(fmt::format("after {:.6f} s, {} {}", static_cast<double>(now_us()) / 1e6,
                                first->name(), fault.what()));
  }
  if (first->chip()->has_reset()) {
    first->switch_on(first->chip()->now_ps(), random_.next());
  }
}

void ChipTable::watch_robots() {
  for (std::size_t number = 0; number < robots.size(); ++number) {
    const auto seat = static_cast<Seat>(number);
    robots[seat].lend_a_hand(now_ps_);
    const bool moved = std::exchange(poses_[seat], robots[seat].pose()) != robots[seat].pose();
    if (moved || robots[seat].driving()) {
      samples_.push_back({seat, now_us(), poses_[seat]});
      contacts_.check(seat, poses_, mishaps_);
    }
  }
}

Mishaps ChipTable::mishaps() const {
  Mishaps all = mishaps_;
  for (const RobotCircuit& robot : robots) {
    all.strays += robot.strays();
  }
  return all;
}

}  // namespace rally
