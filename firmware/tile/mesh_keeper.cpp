#include "firmware/tile/mesh_keeper.hpp"

#include "firmware/protocol/match_messages.hpp"

namespace rally {
namespace {

// For a roll call that has stalled, misses tiles or has found none. A tile may wait half of it for
// its robots.
constexpr std::uint32_t retry_after_us = 10'000'000;

// Longer than most trips, so that a sound mesh is seldom knocked at.
constexpr std::uint32_t knock_after_us = 4'000'000;

// Robots that were on while the board restarted do not greet by themselves.
constexpr std::uint8_t censuses = 4;
constexpr std::uint32_t census_interval_us = 1'000'000;

}  // namespace

bool MeshKeeper::renew(Instant now) {
  const bool renews = node_.alarm() || is_due(retry_at_, now) || wants_epoch_;
  if (renews) {
    untold_ = untold_ ? untold_ : node_.alarm();
    node_.begin_epoch(!was_whole_);
    roll_call_.begin();
    announced_ = false;
    wants_epoch_ = false;
    retry_at_.reset();
    knock_at_.reset();
    census_at_.reset();
  }
  if (whole()) {
    retry_at_.reset();
  } else if (!retry_at_) {
    retry_at_ = now.after(retry_after_us);
  }
  return renews;
}

void MeshKeeper::heard_ready(Instant now) {
  retry_at_ = now.after(retry_after_us);
}

void MeshKeeper::look_again(const LookAgain& request) {
  wants_epoch_ = wants_epoch_ || request.for_tiles;
  censuses_left_ = std::max<std::uint8_t>(censuses_left_, 1);
}

void MeshKeeper::run(Instant now, bool awaited, Seats unfound) {
  if (node_.spare() <= max_hosts) {
    return;
  }
  if (!announced_) {
    announce();
  }
  if (censuses_left_ > 0 && (!census_at_ || is_due(census_at_, now))) {
    node_.send(Address::of(node_.router().at()), Knock{unfound});
    census_at_ = --censuses_left_ > 0 ? Deadline(now.after(census_interval_us)) : Deadline();
  }
  if (is_due(knock_at_, now)) {
    node_.send(Address::of(node_.router().at()), Knock{});
    knock_at_.reset();
    pinged_ = false;
  }
  knock_at_ = awaited || pinged_ ? knock_at_.value_or(now.after(knock_after_us)) : Deadline();
}

// A host that is not watching may have been before the board restarted.
void MeshKeeper::announce() {
  const bool grown = std::exchange(tiles_told_, roll_call_.tiles()) != roll_call_.tiles();
  if ((untold_ && was_whole_) || status_.missing != roll_call_.missing()) {
    ++status_.number;
    status_.upset = untold_.value_or(status_.missing == 0 ? Upset{} : status_.upset);
    status_.missing = static_cast<std::uint16_t>(roll_call_.missing());
  }
  untold_.reset();
  announced_ = true;
  was_whole_ = was_whole_ || whole();
  censuses_left_ = grown ? censuses : censuses_left_;
  for (int number = 0; number < audience_.size(); ++number) {
    Audience::Host& host = audience_[number];
    if (!host.watching) {
      audience_.tell(host, encode(host.address, Pong{false}));
    } else if (grown) {
      host.briefing = 0;
    } else {
      host.mesh_item = 0;
    }
  }
}

void MeshKeeper::continue_status(Audience::Host& host) {
  const Bounds& bounds = roll_call_.outline().bounds;
  const TilePoint south_west = tile_of(bounds.south_west);
  const TilePoint north_east = tile_of(bounds.north_east);
  const int item = (*host.mesh_item)++;
  if (item == 0) {
    audience_.tell(host, encode(host.address, status_));
  }
  MissingRow row{{south_west.x, south_west.y + item}};
  for (int x = south_west.x; x <= north_east.x; ++x) {
    const bool missed = roll_call_.misses({x, row.west_end.y});
    row.tiles |= missed ? std::uint64_t{1} << (x - south_west.x) : 0;
  }
  if (row.tiles != 0) {
    audience_.tell(host, encode(host.address, row));
  }
  if (row.west_end.y >= north_east.y) {
    host.mesh_item.reset();
  }
}

}  // namespace rally
