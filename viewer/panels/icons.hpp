// The glyphs of Fork Awesome that the panels use. The fonts hold just those in `all`.
#pragma once

#include <array>

namespace rally::icon {

inline constexpr const char* back = "\uf112";
inline constexpr const char* ban = "\uf05e";
inline constexpr const char* battery = "\uf243";
inline constexpr const char* bolt = "\uf0e7";
inline constexpr const char* chart = "\uf201";
inline constexpr const char* check = "\uf00c";
inline constexpr const char* chip = "\uf2db";
inline constexpr const char* clock = "\uf017";
inline constexpr const char* close = "\uf00d";
inline constexpr const char* crosshairs = "\uf05b";
inline constexpr const char* cube = "\uf1b2";
inline constexpr const char* down = "\uf063";
inline constexpr const char* disk = "\uf0a0";
inline constexpr const char* expand = "\uf0b2";
inline constexpr const char* eraser = "\uf12d";
inline constexpr const char* eye = "\uf06e";
inline constexpr const char* film = "\uf008";
inline constexpr const char* flag = "\uf024";
inline constexpr const char* flask = "\uf0c3";
inline constexpr const char* folder = "\uf07c";
inline constexpr const char* fork = "\uf126";
inline constexpr const char* forth = "\uf064";
inline constexpr const char* gavel = "\uf0e3";
inline constexpr const char* globe = "\uf0ac";
inline constexpr const char* grid = "\uf00a";
inline constexpr const char* hand = "\uf256";
inline constexpr const char* heart = "\uf004";
inline constexpr const char* home = "\uf015";
inline constexpr const char* info = "\uf05a";
inline constexpr const char* keyboard = "\uf11c";
inline constexpr const char* layers = "\uf24d";
inline constexpr const char* leave = "\uf08b";
inline constexpr const char* left = "\uf060";
inline constexpr const char* lock = "\uf023";
inline constexpr const char* magnifier = "\uf00e";
inline constexpr const char* minus = "\uf068";
inline constexpr const char* next = "\uf051";
inline constexpr const char* next_move = "\uf054";
inline constexpr const char* next_round = "\uf050";
inline constexpr const char* now = "\uf140";
inline constexpr const char* page = "\uf016";
inline constexpr const char* path = "\uf124";
inline constexpr const char* pause = "\uf04c";
inline constexpr const char* pencil = "\uf040";
inline constexpr const char* person = "\uf007";
inline constexpr const char* pin = "\uf08d";
inline constexpr const char* play = "\uf04b";
inline constexpr const char* players = "\uf0c0";
inline constexpr const char* plug = "\uf1e6";
inline constexpr const char* plus = "\uf067";
inline constexpr const char* power = "\uf011";
inline constexpr const char* previous = "\uf048";
inline constexpr const char* radio = "\uf1eb";
inline constexpr const char* right = "\uf061";
inline constexpr const char* screen = "\uf108";
inline constexpr const char* previous_move = "\uf053";
inline constexpr const char* previous_round = "\uf049";
inline constexpr const char* send = "\uf1d8";
inline constexpr const char* shuffle = "\uf074";
inline constexpr const char* sliders = "\uf1de";
inline constexpr const char* sound = "\uf028";
inline constexpr const char* sound_off = "\uf32f";
inline constexpr const char* trail = "\uf1da";
inline constexpr const char* trophy = "\uf091";
inline constexpr const char* turn = "\uf01e";
inline constexpr const char* undo = "\uf0e2";
inline constexpr const char* unfold = "\uf0d7";
inline constexpr const char* up = "\uf062";
inline constexpr const char* video = "\uf03d";
inline constexpr const char* wand = "\uf0d0";
inline constexpr const char* warning = "\uf071";
inline constexpr const char* wrench = "\uf0ad";

inline constexpr std::array all{
    back,       ban,           battery,        bolt,     chart,  check,     chip,
    clock,      close,         crosshairs,     cube,     down,   eye,       film,
    flag,       flask,         folder,         forth,    globe,  grid,      hand,
    heart,      info,          keyboard,       leave,    lock,   magnifier, next,
    now,        path,          pause,          person,   pin,    play,      players,
    plug,       plus,          power,          previous, radio,  screen,    send,
    shuffle,    sliders,       trail,          trophy,   turn,   undo,      unfold,
    up,         wand,          warning,        wrench,   fork,   gavel,     next_move,
    next_round, previous_move, previous_round, expand,   layers, video,     disk,
    home,       page,          pencil,         eraser,   left,   minus,     right,
    sound,      sound_off};

}  // namespace rally::icon
