#include "firmware/robot/glow_gauge.hpp"

#include <algorithm>
#include <array>

namespace rally {
namespace {

// The hypotheses lie a quarter of a standard deviation apart.
constexpr int hypotheses_each_side = 15;

// How likely a reading is that fits no hypothesis, beside one that fits perfectly.
constexpr int odd_led = bell_top / 256;

// Of dimness. The LEDs are taken to differ by at least 1 %, and to fade as the battery does.
constexpr int least_scatter_variance = 100;
constexpr int most_variance = 4'000'000;
constexpr int fading_variance = 2;
constexpr int scatter_memory = 16;  // LEDs

// In sixteenths of a deviation. One odd LED must not teach more than this.
constexpr int largest_misfit = 48;

// Less light than usual by a quarter.
constexpr int clearly_dimmer = 300;

// How likely each hypothesis is before the reading, from the middle outwards.
constexpr auto prior_weights = [] {
  std::array<std::uint16_t, hypotheses_each_side + 1> weights{};
  for (int place = 0; place <= hypotheses_each_side; ++place) {
    weights[place] = static_cast<std::uint16_t>(bell(4 * place));
  }
  return weights;
}();

}  // namespace

void GlowGauge::weigh(int dimness, Estimate left) {
  const int excess = limited(dimness - usual_dimness_, 8000);
  // No distance makes an LED brighter, so what was taken for usual must have been dim.
  if (excess < 0 && squared(excess) / 16 > usual_variance_ + scatter_variance_) {
    usual_variance_ = std::min(squared(excess), most_variance);
  }

  // A hypothesis stands for the gap to the next, over which the dimness changes too.
  const Fixed gap = square_root(left.variance) / 4;
  const auto gap_variance = static_cast<int>(squared(gap).of(std::clamp(excess, 0, 1000)));
  const int deviation = square_root(usual_variance_ + scatter_variance_ + gap_variance);
  const Fixed sixteenths_per_square_step = Fixed(16) / deviation;
  weighing_ = {.gap = gap, .deviation = deviation};

  int best_fit = 0;
  for (int place = -hypotheses_each_side; place <= hypotheses_each_side; ++place) {
    const int eighths = limited(((left.steps + gap * place) * 8).rounded(), 800);
    const int misfit = (sixteenths_per_square_step * (excess - squared(eighths) / 64)).rounded();
    const int fit = bell(misfit);
    const int weight = prior_weights[magnitude(place)] * (fit + odd_led) >> 11;
    best_fit = std::max(best_fit, fit);
    weighing_.weight += weight;
    weighing_.places.add(weight, place);
    weighing_.misfits.add(weight, limited(misfit, largest_misfit));
  }
  weighing_.too_dim = best_fit < odd_led && excess > clearly_dimmer;
}

GlowGauge::Verdict GlowGauge::conclude() {
  const auto& [gap, deviation, weight, places, misfits, too_dim] = weighing_;
  const Fixed misfit = Fixed::ratio(misfits.sum, weight) / 16;
  const Fixed square_misfit = Fixed::ratio(misfits.square_sum, weight) / squared(16);
  learn(static_cast<int>(misfit.of(deviation)),
        static_cast<int>(square_misfit.of(squared(deviation))));

  const Fixed place = Fixed::ratio(places.sum, weight);
  const Fixed spread = Fixed::ratio(places.square_sum, weight) - squared(place) + Fixed(1) / 4;
  return {.change = {gap * place, squared(gap) * spread}, .too_dim = too_dim};
}

// The misfit is shared between what is usual and this LED, by how uncertain each is.
void GlowGauge::learn(int mean_misfit, int mean_square_misfit) {
  const Fixed share = Fixed::ratio(usual_variance_, usual_variance_ + scatter_variance_);
  const std::int64_t unresolved = share.of(scatter_variance_);
  const std::int64_t usual =
      unresolved + squared(share).of(std::max(mean_square_misfit - squared(mean_misfit), 0));
  const std::int64_t scatter = unresolved + squared(1 - share).of(mean_square_misfit);
  usual_dimness_ += static_cast<int>(share.of(mean_misfit));
  usual_variance_ = std::min(static_cast<int>(usual) + fading_variance, most_variance);
  scatter_variance_ += (static_cast<int>(scatter) - scatter_variance_) / scatter_memory;
  scatter_variance_ = std::clamp(scatter_variance_, least_scatter_variance, most_variance);
}

}  // namespace rally
