#include "viewer/scene/cameras/camera_choice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <stdexcept>

#include "host/files/number_text.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

bool same_word(std::string_view a, std::string_view b) {
  const auto small = [](unsigned char letter) { return std::tolower(letter); };
  return std::ranges::equal(a, b, {}, small, small);
}

Seat parse_robot(std::string_view text) {
  for (const Seat seat : all_seats) {
    if (text == std::to_string(seat + 1) || same_word(text, seat_names[seat])) {
      return seat;
    }
  }
  throw std::invalid_argument(fmt::format(
      "there is no robot '{}'; give a seat from 1 to {}, or its colour", text, max_robots));
}

CameraStand parse_stand(std::string_view text) {
  CameraStand stand;
  std::string_view rest = text;
  for (float* number : {&stand.x, &stand.y, &stand.height, &stand.bearing_deg, &stand.tilt_deg}) {
    const std::size_t length = number == &stand.tilt_deg ? rest.size() : rest.find(',');
    const std::string_view word = rest.substr(0, length);
    *number = number_from<float>(word).value_or(NAN);
    if (!std::isfinite(*number)) {
      throw std::invalid_argument(
          fmt::format("'{}' is no place for a camera; give X,Y,HEIGHT in fields and BEARING,TILT "
                      "in degrees, as in free:5,-3,4,0,30",
                      text));
    }
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
  }
  return stand;
}

}  // namespace

CameraChoice parse_camera(std::string_view text) {
  const std::size_t colon = text.find(':');
  const std::string_view word = text.substr(0, colon);
  const auto* name = std::ranges::find_if(camera_names, [word](const CameraName& each) {
    return same_word(word, each.word) || same_word(word, each.label);
  });
  if (name == camera_names.end()) {
    throw std::invalid_argument(fmt::format(
        "there is no '{}'; choose spectator, top, free, chase:SEAT, onboard:SEAT or director",
        word));
  }
  if (colon == std::string_view::npos) {
    return {name->kind};
  }
  if (follows_a_robot(name->kind)) {
    return {name->kind, parse_robot(text.substr(colon + 1))};
  }
  if (name->kind != CameraKind::free) {
    throw std::invalid_argument(fmt::format("{} takes nothing after a colon", name->word));
  }
  return {.kind = name->kind, .stand = parse_stand(text.substr(colon + 1))};
}

}  // namespace rally
