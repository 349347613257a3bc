// The board and the robots as `foxglove.SceneUpdate` in JSON, for the 3D view of other MCAP tools,
// and schemas for the parts of Foxglove's messages that we write.
#pragma once

#include <string>

#include "firmware/rules/robot.hpp"
#include "host/board/board.hpp"
#include "serial_bridge/link.hpp"

namespace rally {

std::string board_scene_json(const Board& board, BoardTime time);

// Each follows its own frame.
std::string robots_scene_json(Seats seats, BoardTime time);

std::string scene_update_schema();
std::string frame_transforms_schema();

}  // namespace rally
