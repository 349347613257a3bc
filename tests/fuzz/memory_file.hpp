// A fuzzer's input as a file, for the readers that take a path. It never touches a disk.
#pragma once

#include <sys/mman.h>

#include <cstdlib>
#include <string>

#include "serial_bridge/descriptor.hpp"

namespace rally {

class MemoryFile {
 public:
  MemoryFile(const void* data, std::size_t size) : file_(::memfd_create("input", 0)) {
    if (!file_.is_open() || ::write(file_.number(), data, size) != static_cast<ssize_t>(size)) {
      std::abort();
    }
  }

  [[nodiscard]] std::string path() const {
    return "/proc/self/fd/" + std::to_string(file_.number());
  }

 private:
  Descriptor file_;
};

}  // namespace rally
