#include "host/recording/mcap_source.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <stdexcept>

namespace rally::mcap {
namespace {

constexpr std::uint64_t block_bytes = 1 << 16;

bool is_magic(const Bytes& bytes) {
  return std::equal(bytes.begin(), bytes.end(), magic.begin(), magic.end());
}

}  // namespace

// Without O_NONBLOCK, opening a named pipe would wait for its writer.
Source::Source(const std::string& path)
    : path_(path), file_(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)) {
  if (!file_.is_open()) {
    throw std::invalid_argument(fmt::format("cannot open {}: {}", path, std::strerror(errno)));
  }
  measure_again();
  if (!is_magic(read(0, magic.size()))) {
    throw std::invalid_argument(fmt::format(
        "{} is not a recording: it is no MCAP file; give one that --record wrote", path));
  }
}

void Source::measure_again() {
  struct stat status {};
  size_ = ::fstat(file_.number(), &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
}

Bytes Source::read(std::uint64_t start, std::uint64_t length) const {
  if (start >= size_) {
    return {};
  }
  Bytes bytes(std::min(length, size_ - start));
  const ssize_t count =
      ::pread(file_.number(), bytes.data(), bytes.size(), static_cast<off_t>(start));
  if (count < 0) {
    throw std::runtime_error(fmt::format("cannot read {}: {}", path_, std::strerror(errno)));
  }
  bytes.resize(count);
  return bytes;
}

std::uint32_t Source::checksum_before(std::uint64_t end) const {
  std::uint32_t sum = 0;
  for (std::uint64_t start = 0; start < end; start += block_bytes) {
    sum = checksum(read(start, std::min(block_bytes, end - start)), sum);
  }
  return sum;
}

bool Source::ends_with_footer() const {
  constexpr std::uint64_t tail_bytes = record_head_bytes + footer_content_bytes + magic.size();
  return size_ > tail_bytes && is_magic(read(size_ - magic.size(), magic.size()));
}

std::uint64_t Source::find_chunk(std::uint64_t start, std::uint64_t end) const {
  // The name of the compression follows two times, a size and a checksum.
  constexpr std::uint64_t mark_offset = record_head_bytes + 28;
  constexpr std::array<std::uint8_t, 8> mark{4, 0, 0, 0, 'z', 's', 't', 'd'};
  for (; start < end; start += block_bytes) {
    const Bytes block = read(start + mark_offset, block_bytes + mark.size());
    const auto found = std::search(block.begin(), block.end(), mark.begin(), mark.end());
    if (found != block.end()) {
      return std::min<std::uint64_t>(start + (found - block.begin()), end);
    }
  }
  return end;
}

ByteView ReadAhead::read(std::uint64_t start, std::uint64_t length) {
  if (start < block_start_ || start + length > block_start_ + block_.size()) {
    block_ = source_.read(start, std::max(length, block_bytes));
    block_start_ = start;
  }
  const ByteView rest = ByteView(block_).subspan(start - block_start_);
  return rest.first(std::min<std::uint64_t>(length, rest.size()));
}

}  // namespace rally::mcap
