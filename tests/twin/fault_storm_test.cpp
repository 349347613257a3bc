// Random faults at random moments, on generated boards.
#include "tests/twin/fault_storm.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

class Storm {
 public:
  Storm(const SessionSpec& spec, Random& random)
      : random_(random), robots_(static_cast<int>(spec.match->seats.size())) {
    const Board& board = std::get<TwinSpec>(spec.board).board;
    tiles_ = board.tile_points();
    tiles_.push_back(board.parking);
    wires_ = open_session(spec).session->probe()->faults_in_force().host_interfaces;
    for (const TilePoint tile : tiles_) {
      for (const Direction side : {Direction::north, Direction::east}) {
        if (std::ranges::count(tiles_, tile.towards(side)) > 0) {
          wires_.push_back({tile, side});
        }
      }
    }
  }

  // Bursts of up to four, the later ones within the recovery from the first.
  FaultPlan plan(BoardTime match_time) {
    for (int burst = 0; burst < 6; ++burst) {
      BoardTime time = up_to(burst == 0 ? 6s : match_time);
      for (int faults = 1 + random_.below(4); faults > 0; --faults) {
        add(time);
        time += up_to(random_.below(2) == 0 ? 200ms : 3s);
      }
    }
    return plan_;
  }

 private:
  BoardTime up_to(BoardTime limit) {
    return BoardTime(random_.next() % static_cast<std::uint64_t>(limit.count()));
  }

  template <class Item>
  Item any_of(const std::vector<Item>& items) {
    return items[random_.below(static_cast<int>(items.size()))];
  }

  FrameShares shares() {
    return {random_.below(12) / 100.0, random_.below(12) / 100.0, random_.below(20) / 100.0};
  }

  void add(BoardTime time) {
    const auto robot = static_cast<Seat>(random_.below(robots_));
    const int kind = random_.below(16);
    if (kind < 4) {
      cut(time);
    } else if (kind < 8) {
      plan_.emplace(time, fault::RestartTile{any_of(tiles_)});
    } else if (kind < 10) {
      plan_.emplace(time, fault::RestartRobot{robot});
    } else {
      const std::array<Fault, 6> others{
          fault::RestartBoard{},         fault::RestartHostInterface{},
          fault::SetWireNoise{shares()}, fault::SetLightNoise{shares()},
          fault::SetCollisions{0.3},     fault::DrainBattery{robot}};
      plan_.emplace(time, others[kind - 10]);
    }
  }

  // Tiles that are cut off before a match has begun are no part of its board. So a wire stays whole
  // until then, unless it is the host's; and that is mended before the master gives up on its
  // robots.
  void cut(BoardTime time) {
    const WireEdge wire = time < 60s ? wires_.front() : any_of(wires_);
    plan_.emplace(time, fault::CutWire{wire});
    plan_.emplace(time + up_to(time < 60s || random_.below(2) == 0 ? 3s : 60s),
                  fault::CutWire{wire, false});
  }

  Random& random_;
  int robots_;
  std::vector<TilePoint> tiles_;
  std::vector<WireEdge> wires_;
  FaultPlan plan_;
};

void weather_storms(int first_seed, int last_seed) {
  for (int seed = first_seed; seed <= last_seed; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, Concern::test);
    const Board board = random_board(random, 4, 4 + random.below(10));
    SessionSpec spec = match_on(board, seed);
    spec.match->seats.assign(2 + random.below(7), "random");
    spec.match->starting_options = random.below(3);
    spec.match->round_limit = 3;
    const Summary sound = play_out(spec);
    EXPECT_NO_THROW(play_with_faults(spec, Storm(spec, random).plan(sound.time), sound));
  }
}

TEST(FaultStorms, LeaveEveryMatchWithItsOwnDigestAndNoContact) {
  weather_storms(1, 25);
}

TEST(FaultStorms, DISABLED_LeaveManyMatchesSo) {
  weather_storms(26, 1000);
}

void lose_frames(int matches) {
  const Board board = load_board("foundry");
  for (int seed = 1; seed <= matches; ++seed) {
    SCOPED_TRACE(seed);
    SessionSpec spec = match_on(board, seed);
    const Summary sound = play_out(spec);
    twin_of(spec).settings.faults = {0.05, 0.05};
    play_with_faults(spec, {}, sound);
  }
}

TEST(LostFrames, ChangeNoDigest) {
  lose_frames(3);
}

TEST(LostFrames, DISABLED_ChangeNoDigestInAThousandMatches) {
  lose_frames(1000);
}

}  // namespace
}  // namespace rally
