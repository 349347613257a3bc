#include "firmware/sound/synth.hpp"

#include <array>

namespace rally {
namespace {

enum class Wave : std::uint8_t { square, triangle, saw, noise };

struct Span {
  int from = 0;
  int to = from;
};

// Pitch and level change by the same amount with every sample.
struct Tone {
  consteval Tone(Sound part_of, Wave form, int length_ms, Span hz, Span percent)
      : samples(static_cast<std::uint16_t>(length_ms * samples_per_second / 1000)),
        sound(part_of),
        wave(form),
        step(step_for(hz.from)),
        glide((step_for(hz.to) - step_for(hz.from)) / samples),
        level(static_cast<std::uint16_t>(percent.from * 655)),
        fade(static_cast<std::int16_t>((percent.to - percent.from) * 655 / samples)) {}

  static consteval std::int32_t step_for(int hz) {
    return static_cast<std::int32_t>((std::int64_t{hz} << 32) / samples_per_second);
  }

  std::uint16_t samples;
  Sound sound;
  Wave wave;
  std::int32_t step;
  std::int32_t glide;
  std::uint16_t level;
  std::int16_t fade;
};

using enum Sound;
using enum Wave;

// A small speaker gives little below 400 Hz, so the tunes lie high.
constexpr int g4 = 392;
constexpr int c5 = 523;
constexpr int d5 = 587;
constexpr int e5 = 659;
constexpr int g5 = 784;
constexpr int a5 = 880;
constexpr int c6 = 1047;
constexpr int d6 = 1175;
constexpr int e6 = 1319;
constexpr int g6 = 1568;

constexpr std::array tones{
    Tone{power_on, square, 20, {1000}, {60, 0}},

    Tone{deal, triangle, 70, {a5}, {60, 20}},
    Tone{deal, triangle, 130, {e5}, {60, 0}},

    Tone{go, triangle, 60, {d5}, {60, 30}},
    Tone{go, triangle, 120, {a5}, {70, 0}},

    Tone{laser, saw, 130, {1900, 400}, {45, 0}},

    Tone{repair, noise, 20, {3000}, {50, 0}},
    Tone{repair, square, 40, {c5}, {0, 0}},
    Tone{repair, noise, 20, {3000}, {50, 0}},
    Tone{repair, triangle, 200, {c5, d6}, {70, 0}},

    Tone{hit, noise, 50, {3000, 1500}, {80, 40}},
    Tone{hit, square, 110, {420, 180}, {50, 0}},

    Tone{checkpoint, triangle, 80, {g5}, {90, 50}},
    Tone{checkpoint, triangle, 80, {d6}, {90, 50}},
    Tone{checkpoint, triangle, 80, {c6}, {90, 50}},
    Tone{checkpoint, triangle, 300, {g6}, {90, 0}},

    Tone{destroyed, square, 160, {900, 250}, {50, 40}},
    Tone{destroyed, noise, 120, {3200, 1600}, {100, 70}},
    Tone{destroyed, noise, 500, {1600, 200}, {70, 0}},

    Tone{lost, square, 180, {a5}, {50}},
    Tone{lost, square, 180, {620}, {50}},
    Tone{lost, square, 180, {a5}, {50}},
    Tone{lost, square, 220, {620}, {50, 0}},

    Tone{start, triangle, 140, {g4}, {90, 20}},
    Tone{start, triangle, 140, {d5}, {90, 20}},
    Tone{start, triangle, 140, {c5}, {90, 20}},
    Tone{start, triangle, 400, {g5}, {100, 0}},

    Tone{win, triangle, 130, {c5}, {100, 40}},
    Tone{win, triangle, 130, {g5}, {100, 40}},
    Tone{win, triangle, 130, {e5}, {100, 40}},
    Tone{win, triangle, 260, {c6}, {100, 30}},
    Tone{win, triangle, 130, {a5}, {100, 40}},
    Tone{win, triangle, 130, {d6}, {100, 40}},
    Tone{win, triangle, 130, {e6}, {100, 40}},
    Tone{win, triangle, 600, {c6}, {100, 0}},
};

}  // namespace

void Synth::start(Sound sound) {
  if (playing() && sound < sound_) {
    return;
  }
  sound_ = sound;
  phase_ = 0;
  noise_ = 0xace1;
  for (tone_ = 0; tones[tone_].sound != sound; ++tone_) {
  }
  begin_tone();
}

void Synth::begin_tone() {
  const Tone& tone = tones[tone_];
  step_ = tone.step;
  level_ = tone.level;
  left_ = tone.samples;
}

std::uint8_t Synth::next() {
  if (!playing()) {
    return 0;
  }
  const Tone& tone = tones[tone_];
  std::uint32_t height = phase_ >> 24;
  if (tone.wave == square) {
    height = height < 128 ? 255 : 0;
  } else if (tone.wave == triangle) {
    height = height < 128 ? 2 * height : 511 - 2 * height;
  } else if (tone.wave == noise) {
    // A shift register, which moves on once a period.
    if (phase_ < step_) {
      noise_ = noise_ >> 1 ^ ((noise_ & 1) != 0 ? 0xb400 : 0);
    }
    height = (noise_ & 1) != 0 ? 255 : 0;
  }
  const auto sample = static_cast<std::uint8_t>(height * level_ >> 16);
  phase_ += step_;
  step_ += tone.glide;
  level_ += tone.fade;
  --left_;
  if (left_ == 0 && tone_ + 1U < tones.size() && tones[tone_ + 1].sound == sound_) {
    ++tone_;
    begin_tone();
  }
  return sample;
}

}  // namespace rally
