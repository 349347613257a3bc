#include "viewer/scene/sound_cues.hpp"

#include <algorithm>

namespace rally {
namespace {

// The cursor has moved as far as playing takes it, and no further.
bool played_on(const Snapshot& before, const Snapshot& now, double wall_s) {
  constexpr double lateness_s = 0.1;
  const double moved_s = std::chrono::duration<double>(now.time - before.time).count();
  const double speed = std::max(before.timeline.speed, now.timeline.speed);
  return !before.timeline.paused && !now.timeline.paused && before.source == now.source &&
         before.state.current && now.state.current && moved_s > 0 &&
         moved_s <= speed * (wall_s + lateness_s);
}

Sound least_sound_at(double speed) {
  if (speed > 16) {
    return Sound::win;
  }
  return speed > 4 ? Sound::checkpoint : Sound::deal;
}

void add_robot(const BoardState& before, const BoardState& now, Seat seat,
               std::vector<Sound>& sounds) {
  const Moments& earlier = before.moments[seat];
  const Moments& later = now.moments[seat];
  const TableRobot& robot = now.table[seat];
  // It becomes a wreck in the picture when it is sent home, as all are after a match.
  const bool wrecked = robot.purpose == Purpose::park &&
                       before.table[seat].purpose != Purpose::park &&
                       now.robots[seat].presence == Presence::destroyed;
  for (const auto& [happened, sound] :
       {std::pair(later.damaged > earlier.damaged, Sound::hit),
        {later.repaired > earlier.repaired, Sound::repair},
        {later.took_checkpoint > earlier.took_checkpoint, Sound::checkpoint},
        {wrecked, Sound::destroyed},
        {robot.lost && !before.table[seat].lost, Sound::lost}}) {
    if (happened) {
      sounds.push_back(sound);
    }
  }
}

}  // namespace

std::vector<Sound> sounds_between(const Snapshot& before, const Snapshot& now, double wall_s) {
  std::vector<Sound> sounds;
  if (!played_on(before, now, wall_s)) {
    return sounds;
  }
  const Phase phase = now.state.progress.phase;
  if (phase != before.state.progress.phase && phase != Phase::no_match) {
    sounds.push_back(sound_of(phase));
  }
  if (std::ranges::any_of(now.state.shots, [&](const Shot& shot) {
        return shot.shooter && shot.time > before.time;
      })) {
    sounds.push_back(Sound::laser);
  }
  for (const Seat seat : all_seats) {
    add_robot(before.state, now.state, seat, sounds);
  }
  std::erase_if(sounds, [&](Sound sound) { return sound < least_sound_at(now.timeline.speed); });
  std::ranges::sort(sounds);
  sounds.erase(std::unique(sounds.begin(), sounds.end()), sounds.end());
  return sounds;
}

}  // namespace rally
