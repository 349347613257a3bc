#include "host/recording/mcap_writer.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <zstd.h>

#include <cerrno>
#include <cstring>
#include <fstream>
#include <stdexcept>

#include "host/recording/mcap_summary.hpp"

namespace rally {
namespace {

using mcap::Encoder;
using mcap::Opcode;

constexpr std::size_t full_chunk_bytes = 1 << 20;
constexpr std::size_t message_fields_bytes = 22;
constexpr std::string_view compression = "zstd";

Bytes compressed(ByteView bytes) {
  Bytes packed(ZSTD_compressBound(bytes.size()));
  const std::size_t size =
      ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), ZSTD_CLEVEL_DEFAULT);
  if (ZSTD_isError(size) != 0) {
    throw std::runtime_error(fmt::format("cannot compress: {}", ZSTD_getErrorName(size)));
  }
  packed.resize(size);
  return packed;
}

// It can be opened for reading, although the file is open only for writing, or has no name any
// more.
std::string path_of(const Descriptor& file) {
  return fmt::format("/proc/self/fd/{}", file.number());
}

std::string content_of(const Descriptor& file) {
  std::ifstream stream(path_of(file), std::ios::binary);
  return {std::istreambuf_iterator<char>(stream), {}};
}

}  // namespace

McapWriter::McapWriter(const std::string& path, std::string_view library)
    : path_(path), file_(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)) {
  if (!file_.is_open()) {
    throw std::invalid_argument(
        fmt::format("cannot record to {}: {}; check its folder", path, std::strerror(errno)));
  }
  put(mcap::magic);
  put_record(Opcode::header, Encoder().text("").text(library));
  if (::lseek(file_.number(), 0, SEEK_CUR) == static_cast<off_t>(written_)) {
    readable_path_ = path_of(file_);
  }
}

McapWriter::McapWriter(const McapWriter& original, Descriptor rest)
    : path_("the copy"),
      file_(std::move(rest)),
      readable_path_(original.readable_path_),
      written_(original.written_),
      checksum_(original.checksum_),
      channels_(original.channels_),
      file_times_(original.file_times_),
      summary_(original.summary_) {}

std::string McapWriter::closed_copy(const std::function<void(McapWriter&)>& finish) {
  require_open();
  if (!readable_path_) {
    throw std::runtime_error(fmt::format("{} is no plain file, and cannot be read back", path_));
  }
  flush();
  const Descriptor rest(::memfd_create("rallytwin", MFD_CLOEXEC));
  McapWriter copy(*this, Descriptor(::fcntl(rest.number(), F_DUPFD_CLOEXEC, 0)));
  finish(copy);
  std::string whole = content_of(file_) + content_of(rest);
  if (whole.size() != copy.size()) {
    throw std::runtime_error(fmt::format("cannot read {} back", path_));
  }
  return whole;
}

McapWriter::~McapWriter() {
  try {
    close();
  } catch (const std::exception&) {
    // What was flushed stays readable.
  }
}

// Schemas and channels stay outside the chunks, so that a damaged chunk takes no others with it.
std::uint16_t McapWriter::add_channel(std::string_view topic, std::string_view message_encoding,
                                      const McapSchema& schema) {
  if (channels_.size() == std::numeric_limits<std::uint16_t>::max()) {
    throw std::runtime_error("an MCAP file has at most 65535 channels");
  }
  const auto declare = [&](Opcode opcode, const Encoder& content) {
    put_record(opcode, content);
    add_to_summary(opcode, content);
  };
  const auto id = static_cast<std::uint16_t>(channels_.size() + 1);
  const std::uint16_t schema_id = schema == McapSchema{} ? 0 : id;
  if (schema_id != 0) {
    declare(Opcode::schema,
            Encoder().u16(schema_id).text(schema.name).text(schema.encoding).text(schema.data));
  }
  declare(Opcode::channel,
          Encoder().u16(id).u16(schema_id).text(topic).text(message_encoding).list({}));
  channels_.try_emplace(id);
  return id;
}

void McapWriter::add_metadata(std::string_view name, const McapMetadata& values) {
  Encoder entries;
  for (const auto& [key, value] : values) {
    entries.text(key).text(value);
  }
  const std::uint64_t start = written_;
  put_record(Opcode::metadata, Encoder().text(name).list(entries));
  add_to_summary(Opcode::metadata_index, Encoder().u64(start).u64(written_ - start).text(name));
}

void McapWriter::add_attachment(std::string_view name, ByteView data) {
  constexpr std::string_view media_type = "application/octet-stream";
  Encoder times;
  times.u64(file_times_.latest_ns).u64(0);
  Encoder content = times;
  content.text(name).text(media_type).u64(data.size()).raw(data);
  const std::uint64_t start = written_;
  put_record(Opcode::attachment, content.u32(mcap::checksum(content.bytes())));
  Encoder index;
  index.u64(start).u64(written_ - start).raw(times.bytes());
  add_to_summary(Opcode::attachment_index, index.u64(data.size()).text(name).text(media_type));
}

