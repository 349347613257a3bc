// Imports the JSON boards of RoboRuckus.
#pragma once

#include <string>

#include "host/board/board_draft.hpp"
#include "host/files/json_value.hpp"

namespace rally {

// Both formats are JSON with a name and a size, so the rest has to tell them apart.
bool is_roboruckus(const JsonValue& root);

BoardDraft read_roboruckus(const JsonValue& root, const std::string& name);

}  // namespace rally
