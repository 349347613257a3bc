// The summary at the end of a closed MCAP file: its index of the chunks, and what it leads to
// without reading the rest.
#pragma once

#include <optional>
#include <string_view>

#include "host/recording/mcap_source.hpp"

namespace rally::mcap {

// An index record for each chunk of a file that has no summary yet.
Encoder chunk_indexes_of(const Source& source);

struct Attachment {
  std::uint64_t start = 0;  // of its record
  Bytes data;
};

// None unless the footer, the way from there and the attachment itself are intact.
std::optional<Attachment> find_attachment(const Source& source, std::string_view name);

// Holds all that comes before the summary against its checksum.
bool data_is_intact(const Source& source);

}  // namespace rally::mcap
