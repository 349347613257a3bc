#include "host/recording/mcap_reader.hpp"

#include <zstd.h>

#include <optional>
#include <stdexcept>

namespace rally {
namespace {

using mcap::Decoder;
using mcap::Opcode;

// What a file may make us keep: schemas, channels and metadata, with their bookkeeping.
constexpr std::size_t max_kept_bytes = 128 << 20;
constexpr std::size_t bookkeeping_bytes = 256;

struct Chunk {
  std::uint64_t unpacked_size = 0;
  std::uint32_t checksum = 0;
  std::string compression;
  ByteView packed;
};

std::optional<Chunk> decode_chunk(Decoder fields) {
  fields.raw(2 * sizeof(std::uint64_t));  // its times
  Chunk chunk{fields.u64(), fields.u32(), fields.text(), fields.raw(fields.u64())};
  return fields.ok() ? std::optional(chunk) : std::nullopt;
}

std::optional<Bytes> unpack(const Chunk& chunk) {
  if (chunk.unpacked_size > mcap::max_record_bytes) {
    return std::nullopt;
  }
  Bytes records;
  if (chunk.compression.empty()) {
    records.assign(chunk.packed.begin(), chunk.packed.end());
  } else {
    records.resize(chunk.unpacked_size);
    if (ZSTD_decompress(records.data(), records.size(), chunk.packed.data(), chunk.packed.size()) !=
        records.size()) {
      return std::nullopt;
    }
  }
  if (chunk.checksum != 0 && chunk.checksum != mcap::checksum(records)) {
    return std::nullopt;
  }
  return records;
}

// One walk through the data section.
class Pass {
 public:
  Pass(const mcap::Source& source, const McapPart& part, const McapWalker& walker)
      : source_(source),
        part_(part),
        walker_(walker),
        end_(std::min(part.end, source.size())),
        unsearched_(part.start) {}

  McapContents run() {
    std::uint64_t at = part_.start;
    while (at < end_ && !data_end_ && !stopped_) {
      if (const std::optional<std::uint64_t> next = read_record(at)) {
        at = *next;
      } else {
        at = skip_to_next_chunk();
      }
    }
    const bool closed = source_.ends_with_footer();
    if (damaged_ || (closed && !data_end_)) {
      contents_.condition = McapCondition::damaged;
    } else if (!closed) {
      contents_.condition = McapCondition::cut;
    }
    return std::move(contents_);
  }

 private:
  // Returns where the next record starts, or nothing if this one makes no sense.
  std::optional<std::uint64_t> read_record(std::uint64_t at) {
    record_start_ = at;
    Decoder fields(ahead_.read(at, mcap::record_head_bytes));
    const Opcode opcode = fields.opcode();
    const std::uint64_t length = fields.u64();
    const std::uint64_t start = at + mcap::record_head_bytes;
    if (!fields.ok() || opcode == Opcode::invalid || length > mcap::max_record_bytes ||
        length > source_.size() - start) {
      return std::nullopt;
    }
    const ByteView content = ahead_.read(start, length);
    if (opcode == Opcode::chunk) {
      if (!read_chunk(content, start)) {
        return std::nullopt;
      }
    } else if (opcode == Opcode::data_end && length == sizeof(std::uint32_t)) {
      const std::uint32_t checksum = Decoder(content).u32();
      const bool has_seen_all = part_.start == mcap::magic.size();
      damaged_ |= has_seen_all && checksum != 0 && checksum != source_.checksum_before(at);
      data_end_ = true;
    } else if (!take(opcode, Decoder(content))) {
      return std::nullopt;
    }
    return start + length;
  }

  // A damaged length may have led past good chunks, so the search starts behind the last one read.
  std::uint64_t skip_to_next_chunk() {
    const std::uint64_t found = source_.find_chunk(unsearched_, end_);
    unsearched_ = found + 1;
    skipped_ |= found < end_;
    return found;
  }

  bool read_chunk(ByteView content, std::uint64_t start) {
    const std::optional<Chunk> chunk = decode_chunk(Decoder(content));
    if (!chunk) {
      return false;
    }
    if (chunk->compression == "lz4") {
      throw std::invalid_argument(source_.path() +
                                  " is compressed with lz4; compress it again with zstd");
    }
    unsearched_ = start + (chunk->packed.data() - content.data()) + chunk->packed.size();
    damaged_ |= skipped_;
    const std::optional<Bytes> records = unpack(*chunk);
    if (!records || !take_all(Decoder(*records))) {
      damaged_ = true;
    }
    return true;
  }

