#include "tests/serial_bridge/serial_shim.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <string_view>

namespace rally {
namespace {

SerialShim* active = nullptr;

bool is_faked(std::string_view path) {
  return active != nullptr && path.starts_with("/sys/class/tty");
}

}  // namespace

SerialShim::SerialShim(std::string device_list) : list_folder(std::move(device_list)) {
  active = this;
}

SerialShim::~SerialShim() {
  active = nullptr;
}

// Each takes the symbol of a C library call, and otherwise does that call's job by another one.
int shim_lstat(const char* path, struct stat* status) __asm__("lstat");
int shim_old_lstat(int version, const char* path, struct stat* status) __asm__("__lxstat");
ssize_t shim_readlink(const char* path, char* target, size_t size) __asm__("readlink");
DIR* shim_opendir(const char* path) __asm__("opendir");
int shim_ioctl(int descriptor, unsigned long request, void* argument) __asm__("ioctl");

int shim_lstat(const char* path, struct stat* status) {
  if (is_faked(path)) {
    *status = {};
    status->st_mode = S_IFLNK;
    return 0;
  }
  return ::fstatat(AT_FDCWD, path, status, AT_SYMLINK_NOFOLLOW);
}

int shim_old_lstat(int, const char* path, struct stat* status) {
  return shim_lstat(path, status);
}

ssize_t shim_readlink(const char* path, char* target, size_t size) {
  if (is_faked(path) && !std::string_view(path).ends_with('.')) {
    return std::string_view("../../devices/pnp0/tty").copy(target, size);
  }
  return ::readlinkat(AT_FDCWD, path, target, size);
}

DIR* shim_opendir(const char* path) {
  const int folder = ::open(is_faked(path) ? active->list_folder.c_str() : path,
                            O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  return folder >= 0 ? ::fdopendir(folder) : nullptr;
}

int shim_ioctl(int descriptor, unsigned long request, void* argument) {
  if (active == nullptr || (request != TIOCMGET && request != TIOCMBIS && request != TIOCMBIC)) {
    return static_cast<int>(::syscall(SYS_ioctl, descriptor, request, argument));
  }
  ++active->modem_line_calls;
  if (request == TIOCMGET) {
    *static_cast<int*>(argument) = 0;
  }
  return 0;
}

}  // namespace rally
