// The names inside a recording, shared by its writer and its reader. docs/recordings.md describes
// the format.
#pragma once

#include <map>
#include <string>

namespace rally {

// How a session was set up, in words: its board, seed, seats, condition and so on.
using SessionFacts = std::map<std::string, std::string>;

namespace recording_format {

// It covers the serial protocol too, since a recording holds its bytes, and the layout of a seek
// point.
inline constexpr int version = 2;

inline constexpr const char* facts = "rallytwin";
inline constexpr const char* version_key = "format_version";
inline constexpr const char* twin_faults = "rallytwin.twin";
inline constexpr const char* index = "rallytwin.index";

inline constexpr const char* from_board = "/serial/from_board";
inline constexpr const char* to_board = "/serial/to_board";
inline constexpr const char* hands = "/host/hands";
inline constexpr const char* choices = "/host/choices";
inline constexpr const char* reasoning = "/host/reasoning";
inline constexpr const char* keyframes = "/host/keyframes";
inline constexpr const char* rounds = "/host/rounds";
inline constexpr const char* seek_points = "/host/seek_points";
inline constexpr const char* poses = "/poses";

}  // namespace recording_format
}  // namespace rally
