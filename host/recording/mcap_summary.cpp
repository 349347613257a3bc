#include "host/recording/mcap_summary.hpp"

#include <algorithm>

namespace rally::mcap {
namespace {

struct Footer {
  std::uint64_t summary_start = 0;
  std::uint64_t offsets_start = 0;
};

std::optional<Footer> footer_of(const Source& source) {
  if (!source.ends_with_footer()) {
    return std::nullopt;
  }
  const Bytes content =
      source.read(source.size() - magic.size() - footer_content_bytes, footer_content_bytes);
  Decoder fields(content);
  return Footer{fields.u64(), fields.u64()};
}

// Reads a start and a length, and then that part of the file.
Bytes follow(const Source& source, Decoder& fields) {
  const std::uint64_t start = fields.u64();
  return source.read(start, std::min<std::uint64_t>(fields.u64(), max_record_bytes));
}

// The content of the next record, which is empty unless that is of the `wanted` kind.
Decoder next_record(Decoder& records, Opcode wanted) {
  const Opcode opcode = records.opcode();
  const ByteView content = records.raw(records.u64());
  return Decoder(opcode == wanted ? content : ByteView());
}

Bytes summary_group(const Source& source, const Footer& footer, Opcode kind) {
  constexpr std::uint64_t most_offsets_bytes = 1024;
  const Bytes offsets = source.read(footer.offsets_start, most_offsets_bytes);
  for (Decoder records(offsets); !records.rest().empty();) {
    if (Decoder fields = next_record(records, Opcode::summary_offset); fields.opcode() == kind) {
      return follow(source, fields);
    }
  }
  return {};
}

std::optional<Bytes> attached_data(ByteView record, std::string_view name) {
  Decoder records(record);
  Decoder fields = next_record(records, Opcode::attachment);
  const ByteView content = fields.rest();
  fields.raw(2 * sizeof(std::uint64_t));  // its times
  const bool named = fields.text() == name;
  fields.text();  // the media type
  const ByteView data = fields.raw(fields.u64());
  const ByteView covered = content.first(content.size() - fields.rest().size());
  if (!named || fields.u32() != checksum(covered) || !fields.ok()) {
    return std::nullopt;
  }
  return Bytes(data.begin(), data.end());
}

class RecordWalk {
 public:
  explicit RecordWalk(const Source& source) : ahead_(source), size_(source.size()) {}

  [[nodiscard]] std::uint64_t at() const { return at_; }

  // Invalid at the end of the file.
  Opcode next() { return Decoder(ahead_.read(at_, 1)).opcode(); }

  // Goes on to the record after this one. Its first fields last until the next call.
  Decoder pass() {
    constexpr std::size_t first_bytes = 64;
    Decoder fields(ahead_.read(at_, first_bytes));
    fields.opcode();
    at_ = std::min(at_ + record_head_bytes + std::min(fields.u64(), size_), size_);
    return fields;
  }

 private:
  ReadAhead ahead_;
  std::uint64_t size_;
  std::uint64_t at_ = magic.size();
};

// Passes a chunk and the indexes of its messages.
Encoder index_of_chunk(RecordWalk& walk) {
  const std::uint64_t start = walk.at();
  Decoder chunk = walk.pass();
  const std::uint64_t end = walk.at();
  Encoder index;
  index.raw(chunk.raw(2 * sizeof(std::uint64_t))).u64(start).u64(end - start);
  const std::uint64_t unpacked_size = chunk.u64();
  chunk.u32();  // its checksum
  const std::string compression = chunk.text();
  const std::uint64_t packed_size = chunk.u64();

  Encoder offsets;
  while (walk.next() == Opcode::message_index) {
    const std::uint64_t offset = walk.at();
    offsets.u16(walk.pass().u16()).u64(offset);
  }
  index.list(offsets).u64(walk.at() - end).text(compression).u64(packed_size).u64(unpacked_size);
  return index;
}

}  // namespace

Encoder chunk_indexes_of(const Source& source) {
  Encoder indexes;
  RecordWalk walk(source);
  while (walk.next() != Opcode::invalid) {
    if (walk.next() == Opcode::chunk) {
      indexes.record(Opcode::chunk_index, index_of_chunk(walk));
    } else {
      walk.pass();
    }
  }
  return indexes;
}

std::optional<Attachment> find_attachment(const Source& source, std::string_view name) {
  const std::optional<Footer> footer = footer_of(source);
  const Bytes group = footer ? summary_group(source, *footer, Opcode::attachment_index) : Bytes();
  for (Decoder records(group); !records.rest().empty();) {
    Decoder place = next_record(records, Opcode::attachment_index);
    Decoder fields = place;
    const std::uint64_t start = fields.u64();
    fields.raw(4 * sizeof(std::uint64_t));  // its length, times and size
    if (fields.text() == name) {
      std::optional<Bytes> data = attached_data(follow(source, place), name);
      return data ? std::optional(Attachment{start, std::move(*data)}) : std::nullopt;
    }
  }
  return std::nullopt;
}

bool data_is_intact(const Source& source) {
  constexpr std::uint64_t data_end_bytes = record_head_bytes + sizeof(std::uint32_t);
  const std::uint64_t start = footer_of(source).value_or(Footer{}).summary_start - data_end_bytes;
  const Bytes record = source.read(start, data_end_bytes);
  Decoder records(record);
  Decoder fields = next_record(records, Opcode::data_end);
  const std::uint32_t expected = fields.u32();
  return fields.ok() && expected == source.checksum_before(start);
}

}  // namespace rally::mcap
