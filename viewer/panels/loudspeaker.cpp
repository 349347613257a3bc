#include "viewer/panels/loudspeaker.hpp"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alext.h>
#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace rally {
namespace {

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): as ALSA calls it
void say_nothing(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                 const char* /*format*/, ...) {}

// ALSA would fill the terminal with complaints on a PC that has no sound card.
void hush_alsa() {
  using Setter = int (*)(decltype(&say_nothing));
  if (void* library = dlopen("libasound.so.2", RTLD_LAZY)) {
    if (const auto set = reinterpret_cast<Setter>(dlsym(library, "snd_lib_error_set_handler"))) {
      set(say_nothing);
    }
  }
}

// With a source for each sound.
class SoundDevice {
 public:
  SoundDevice()
      : device_(alcOpenDevice(nullptr)),
        context_(device_ != nullptr ? alcCreateContext(device_, nullptr) : nullptr) {
    if (context_ == nullptr) {
      return;
    }
    alcMakeContextCurrent(context_);
    alGenBuffers(sound_count, buffers_.data());
    alGenSources(sound_count, sources_.data());
    for (int number = 0; number < sound_count; ++number) {
      const std::vector<std::int16_t> samples = audible_samples(static_cast<Sound>(number));
      alBufferData(buffers_[number], AL_FORMAT_MONO16, samples.data(),
                   static_cast<ALsizei>(std::span(samples).size_bytes()), samples_per_second);
      alSourcei(sources_[number], AL_BUFFER, static_cast<ALint>(buffers_[number]));
    }
  }

  ~SoundDevice() {
    if (context_ != nullptr) {
      alDeleteSources(sound_count, sources_.data());
      alDeleteBuffers(sound_count, buffers_.data());
      alcMakeContextCurrent(nullptr);
      alcDestroyContext(context_);
    }
    if (device_ != nullptr) {
      alcCloseDevice(device_);
    }
  }

  SoundDevice(const SoundDevice&) = delete;
  SoundDevice& operator=(const SoundDevice&) = delete;

  void play(Sound sound) {
    const ALuint source = sources_[static_cast<int>(sound)];
    if (context_ != nullptr && !plays(source)) {
      alcDeviceResumeSOFT(device_);
      alSourcePlay(source);
    }
  }

  [[nodiscard]] bool sounding() const {
    return context_ != nullptr && std::ranges::any_of(sources_, plays);
  }

  // Its mixer would otherwise go on making silence.
  void rest() {
    if (context_ != nullptr) {
      alcDevicePauseSOFT(device_);
    }
  }

 private:
  static bool plays(ALuint source) {
    ALint state = 0;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
  }

  ALCdevice* device_;
  ALCcontext* context_;
  std::array<ALuint, sound_count> buffers_{};
  std::array<ALuint, sound_count> sources_{};
};

}  // namespace

std::vector<std::int16_t> audible_samples(Sound sound) {
  constexpr float gain = 50;  // leaves room for several at once
  constexpr float follows = 0.05F;
  Synth synth;
  synth.start(sound);
  std::vector<std::int16_t> samples;
  for (float steady = 0; synth.playing() || steady * gain > 1;) {
    const float level = synth.next();
    steady += follows * (level - steady);
    samples.push_back(static_cast<std::int16_t>((level - steady) * gain));
  }
  return samples;
}

void Loudspeaker::play(Sound sound) {
  const std::lock_guard lock(mutex_);
  if (std::ranges::count(waiting_, sound) == 0) {
    waiting_.push_back(sound);
  }
  sounding_ = true;
  if (!thread_.joinable()) {
    thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
  }
  changed_.notify_all();
}

void Loudspeaker::wait() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return !sounding_; });
}

void Loudspeaker::run(const std::stop_token& stop) {
  // Long enough for the end of a sound to leave the device's buffers.
  constexpr std::chrono::milliseconds linger{400};
  const auto wanted = [this] { return !waiting_.empty(); };
  hush_alsa();
  SoundDevice device;
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, wanted) && !stop.stop_requested()) {
    for (bool busy = true; busy && !stop.stop_requested();) {
      const std::vector<Sound> sounds = std::exchange(waiting_, {});
      lock.unlock();
      std::ranges::for_each(sounds, [&](Sound sound) { device.play(sound); });
      busy = device.sounding();
      lock.lock();
      busy = changed_.wait_for(lock, stop, linger, wanted) || busy;
    }
    sounding_ = false;
    changed_.notify_all();
    lock.unlock();
    device.rest();
    lock.lock();
  }
}

}  // namespace rally
