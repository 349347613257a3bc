#include "serial_bridge/terminal_io.hpp"

#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>

namespace rally {

bool read_available(int descriptor, Bytes& received) {
  // Bounded, so that a peer that never pauses cannot hold the caller.
  constexpr int max_blocks = 16;
  std::array<std::uint8_t, 4096> block;
  for (int round = 0; round < max_blocks; ++round) {
    const ssize_t count = ::read(descriptor, block.data(), block.size());
    if (count <= 0) {
      return count == 0 || errno == EAGAIN || errno == EINTR;
    }
    received.insert(received.end(), block.begin(), block.begin() + count);
  }
  return true;
}

std::size_t write_what_fits(int descriptor, std::span<const std::uint8_t> bytes) {
  std::size_t written = 0;
  while (written < bytes.size()) {
    const ssize_t count = ::write(descriptor, bytes.data() + written, bytes.size() - written);
    if (count > 0) {
      written += count;
    } else if (count == 0 || errno != EINTR) {
      break;
    }
  }
  return written;
}

bool make_raw(int descriptor) {
  termios settings{};
  if (::tcgetattr(descriptor, &settings) != 0) {
    return false;
  }
  ::cfmakeraw(&settings);
  settings.c_iflag &= ~IXOFF;
  return ::tcsetattr(descriptor, TCSANOW, &settings) == 0;
}

}  // namespace rally
