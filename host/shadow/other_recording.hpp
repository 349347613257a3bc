// A second recording as the yardstick of the first, aligned by match, round and register.
#pragma once

#include <memory>
#include <string>

#include "host/recording/recording.hpp"
#include "host/shadow/yardstick.hpp"

namespace rally {

// `files` are their paths. Throws std::invalid_argument if their boards differ, or they have no
// round in common.
std::unique_ptr<Yardstick> other_recording(const History& own, Recording other, const Sides& files);

}  // namespace rally
