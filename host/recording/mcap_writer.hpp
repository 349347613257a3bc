// Writes an indexed MCAP file with zstd chunks. Whatever was flushed can be read even if the file
// is never closed.
#pragma once

#include <algorithm>
#include <functional>
#include <limits>
#include <optional>
#include <string>

#include "host/recording/mcap_format.hpp"
#include "serial_bridge/descriptor.hpp"

namespace rally {

// A failed write throws std::runtime_error and gives the file up: later writes throw too, and
// `close` does nothing.
class McapWriter {
 public:
  static constexpr std::size_t max_message_bytes = mcap::max_record_bytes / 2;

  // Replaces a file that is there. Throws std::invalid_argument if it cannot be made.
  McapWriter(const std::string& path, std::string_view library);
  McapWriter(const McapWriter&) = delete;
  McapWriter& operator=(const McapWriter&) = delete;

  // Closes the file, but cannot report a failure.
  ~McapWriter();

  std::uint16_t add_channel(std::string_view topic, std::string_view message_encoding,
                            const McapSchema& schema = {});
  void add_metadata(std::string_view name, const McapMetadata& values);
  void add_attachment(std::string_view name, ByteView data);
  // A channel's messages are numbered from 1.
  void write(std::uint16_t channel, std::uint64_t log_time_ns, ByteView data);

  // Ends the chunk and hands it to the operating system. A full chunk ends by itself.
  void flush();

  // Where the next record will start.
  [[nodiscard]] std::uint64_t size() const { return written_; }

  // Adds the summary and the footer. A pipe cannot be read back, and gets no index of its chunks.
  void close();

  // The bytes that the file would have if `finish` wrote to it and closed it now. It stays open.
  [[nodiscard]] std::string closed_copy(const std::function<void(McapWriter&)>& finish);

 private:
  // Goes on from where `original` was flushed, but writes to `rest`.
  McapWriter(const McapWriter& original, Descriptor rest);

  struct TimeSpan {
    void cover(std::uint64_t time_ns) {
      earliest_ns = std::min(earliest_ns, time_ns);
      latest_ns = std::max(latest_ns, time_ns);
    }

    // Zero without messages.
    [[nodiscard]] std::uint64_t start_ns() const { return std::min(earliest_ns, latest_ns); }

    std::uint64_t earliest_ns = std::numeric_limits<std::uint64_t>::max();
    std::uint64_t latest_ns = 0;
  };

  struct Channel {
    std::uint64_t messages = 0;
    mcap::Encoder index;  // of its messages in the open chunk
  };

  struct Group {
    mcap::Encoder records;
    std::uint32_t count = 0;
  };

  void require_open() const;
  [[noreturn]] void give_up(std::string_view cause);
  void put(ByteView bytes);
  void put_record(mcap::Opcode opcode, const mcap::Encoder& content);
  void add_to_summary(mcap::Opcode opcode, const mcap::Encoder& content);
  mcap::Encoder statistics();
  void put_summary();

  std::string path_;
  Descriptor file_;
  std::optional<std::string> readable_path_;  // none for a pipe
  std::uint64_t written_ = 0;
  std::uint32_t checksum_ = 0;
  std::map<std::uint16_t, Channel> channels_;
  mcap::Encoder chunk_;
  TimeSpan chunk_times_;
  TimeSpan file_times_;
  // In the order of their opcodes, which puts schemas before channels and those before statistics.
  std::map<mcap::Opcode, Group> summary_;
};

}  // namespace rally
