// Bytes as a JSON message, `{"data":"<base64>"}`, which MCAP tools read without knowing of us.
#pragma once

#include <optional>
#include <string>

#include "host/files/base64.hpp"
#include "host/recording/mcap_format.hpp"

namespace rally {

inline constexpr const char* json_bytes_schema =
    R"({"type":"object","properties":{"data":{"type":"string","contentEncoding":"base64"}},)"
    R"("required":["data"]})";

inline constexpr std::string_view json_bytes_opening = R"({"data":")";
inline constexpr std::string_view json_bytes_closing = R"("})";

inline std::string json_of_bytes(ByteView bytes) {
  std::string json(json_bytes_opening);
  json.reserve(json.size() + (bytes.size() + 2) / 3 * 4 + json_bytes_closing.size());
  append_base64(json, bytes);
  json += json_bytes_closing;
  return json;
}

// None unless `json` has just that form.
inline std::optional<Bytes> bytes_of_json(std::string_view json) {
  if (!json.starts_with(json_bytes_opening)) {
    return std::nullopt;
  }
  json.remove_prefix(json_bytes_opening.size());
  if (!json.ends_with(json_bytes_closing)) {
    return std::nullopt;
  }
  json.remove_suffix(json_bytes_closing.size());
  return bytes_of_base64(json);
}

}  // namespace rally
