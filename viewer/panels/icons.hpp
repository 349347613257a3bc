// The glyphs of Fork Awesome that the panels use. The fonts hold just those in `all`.
#pragma once

#include <array>

namespace rally::icon {

inline constexpr const char* bolt = "\uf0e7";
inline constexpr const char* check = "\uf00c";
inline constexpr const char* clock = "\uf017";
inline constexpr const char* close = "\uf00d";
inline constexpr const char* crosshairs = "\uf05b";
inline constexpr const char* cube = "\uf1b2";
inline constexpr const char* film = "\uf008";
inline constexpr const char* flag = "\uf024";
inline constexpr const char* grid = "\uf00a";
inline constexpr const char* hand = "\uf256";
inline constexpr const char* heart = "\uf004";
inline constexpr const char* info = "\uf05a";
inline constexpr const char* keyboard = "\uf11c";
inline constexpr const char* lock = "\uf023";
inline constexpr const char* next = "\uf051";
inline constexpr const char* now = "\uf050";
inline constexpr const char* path = "\uf124";
inline constexpr const char* pause = "\uf04c";
inline constexpr const char* play = "\uf04b";
inline constexpr const char* players = "\uf0c0";
inline constexpr const char* plug = "\uf1e6";
inline constexpr const char* previous = "\uf048";
inline constexpr const char* sliders = "\uf1de";
inline constexpr const char* trail = "\uf1da";
inline constexpr const char* trophy = "\uf091";
inline constexpr const char* undo = "\uf0e2";
inline constexpr const char* warning = "\uf071";

inline constexpr std::array all{bolt,     check,   clock, close,  crosshairs, cube,     film,
                                flag,     grid,    hand,  heart,  info,       keyboard, lock,
                                next,     now,     path,  pause,  play,       players,  plug,
                                previous, sliders, trail, trophy, undo,       warning};

}  // namespace rally::icon
