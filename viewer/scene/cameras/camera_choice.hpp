// The cameras, and their names in menus and on the command line.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "firmware/rules/robot.hpp"

namespace rally {

enum class CameraKind { spectator, top, free, chase, on_board, director };

struct CameraName {
  CameraKind kind;
  const char* word;
  const char* label;
  const char* help;
};

// In the order of `CameraKind`.
inline constexpr std::array camera_names{
    CameraName{CameraKind::spectator, "spectator", "Spectator",
               "Circles the board: drag, right drag and wheel"},
    CameraName{CameraKind::top, "top", "Top-down", "From straight above, with north at the top"},
    CameraName{CameraKind::free, "free", "Free",
               "Flies anywhere: drag to look, W A S D to move, Q and E for down and up"},
    CameraName{CameraKind::chase, "chase", "Chase", "Follows one robot from behind"},
    CameraName{CameraKind::on_board, "onboard", "On-board", "Rides on one robot"},
    CameraName{CameraKind::director, "director", "Director", "Follows the action by itself"}};

inline constexpr auto camera_words = [] {
  std::array<const char*, camera_names.size()> words{};
  for (std::size_t kind = 0; kind < words.size(); ++kind) {
    words[kind] = camera_names[kind].word;
  }
  return words;
}();

constexpr const CameraName& name_of(CameraKind kind) {
  return camera_names[static_cast<std::size_t>(kind)];
}

constexpr bool follows_a_robot(CameraKind kind) {
  return kind == CameraKind::chase || kind == CameraKind::on_board;
}

// Where a free camera stands, in fields.
struct CameraStand {
  float x = 0;
  float y = 0;
  float height = 1;
  float bearing_deg = 0;  // clockwise from north
  float tilt_deg = 0;     // down from level

  friend bool operator==(const CameraStand&, const CameraStand&) = default;
};

struct CameraChoice {
  CameraKind kind = CameraKind::spectator;
  Seat seat = 0;
  std::optional<CameraStand> stand;  // without, a free camera starts where the last one was

  friend bool operator==(const CameraChoice&, const CameraChoice&) = default;
};

// Reads `top`, `chase:2`, `onboard:red` or `free:5,-3,4,0,30`. Throws std::invalid_argument.
CameraChoice parse_camera(std::string_view text);

}  // namespace rally
