#include "host/board/replace_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <random>
#include <stdexcept>

namespace rally {
namespace {

namespace fs = std::filesystem;

struct Closer {
  void operator()(std::FILE* stream) const { std::fclose(stream); }
};

bool write_to_disk(std::FILE* stream, std::string_view content) {
  return std::fwrite(content.data(), 1, content.size(), stream) == content.size() &&
         std::fflush(stream) == 0 && ::fsync(fileno(stream)) == 0;
}

}  // namespace

void replace_file(const fs::path& file, std::string_view content) {
  const auto because = [&](std::string_view cause) {
    return fmt::format("cannot write {}: {}", file.string(), cause);
  };
  std::error_code ignored;
  const fs::file_status old = fs::status(file, ignored);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    throw std::invalid_argument(because("it is a folder or a device; name a file"));
  }
  const fs::path target = fs::exists(old) ? fs::canonical(file) : file;
  const fs::path draft =
      target.parent_path() / fmt::format(".rallytwin-{:08x}", std::random_device()());

  const std::unique_ptr<std::FILE, Closer> stream(std::fopen(draft.c_str(), "wxe"));
  if (!stream) {
    throw std::invalid_argument(because(std::strerror(errno)) + "; check its folder");
  }
  if (fs::exists(old)) {
    fs::permissions(draft, old.permissions(), ignored);
  }
  if (!write_to_disk(stream.get(), content) || std::rename(draft.c_str(), target.c_str()) != 0) {
    const std::string message = because(std::strerror(errno));
    fs::remove(draft, ignored);
    throw std::runtime_error(message);
  }
}

}  // namespace rally
