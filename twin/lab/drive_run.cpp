// One run of the standard drive, on a table that has just the tiles which the run visits.
#include <algorithm>
#include <stdexcept>
#include <utility>

#include "firmware/link/serial_frame.hpp"
#include "firmware/traffic/outline.hpp"
#include "host/match/test_drive.hpp"
#include "twin/lab/layout.hpp"
#include "twin/lab/standard_drive.hpp"
#include "twin/world/world.hpp"

namespace rally {
namespace {

constexpr Point first_field{1, 1};
constexpr TilePoint parking_place = tile_of(first_field);

struct Walk {
  std::vector<Trip> trips;
  Outline outline;
};

Walk draw_walk(Random& random) {
  Walk walk;
  walk.outline.add(parking_place);
  walk.outline.add(parking_place.towards(Direction::north));
  for (Trip trip{first_field}; walk.trips.size() < moves_per_run;
       trip = {trip.destination(), trip.motion.heading_after(trip.heading)}) {
    trip.motion = draw_standard_motion(random);
    walk.trips.push_back(trip);
    walk.outline.add(tile_of(trip.destination()));
  }
  // Fifty moves in nearly one direction would need a longer table than there can be.
  return walk.outline.within_limit() ? walk : draw_walk(random);
}

TablePlan table_for(const Outline& outline, const Parameters& parameters, std::uint64_t seed) {
  const TilePoint first = tile_of(outline.bounds.south_west);
  const TilePoint last = tile_of(outline.bounds.north_east);
  Board board(first, last.x - first.x + 1, last.y - first.y + 1);
  board.parking = parking_place;
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      if (const TilePoint at{x, y}; outline.tiles.has(at) && at != parking_place) {
        board.set_tile(at, BoardTile{});
      }
    }
  }
  TablePlan plan = lay_out(board, seed, 0, 1);
  plan.robots = {{first_field, Direction::north, parameters}};
  return plan;
}

// The host of a run. It watches no news and its line loses nothing, so whatever it hears after
// a request is the answer.
class Driver {
 public:
  explicit Driver(World& world) : world_(world) {}

  void wait_until_idle() { run(std::nullopt); }

  void ask(const MasterRequest& request) {
    Packet packet = encode(parking_address, request);
    packet.id = ++last_id_;
    world_.write(0, encode_serial(packet).view());
    heard_.clear();
    run(0);
  }

 private:
  void run(std::optional<int> reader) {
    constexpr std::int64_t stretch_us = 1'000'000;
    for (int stretches = 0; (!reader || heard_.empty()) && !world_.idle(); ++stretches) {
      world_.run_until(world_.now_us() + stretch_us, reader);
      world_.read(0, heard_);
      if (stretches > 3600) {
        throw std::logic_error("the twin is stuck in the standard drive");
      }
    }
  }

  World& world_;
  std::uint8_t last_id_ = 0;
  Bytes heard_;
};

std::vector<TracedMove> play_run(const DriveOptions& options, int run, bool with_samples) {
  Random random(options.seed, Concern::deal, run);
  const Walk walk = draw_walk(random);
  const std::uint64_t seed = random.next();
  World world(table_for(walk.outline, options.parameters, seed), {seed, options.condition});
  Driver driver(world);
  driver.wait_until_idle();
  driver.ask(RegisterAll{});
  world.tabletop().put_back(0);

  std::vector<TracedMove> moves(std::clamp(options.moves - run * moves_per_run, 0, moves_per_run));
  TracedMove* measured = nullptr;  // not while a rescued robot settles
  std::int64_t start_us = 0;
  std::int64_t steps_before = 0;
  MoveObserver observer;
  observer.began = [&](const Chassis& chassis) {
    start_us = chassis.clock_us();
    steps_before = chassis.motor_steps();
  };
  observer.ended = [&](const Chassis& chassis, const MoveReport& report) {
    if (TracedMove* traced = std::exchange(measured, nullptr)) {
      traced->move = {traced->trip.motion, report, chassis.outcome(), chassis.clock_us() - start_us,
                      chassis.motor_steps() - steps_before};
    }
  };
  if (with_samples) {
    observer.ticked = [&](const Chassis& chassis, std::int64_t tick_us) {
      if (const TruePose pose = chassis.pose(); measured != nullptr) {
        measured->samples.push_back({static_cast<std::int32_t>(tick_us - start_us),
                                     static_cast<float>(pose.x_mm), static_cast<float>(pose.y_mm),
                                     static_cast<float>(pose.heading_rad), chassis.last_light()});
      }
    };
  }
  world.tabletop().observe_moves(observer);
  for (std::size_t number = 0; number < moves.size(); ++number) {
    const Trip& trip = walk.trips[number];
    measured = &moves[number];
    measured->trip = trip;
    driver.ask(Summon{0, trip.destination(), trip.motion.heading_after(trip.heading)});
  }
  return moves;
}

}  // namespace

std::vector<TracedMove> trace_run(const DriveOptions& options, int run) {
  return play_run(options, run, true);
}

std::vector<DrivenMove> drive_run(const DriveOptions& options, int run) {
  std::vector<DrivenMove> moves;
  for (const TracedMove& traced : play_run(options, run, false)) {
    moves.push_back(traced.move);
  }
  return moves;
}

}  // namespace rally
