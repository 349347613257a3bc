#include "twin/chips/channel/channel.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>

namespace rally {
namespace {

// Calls `move` with the number of bytes done, until all are.
bool move_all(std::size_t size, const auto& move) {
  for (std::size_t done = 0; done < size;) {
    const ssize_t more = move(done);
    if (more == 0 || (more < 0 && errno != EINTR)) {
      return false;
    }
    done += more > 0 ? more : 0;
  }
  return true;
}

}  // namespace

MessageChannel::~MessageChannel() {
  close(socket_);
}

bool MessageChannel::send_bytes() {
  const auto size = static_cast<Size>(bytes_.size() - sizeof(Size));
  std::memcpy(bytes_.data(), &size, sizeof size);
  return move_all(bytes_.size(), [this](std::size_t done) {
    return ::send(socket_, &bytes_[done], bytes_.size() - done, MSG_NOSIGNAL);
  });
}

bool MessageChannel::fill(void* target, std::size_t size) const {
  return move_all(size, [&](std::size_t done) {
    return recv(socket_, static_cast<char*>(target) + done, size - done, 0);
  });
}

bool MessageChannel::receive_bytes() {
  Size size = 0;
  if (!fill(&size, sizeof size)) {
    return false;
  }
  bytes_.resize(size);
  taken_ = 0;
  return fill(bytes_.data(), size);
}

void MessageChannel::take(void* target, std::size_t size) {
  if (size > bytes_.size() - taken_) {
    throw std::runtime_error(
        "rallytwin and its emulator are of different builds; run './run build'");
  }
  std::memcpy(target, &bytes_[taken_], size);
  taken_ += size;
}

}  // namespace rally
