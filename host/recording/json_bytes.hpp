// Bytes as a JSON message, `{"data":"<base64>"}`, which MCAP tools read without knowing of us.
#pragma once

#include <optional>
#include <string>

#include "host/recording/mcap_format.hpp"

namespace rally {

inline constexpr const char* json_bytes_schema =
    R"({"type":"object","properties":{"data":{"type":"string","contentEncoding":"base64"}},)"
    R"("required":["data"]})";

std::string json_of_bytes(ByteView bytes);

// None unless `json` has just that form.
std::optional<Bytes> bytes_of_json(std::string_view json);

}  // namespace rally
