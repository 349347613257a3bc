#include "serial_bridge/pseudo_terminal.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <stdexcept>
#include <system_error>

#include "serial_bridge/terminal_io.hpp"

namespace rally {
namespace {

constexpr int open_flags = O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC;

// Empty for anything but a symbolic link.
std::string target_of(const std::string& link) {
  std::error_code ignored;
  return std::filesystem::read_symlink(link, ignored);
}

[[noreturn]] void refuse_link(const std::string& link, std::string_view cause) {
  throw std::invalid_argument(
      fmt::format("cannot link a pseudo-terminal at {}: {}; choose another path", link, cause));
}

void remove_if_stale(const std::string& link) {
  struct stat made {};
  if (::lstat(link.c_str(), &made) != 0) {
    return;
  }
  if (!target_of(link).starts_with("/dev/pts/")) {
    refuse_link(link, "a file is already there");
  }
  if (links_to_own_terminal(link)) {
    refuse_link(link, "a running program already serves one there");
  }
  ::unlink(link.c_str());
}

void require(bool done) {
  if (!done) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pseudo-terminal");
  }
}

}  // namespace

// Terminal numbers are used again, so one that is younger than the link is somebody else's.
bool links_to_own_terminal(const std::string& link) {
  struct stat terminal {};
  if (::stat(link.c_str(), &terminal) != 0) {
    return false;
  }
  std::filesystem::path last = link;
  while (!target_of(last).empty() && !target_of(last.parent_path() / target_of(last)).empty()) {
    last = last.parent_path() / target_of(last);
  }
  struct stat made {};
  return ::lstat(last.c_str(), &made) == 0 && S_ISLNK(made.st_mode) &&
         std::pair(terminal.st_ctim.tv_sec, terminal.st_ctim.tv_nsec) <=
             std::pair(made.st_mtim.tv_sec, made.st_mtim.tv_nsec);
}

PseudoTerminal::PseudoTerminal(const std::string& link) : link_(link) {
  remove_if_stale(link);
  board_end_ = Descriptor(::posix_openpt(open_flags));
  std::array<char, 64> name{};
  require(board_end_.is_open() && ::grantpt(board_end_.number()) == 0 &&
          ::unlockpt(board_end_.number()) == 0 &&
          ::ptsname_r(board_end_.number(), name.data(), name.size()) == 0);
  device_ = name.data();
  client_end_ = Descriptor(::open(device_.c_str(), open_flags));
  require(client_end_.is_open() && make_raw(client_end_.number()));
  if (::symlink(device_.c_str(), link.c_str()) != 0) {
    refuse_link(link, std::strerror(errno));
  }
}

PseudoTerminal::~PseudoTerminal() {
  if (target_of(link_) == device_) {
    ::unlink(link_.c_str());
  }
}

std::size_t PseudoTerminal::write(std::span<const std::uint8_t> bytes) {
  return write_what_fits(board_end_.number(), bytes);
}

void PseudoTerminal::read(Bytes& received) {
  read_available(board_end_.number(), received);
}

bool is_pseudo_terminal(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::canonical(path, ignored).parent_path() == "/dev/pts";
}

}  // namespace rally
