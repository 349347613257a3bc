// Reads our own board format, as a file of its own or as part of a scenario.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "host/board/board_draft.hpp"
#include "host/files/json_value.hpp"

namespace rally {

// `name` stands in for a missing one. `other_keys` are those that the caller reads itself.
BoardDraft read_json_board(const JsonValue& root, const std::string& name,
                           std::vector<std::string_view> other_keys = {});

// The parts that other JSON formats have in common with ours.
Point read_point(const JsonValue& value);
Direction read_direction(const JsonValue& value);
Floor read_gear(const JsonValue& turn);
BoardDraft read_name_and_size(const JsonValue& root, const std::string& name, int size_offset = 0);
void read_numbered(BoardDraft& draft, void (BoardDraft::*add)(Point, int),
                   std::span<const JsonValue> points);

}  // namespace rally
