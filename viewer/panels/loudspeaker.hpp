// Plays the game's sounds on the PC, through OpenAL. Without a sound device it is silent.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "firmware/sound/synth.hpp"

namespace rally {

// The tiles' samples as their amplifier passes them on, without the steady part.
std::vector<std::int16_t> audible_samples(Sound sound);

// The device is opened for the first sound, on a thread of its own since that can take long, and
// stands still between sounds. There can be only one at a time.
class Loudspeaker {
 public:
  // Different sounds are mixed. One that is playing already is not begun again.
  void play(Sound sound);

  // Returns once all is quiet.
  void wait();

 private:
  void run(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::vector<Sound> waiting_;
  bool sounding_ = false;
  std::jthread thread_;
};

}  // namespace rally
