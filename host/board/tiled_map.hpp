// Imports Tiled maps (.tmx). Layer names differ between projects, so only tile numbers count.
#pragma once

#include <string>

#include "host/board/board_draft.hpp"

namespace rally {

BoardDraft read_tiled_map(const std::string& text, const std::string& name);

}  // namespace rally