  bool take_all(Decoder records) {
    while (!records.rest().empty() && !stopped_) {
      const Opcode opcode = records.opcode();
      const ByteView content = records.raw(records.u64());
      if (!records.ok() || !take(opcode, Decoder(content))) {
        return false;
      }
    }
    return true;
  }

  bool take(Opcode opcode, Decoder fields) {
    switch (opcode) {
      case Opcode::header:
        fields.text();  // the profile
        contents_.library = fields.text();
        return fields.ok();
      case Opcode::schema:
        return take_schema(fields);
      case Opcode::channel:
        return take_channel(fields);
      case Opcode::metadata:
        return take_metadata(fields);
      case Opcode::message:
        return take_message(fields);
      default:
        return true;
    }
  }

  bool take_schema(Decoder& fields) {
    const std::uint16_t id = fields.u16();
    const McapSchema schema{fields.text(), fields.text(), fields.text()};
    if (fields.ok() && id != 0 && schemas_.emplace(id, schema).second) {
      keep(size_of(schema));
    }
    return fields.ok();
  }

  bool take_channel(Decoder& fields) {
    const std::uint16_t id = fields.u16();
    const auto schema = schemas_.find(fields.u16());
    const McapChannel channel{fields.text(), fields.text(),
                              schema != schemas_.end() ? schema->second : McapSchema{}};
    if (fields.ok() && contents_.channels.emplace(id, channel).second) {
      keep(channel.topic.size() + channel.message_encoding.size() + size_of(channel.schema));
    }
    return fields.ok();
  }

  bool take_metadata(Decoder& fields) {
    const std::string name = fields.text();
    keep(name.size());
    Decoder entries(fields.raw(fields.u32()));
    McapMetadata values;
    while (!entries.rest().empty()) {
      const std::string key = entries.text();
      values[key] = entries.text();
      keep(key.size() + values[key].size());
    }
    if (!fields.ok() || !entries.ok()) {
      return false;
    }
    contents_.metadata[name] = std::move(values);
    return true;
  }

  bool take_message(Decoder& fields) {
    const std::uint16_t channel = fields.u16();
    const std::uint32_t sequence = fields.u32();
    const std::uint64_t log_time_ns = fields.u64();
    fields.u64();  // the time of publishing
    const McapChannels& channels = part_.channels != nullptr ? *part_.channels : contents_.channels;
    if (const auto found = channels.find(channel); fields.ok() && found != channels.end()) {
      stopped_ = !walker_(
          {channel, log_time_ns, fields.rest(), found->second.topic, sequence, record_start_});
    } else {
      damaged_ = true;
    }
    return fields.ok();
  }

  static std::size_t size_of(const McapSchema& schema) {
    return schema.name.size() + schema.encoding.size() + schema.data.size();
  }

  void keep(std::size_t bytes) {
    kept_bytes_ += bytes + bookkeeping_bytes;
    if (kept_bytes_ > max_kept_bytes) {
      throw std::invalid_argument(source_.path() + " has more than the limit of " +
                                  std::to_string(max_kept_bytes >> 20) +
                                  " MiB of channels and metadata");
    }
  }

  const mcap::Source& source_;
  mcap::ReadAhead ahead_{source_};
  McapPart part_;
  const McapWalker& walker_;
  std::uint64_t end_;
  std::uint64_t unsearched_;
  std::uint64_t record_start_ = 0;
  McapContents contents_;
  std::map<std::uint16_t, McapSchema> schemas_;
  std::size_t kept_bytes_ = 0;
  bool data_end_ = false;
  bool damaged_ = false;
  bool stopped_ = false;
  bool skipped_ = false;  // which is damage only if a chunk follows; else the file was cut there
};

}  // namespace

McapContents walk_mcap(const mcap::Source& source, const McapPart& part, const McapWalker& walker) {
  return Pass(source, part, walker).run();
}

McapReader::McapReader(const std::string& path)
    : source_(path), contents_(walk_mcap(source_, {}, [](const McapMessage&) { return true; })) {}

void McapReader::visit(const McapVisitor& visitor) const {
  walk_mcap(source_, {}, [&visitor](const McapMessage& message) {
    visitor(message);
    return true;
  });
}

}  // namespace rally
