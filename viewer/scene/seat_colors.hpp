// The seats' colours, which the viewer shares with the scenes in a recording.
#pragma once

#include "host/telemetry/seat_colors.hpp"
