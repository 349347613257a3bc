// Reads an MCAP file from front to back. It needs no summary, so a cut or damaged file gives all
// that is intact.
#pragma once

#include <functional>
#include <limits>
#include <string>

#include "host/recording/mcap_format.hpp"
#include "host/recording/mcap_source.hpp"

namespace rally {

enum class McapCondition : std::uint8_t {
  whole,
  cut,      // it was never closed, or lost its end
  damaged,  // some of it has changed, and it may be cut as well
};

struct McapMessage {
  std::uint16_t channel = 0;
  std::uint64_t log_time_ns = 0;
  ByteView data;  // valid during the visit, like the topic
  std::string_view topic;
  std::uint32_t sequence = 0;
  std::uint64_t record_start = 0;  // in the file: of its chunk, if it is in one
};

using McapVisitor = std::function<void(const McapMessage&)>;

// Returns whether to go on.
using McapWalker = std::function<bool(const McapMessage&)>;
using McapChannels = std::map<std::uint16_t, McapChannel>;

struct McapContents {
  McapCondition condition = McapCondition::whole;
  std::string library;
  McapChannels channels;
  std::map<std::string, McapMetadata> metadata;  // of those with one name, the last
};

// The records that start from `start` on and before `end`.
struct McapPart {
  std::uint64_t start = mcap::magic.size();
  std::uint64_t end = std::numeric_limits<std::uint64_t>::max();
  const McapChannels* channels = nullptr;  // those declared before it
};

// The condition means something only after a walk through the whole file.
McapContents walk_mcap(const mcap::Source& source, const McapPart& part, const McapWalker& walker);

class McapReader {
 public:
  // Checks the whole file. Throws std::invalid_argument if it is missing or no MCAP file.
  explicit McapReader(const std::string& path);

  [[nodiscard]] McapCondition condition() const { return contents_.condition; }
  [[nodiscard]] const std::string& library() const { return contents_.library; }
  [[nodiscard]] const auto& channels() const { return contents_.channels; }
  [[nodiscard]] const auto& metadata() const { return contents_.metadata; }

  // In file order. Every message's channel is among `channels()`.
  void visit(const McapVisitor& visitor) const;

 private:
  mcap::Source source_;
  McapContents contents_;
};

}  // namespace rally
