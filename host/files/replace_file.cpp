#include "host/files/replace_file.hpp"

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

using Stream = std::unique_ptr<std::FILE, Closer>;

std::string failure_text(const fs::path& file, std::string_view cause) {
  return fmt::format("cannot write {}: {}", file.string(), cause);
}

}  // namespace

FileDraft::FileDraft(const fs::path& file) : file_(file) {
  std::error_code ignored;
  const fs::file_status old = fs::status(file, ignored);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    throw std::invalid_argument(failure_text(file, "it is a folder or a device; name a file"));
  }
  target_ = fs::exists(old) ? fs::canonical(file) : file;
  draft_ = target_.parent_path() / fmt::format(".rallytwin-{:08x}", std::random_device()());
  if (!Stream(std::fopen(draft_.c_str(), "wxe"))) {
    throw std::invalid_argument(failure_text(file, std::strerror(errno)) + "; check its folder");
  }
  if (fs::exists(old)) {
    fs::permissions(draft_, old.permissions() | fs::perms::owner_write, ignored);
  }
}

FileDraft::~FileDraft() {
  std::error_code committed;
  fs::remove(draft_, committed);
}

void FileDraft::commit(std::string_view content) {
  const Stream stream(std::fopen(draft_.c_str(), "ae"));
  std::error_code ignored;
  if (const fs::file_status old = fs::status(target_, ignored); fs::exists(old)) {
    fs::permissions(draft_, old.permissions(), ignored);
  }
  if (!stream || !write_to_disk(stream.get(), content) ||
      std::rename(draft_.c_str(), target_.c_str()) != 0) {
    throw std::runtime_error(failure_text(file_, std::strerror(errno)));
  }
}

void replace_file(const fs::path& file, std::string_view content) {
  FileDraft(file).commit(content);
}

}  // namespace rally
