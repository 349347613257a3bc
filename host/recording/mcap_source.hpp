// The bytes of an MCAP file as it was when opened, read piece by piece and never changed.
#pragma once

#include <string>

#include "host/recording/mcap_format.hpp"
#include "serial_bridge/descriptor.hpp"

namespace rally::mcap {

class Source {
 public:
  // Throws std::invalid_argument unless `path` is a file that begins like an MCAP file.
  explicit Source(const std::string& path);

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::uint64_t size() const { return size_; }

  // For a file that is still being written.
  void measure_again();

  // Fewer bytes where the file ends.
  [[nodiscard]] Bytes read(std::uint64_t start, std::uint64_t length) const;

  [[nodiscard]] std::uint32_t checksum_before(std::uint64_t end) const;
  [[nodiscard]] bool ends_with_footer() const;

  // The first place from `start` on at which a zstd chunk may begin, or else `end`.
  [[nodiscard]] std::uint64_t find_chunk(std::uint64_t start, std::uint64_t end) const;

 private:
  std::string path_;
  Descriptor file_;
  std::uint64_t size_ = 0;
};

// For walking through records, which are small, so that many are read at once.
class ReadAhead {
 public:
  explicit ReadAhead(const Source& source) : source_(source) {}

  // The view lasts until the next call. `start` is within the file, or at its end.
  ByteView read(std::uint64_t start, std::uint64_t length);

 private:
  const Source& source_;
  Bytes block_;
  std::uint64_t block_start_ = 0;
};

}  // namespace rally::mcap
