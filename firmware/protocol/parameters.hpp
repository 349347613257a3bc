// The robot's navigation and correction parameters. This table is their one definition: the
// optical link, the sliders and the manual all follow from it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace rally {

enum class Parameter : std::uint8_t {
  correction,
  steps_per_field,
  steps_per_turn,
  step_rate,
  rate_jump,
  light_threshold,
  light_fall,
  aim_span,
  seek_span,
  heavy_threshold,
  ease_threshold,
  ease_run,
  wheel_trim,
  look_ahead,
  weave,
  side_tolerance,
  reverse_tolerance,
  search_threshold,
  spot_size,
};

// The values of `Parameter::correction`.
enum class Correction : std::uint8_t { none, classic, tracking };

// Only the correction of that name uses those of the last two.
enum class ParameterGroup : std::uint8_t { navigation, correction, tracking, classic };

struct ParameterInfo {
  const char* name;   // in files and on the command line
  const char* label;  // beside a slider
  const char* unit;
  ParameterGroup group;
  std::int16_t minimum;
  std::int16_t maximum;
  std::int16_t initial;
  const char* help;
  const char* choices = nullptr;  // the names of the values from 0, parted by commas
};

// In the order of `Parameter`.
inline constexpr auto parameter_table = std::to_array({
    ParameterInfo{"correction", "Correction", "", ParameterGroup::correction, 0, 2, 2,
                  "How the robot uses the lights in the floor to stay on its line.",
                  "none,classic,tracking"},
    ParameterInfo{"steps_per_field", "Steps a field", "steps", ParameterGroup::navigation, 700, 860,
                  780, "Motor steps that drive one field of 50 mm."},
    ParameterInfo{"steps_per_turn", "Steps a turn", "steps", ParameterGroup::navigation, 370, 460,
                  415, "Steps of each wheel for a quarter turn on the spot."},
    ParameterInfo{"step_rate", "Speed", "steps/s", ParameterGroup::navigation, 200, 1500, 800,
                  "Top speed of a wheel. Above 1,200 the motors lose steps."},
    ParameterInfo{
        "rate_jump", "Ramp", "steps/s", ParameterGroup::navigation, 100, 1000, 590,
        "Largest change of speed from one step to the next. Above 600 the motors lose steps."},
    ParameterInfo{"light_threshold", "Light threshold", "counts", ParameterGroup::classic, 50, 1000,
                  160,
                  "The least reading that counts as an LED. Keep it well above the room's light."},
    ParameterInfo{"light_fall", "Light fall", "counts", ParameterGroup::correction, 8, 400, 48,
                  "How far the light must fall before a search turns back. Less is quicker, until "
                  "noise fools it."},
    ParameterInfo{
        "aim_span", "Aim span", "steps", ParameterGroup::correction, 20, 200, 160,
        "How far the robot turns each way to find the LED ahead. 23 steps are 5 degrees."},
    ParameterInfo{"seek_span", "Seek span", "steps", ParameterGroup::correction, 15, 120, 48,
                  "How far the robot drives each way to find the LED below. 15 steps are 1 mm."},
    ParameterInfo{
        "heavy_threshold", "Heavy final above", "steps", ParameterGroup::classic, 0, 200, 30,
        "An aim on the way that corrects more than this calls for the slow, heavy final."},
    ParameterInfo{
        "ease_threshold", "Ease in from", "steps", ParameterGroup::classic, 0, 30, 1,
        "The light final eases sideways on to the centre when it is this far to the side."},
    ParameterInfo{
        "ease_run", "Easing run", "steps", ParameterGroup::classic, 15, 100, 30,
        "How far the light final backs up to ease sideways. A shorter run needs a sharper turn."},
    ParameterInfo{"wheel_trim", "Wheel trim", "0.1 %", ParameterGroup::navigation, -50, 50, 0,
                  "How much larger the left wheel is than the right. Raise it if the robot pulls "
                  "to the right."},
    ParameterInfo{
        "look_ahead", "Look ahead", "steps", ParameterGroup::tracking, 60, 500, 160,
        "Tracking steers for a point on its line this far ahead. Nearer is tighter and slower."},
    ParameterInfo{
        "weave", "Weave", "steps", ParameterGroup::tracking, 2, 20, 8,
        "How far tracking swings its nose before each LED, to see on which side that lies."},
    ParameterInfo{
        "side_tolerance", "Side tolerance", "um", ParameterGroup::tracking, 100, 2000, 500,
        "Tracking sidesteps on to the centre when a move ends further than this to the side."},
    ParameterInfo{"reverse_tolerance", "Reversing tolerance", "um", ParameterGroup::tracking, 150,
                  1000, 220,
                  "When it reverses past an LED further off than this, tracking sidesteps to see "
                  "which side it is on."},
    ParameterInfo{"search_threshold", "Search when unsure by", "um", ParameterGroup::tracking, 150,
                  1200, 380,
                  "Tracking stops to find the LED when the standard deviation of its position is "
                  "above this."},
    ParameterInfo{"spot_size", "Spot size", "um", ParameterGroup::tracking, 1000, 2200, 1500,
                  "How far from an LED its light has fallen to 61 %. Tracking starts from this and "
                  "learns the rest."},
});

inline constexpr std::size_t parameter_count = parameter_table.size();

constexpr const ParameterInfo& info(Parameter parameter) {
  return parameter_table[static_cast<std::size_t>(parameter)];
}

using ParameterColumn = std::array<std::int16_t, parameter_count>;

// Code that uses only columns of numbers keeps the table's text out of the robot's flash.
constexpr ParameterColumn parameter_column(std::int16_t ParameterInfo::*member) {
  ParameterColumn column{};
  for (std::size_t number = 0; number < parameter_count; ++number) {
    column[number] = parameter_table[number].*member;
  }
  return column;
}

// A value for every parameter, each within its range.
class Parameters {
 public:
  constexpr int operator[](Parameter parameter) const {
    return values_[static_cast<std::size_t>(parameter)];
  }

  // Refuses an unknown parameter or a value out of range.
  constexpr bool set(Parameter parameter, int value) {
    const auto number = static_cast<std::size_t>(parameter);
    if (number >= parameter_count || value < minima[number] || value > maxima[number]) {
      return false;
    }
    values_[number] = static_cast<std::int16_t>(value);
    return true;
  }

  friend constexpr bool operator==(const Parameters&, const Parameters&) = default;

 private:
  static constexpr ParameterColumn minima = parameter_column(&ParameterInfo::minimum);
  static constexpr ParameterColumn maxima = parameter_column(&ParameterInfo::maximum);
  static constexpr ParameterColumn initials = parameter_column(&ParameterInfo::initial);

  ParameterColumn values_ = initials;
};

}  // namespace rally
