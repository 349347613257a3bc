#include "twin/world/world.hpp"

#include <algorithm>
#include <deque>

#include "twin/world/devices.hpp"
#include "twin/world/light_links.hpp"

namespace rally {

struct World::Parts {
  Parts(const TablePlan& plan, const WorldSettings& settings)
      : wiring(clock, {settings.faults.link_loss, Random(settings.seed, Concern::wire)}),
        tabletop(clock, plan, settings),
        light_links(clock, tabletop,
                    {settings.faults.optical_loss, Random(settings.seed, Concern::wire, 1)}),
        chip_starts(settings.seed, Concern::wire, 2),
        clocks_wrap_at_us(settings.clocks_wrap_at_us) {}

  ChipClock next_chip_clock() {
    return ChipClock(clocks_wrap_at_us
                         ? static_cast<std::uint64_t>(-*clocks_wrap_at_us - chip_starts.below(1000))
                         : chip_starts.next());
  }

  template <class Kind, class... Arguments>
  Kind& switch_on(std::deque<Kind>& devices, const Arguments&... arguments) {
    Kind& device = devices.emplace_back(Surroundings{clock, wiring, tabletop, light_links},
                                        arguments..., next_chip_clock());
    clock.wake(device, 0);
    return device;
  }

  EventClock clock;
  Wiring wiring;
  Tabletop tabletop;
  LightLinks light_links;
  Random chip_starts;
  std::optional<std::int64_t> clocks_wrap_at_us;
  std::deque<TileDevice> tiles;
  std::deque<RobotDevice> robots;
  std::deque<HostDevice> hosts;
  std::vector<WirePlace> host_places;
  std::vector<Point> sockets;
};

World::World(const TablePlan& plan, const WorldSettings& settings)
    : parts_(std::make_unique<Parts>(plan, settings)) {
  Parts& parts = *parts_;
  for (const TilePlan& tile_plan : plan.tiles) {
    TileDevice& tile = parts.switch_on(parts.tiles, tile_plan);
    for (const Direction side : all_directions) {
      if (TileDevice* neighbour = parts.light_links.tile_at(tile_plan.at.towards(side))) {
        parts.wiring.connect(tile.end_towards(side), neighbour->end_towards(opposite(side)),
                             {tile_plan.at, side});
      }
    }
    parts.light_links.add_tile(tile_plan.at, tile);
    for (int number = 0; number < fields_per_tile; ++number) {
      if (tile_plan.memory.fields[number].has_socket()) {
        parts.sockets.push_back(field_of(tile_plan.at, turned_number(number, tile_plan.rotation)));
      }
    }
  }
  for (const Point flag : plan.flags) {
    parts.light_links.tile_at(tile_of(flag))->work_switch(flag, true);
  }
  for (std::size_t seat = 0; seat < plan.robots.size(); ++seat) {
    parts.light_links.add_robot(
        parts.switch_on(parts.robots, static_cast<Seat>(seat), plan.robots[seat]));
  }
  for (const HostPlan& host : plan.hosts) {
    parts.host_places.push_back({host.tile, host.side});
    parts.wiring.connect(parts.light_links.tile_at(host.tile)->end_towards(host.side),
                         parts.switch_on(parts.hosts).end(), parts.host_places.back());
  }
  for (const TilePlan& tile : plan.tiles) {
    for (const Direction side : tile.defects.cut_wires) {
      set_wire(tile.at, side, true);
    }
  }
}

World::~World() = default;

std::int64_t World::now_us() const {
  return parts_->clock.now_us();
}

bool World::idle() const {
  return parts_->clock.idle();
}

void World::run_until(std::int64_t until_us, std::optional<int> reader) {
  const HostDevice* host = reader ? &parts_->hosts.at(*reader) : nullptr;
  while ((host == nullptr || !host->readable()) && parts_->clock.run_next(until_us)) {
  }
}

void World::write(int host, std::span<const std::uint8_t> bytes) {
  parts_->hosts.at(host).write(bytes);
}

void World::read(int host, std::vector<std::uint8_t>& bytes) {
  parts_->hosts.at(host).read(bytes);
}

bool World::restart_robot(Seat robot) {
  const bool stands = parts_->tabletop.at_rest(robot);
  if (stands) {
    parts_->robots.at(robot).restart();
  }
  return stands;
}

bool World::set_wire(TilePoint tile, Direction side, bool cut) {
  TileDevice* device = parts_->light_links.tile_at(tile);
  Cable* cable = device != nullptr ? device->end_towards(side).socket.cable : nullptr;
  if (cable != nullptr) {
    cable->cut = cut;
  }
  return cable != nullptr;
}

bool World::restart_tile(TilePoint tile) {
  TileDevice* device = parts_->light_links.tile_at(tile);
  if (device != nullptr) {
    device->restart();
  }
  return device != nullptr;
}

bool World::restart_host_interface(int host) {
  const bool exists = host >= 0 && host < std::ssize(parts_->hosts);
  if (exists) {
    parts_->hosts[host].restart();
  }
  return exists;
}

void World::restart_board() {
  std::ranges::for_each(parts_->tiles, &TileDevice::restart);
  std::ranges::for_each(parts_->hosts, &HostDevice::restart);
}

bool World::interrupt_robot(Seat robot) {
  const bool exists = robot < parts_->robots.size();
  if (exists) {
    parts_->robots[robot].interrupt();
  }
  return exists;
}

bool World::set_charge(Seat robot, double charge) {
  const bool exists = robot < parts_->robots.size();
  if (exists) {
    parts_->tabletop.set_charge(robot, charge);
  }
  return exists;
}

bool World::set_flag(Point field, bool plugged) {
  const std::vector<Point>& sockets = parts_->sockets;
  if (std::find(sockets.begin(), sockets.end(), field) == sockets.end() ||
      !parts_->tabletop.set_flag(field, plugged)) {
    return false;
  }
  parts_->light_links.tile_at(tile_of(field))->work_switch(field, plugged);
  return true;
}

bool World::swap_battery(Seat robot, int quarters, std::optional<Point> elsewhere) {
  if (parts_->robots.at(robot).firmware().put_down() || !restart_robot(robot)) {
    return false;
  }
  Tabletop& table = parts_->tabletop;
  table.set_charge(robot, 1);
  table.carry(robot, elsewhere.value_or(field_under(table.chassis(robot).pose())), quarters);
  return true;
}

Tabletop& World::tabletop() const {
  return parts_->tabletop;
}

Wiring& World::wiring() const {
  return parts_->wiring;
}

FrameNoise& World::light_noise() const {
  return parts_->light_links.noise();
}

const std::vector<WirePlace>& World::host_interfaces() const {
  return parts_->host_places;
}

const Parameters& World::parameters_in(Seat robot) const {
  return parts_->robots.at(robot).firmware().parameters();
}

}  // namespace rally
