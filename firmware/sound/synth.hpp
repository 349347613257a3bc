// The game's sounds, each a few gliding tones that are worked out sample by sample. The tiles and
// the viewer play the same samples.
#pragma once

#include <array>
#include <cstdint>

#include "firmware/protocol/progress.hpp"

namespace rally {

// From the least important to the most.
enum class Sound : std::uint8_t {
  power_on,
  deal,  // players are to program
  go,    // the first register begins
  laser,
  repair,
  hit,
  checkpoint,
  destroyed,
  lost,   // a robot needs a hand
  start,  // of a match
  win,
};

inline constexpr int sound_count = static_cast<int>(Sound::win) + 1;
inline constexpr int samples_per_second = 8000;

// With which a match, or a part of a round, begins or ends.
constexpr Sound sound_of(Phase phase) {
  constexpr std::array sounds{Sound::start, Sound::deal, Sound::go, Sound::win};
  return sounds[static_cast<int>(phase) - static_cast<int>(Phase::starting)];
}

class SoundPort {
 public:
  virtual void play(Sound sound) = 0;

 protected:
  ~SoundPort() = default;
};

// One voice.
class Synth {
 public:
  // In place of what it plays, unless that is more important.
  void start(Sound sound);

  [[nodiscard]] bool playing() const { return left_ > 0; }

  // A pulse width in 256ths. Silence is 0, so that a speaker at rest draws no current.
  std::uint8_t next();

 private:
  void begin_tone();

  std::uint32_t phase_ = 0;
  std::uint32_t step_ = 0;
  std::uint16_t level_ = 0;
  std::uint16_t left_ = 0;  // samples of this tone
  std::uint16_t noise_ = 0;
  std::uint8_t tone_ = 0;
  Sound sound_ = Sound::power_on;
};

}  // namespace rally