void McapWriter::write(std::uint16_t channel, std::uint64_t log_time_ns, ByteView data) {
  require_open();
  if (data.size() > max_message_bytes) {
    throw std::runtime_error(fmt::format("cannot record a message of {} bytes; the limit is {}",
                                         data.size(), max_message_bytes));
  }
  Channel& target = channels_.at(channel);
  target.index.u64(log_time_ns).u64(chunk_.size());
  chunk_.head(Opcode::message, message_fields_bytes + data.size());
  chunk_.u16(channel).u32(++target.messages).u64(log_time_ns).u64(log_time_ns).raw(data);
  chunk_times_.cover(log_time_ns);
  file_times_.cover(log_time_ns);
  if (chunk_.size() >= full_chunk_bytes) {
    flush();
  }
}

void McapWriter::flush() {
  if (chunk_.size() == 0) {
    return;
  }
  const Bytes packed = compressed(chunk_.bytes());
  Encoder content;
  content.u64(chunk_times_.start_ns()).u64(chunk_times_.latest_ns);
  content.u64(chunk_.size()).u32(mcap::checksum(chunk_.bytes()));
  content.text(compression).u64(packed.size()).raw(packed);

  Encoder records;
  records.record(Opcode::chunk, content);
  for (auto& [id, channel] : channels_) {
    if (channel.index.size() != 0) {
      records.record(Opcode::message_index, Encoder().u16(id).list(channel.index));
      channel.index.clear();
    }
  }
  ++summary_[Opcode::chunk_index].count;
  put(records.bytes());
  chunk_.clear();
  chunk_times_ = {};
}

void McapWriter::close() {
  if (!file_.is_open()) {
    return;
  }
  flush();
  put_record(Opcode::data_end, Encoder().u32(checksum_));
  put_summary();
  file_ = {};
}

Encoder McapWriter::statistics() {
  Encoder counts;
  std::uint64_t messages = 0;
  for (const auto& [id, channel] : channels_) {
    counts.u16(id).u64(channel.messages);
    messages += channel.messages;
  }
  Encoder content;
  content.u64(messages).u16(summary_[Opcode::schema].count).u32(channels_.size());
  content.u32(summary_[Opcode::attachment_index].count);
  content.u32(summary_[Opcode::metadata_index].count).u32(summary_[Opcode::chunk_index].count);
  content.u64(file_times_.start_ns()).u64(file_times_.latest_ns).list(counts);
  return content;
}

void McapWriter::put_summary() {
  // Kept in memory as they come, these would grow by a megabyte an hour.
  if (readable_path_) {
    summary_[Opcode::chunk_index].records = mcap::chunk_indexes_of(mcap::Source(*readable_path_));
  }
  add_to_summary(Opcode::statistics, statistics());
  const std::uint64_t summary_start = written_;
  checksum_ = 0;
  Encoder offsets;
  for (const auto& [opcode, group] : summary_) {
    if (group.records.size() != 0) {
      offsets.record(
          Opcode::summary_offset,
          Encoder().u8(static_cast<std::uint8_t>(opcode)).u64(written_).u64(group.records.size()));
      put(group.records.bytes());
    }
  }
  const std::uint64_t offsets_start = written_;
  put(offsets.bytes());
  // The footer's checksum covers its own other fields.
  Encoder footer;
  footer.head(Opcode::footer, mcap::footer_content_bytes).u64(summary_start).u64(offsets_start);
  footer.u32(mcap::checksum(footer.bytes(), checksum_)).raw(mcap::magic);
  put(footer.bytes());
}

void McapWriter::add_to_summary(Opcode opcode, const Encoder& content) {
  Group& group = summary_[opcode];
  group.records.record(opcode, content);
  ++group.count;
}

void McapWriter::put_record(Opcode opcode, const Encoder& content) {
  put(Encoder().record(opcode, content).bytes());
}

void McapWriter::put(ByteView bytes) {
  require_open();
  checksum_ = mcap::checksum(bytes, checksum_);
  written_ += bytes.size();
  while (!bytes.empty()) {
    const ssize_t count = ::write(file_.number(), bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) {
      give_up(std::strerror(errno));
    }
    bytes = bytes.subspan(std::max<ssize_t>(count, 0));
  }
}

void McapWriter::require_open() const {
  if (!file_.is_open()) {
    throw std::runtime_error(fmt::format("the recording {} has already ended", path_));
  }
}

void McapWriter::give_up(std::string_view cause) {
  file_ = {};
  throw std::runtime_error(fmt::format(
      "cannot write the recording {}: {}; what was written before is kept", path_, cause));
}

}  // namespace rally
