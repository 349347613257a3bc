// Writes a whole file so that a crash or a full disk leaves the old content or the new, never a
// mix.
#pragma once

#include <filesystem>
#include <string_view>

namespace rally {

// An empty file beside `file`, which takes its place once it is whole, and is otherwise removed.
// It throws as `replace_file` does.
class FileDraft {
 public:
  explicit FileDraft(const std::filesystem::path& file);
  ~FileDraft();
  FileDraft(const FileDraft&) = delete;
  FileDraft& operator=(const FileDraft&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return draft_; }
  // Adds `content` to whatever another program has written there.
  void commit(std::string_view content = "");

 private:
  std::filesystem::path file_;
  std::filesystem::path target_;
  std::filesystem::path draft_;
};

// Keeps the permissions of a file that is there, and writes through a symbolic link. Throws
// std::invalid_argument if `file` cannot be made, and std::runtime_error if writing it fails.
void replace_file(const std::filesystem::path& file, std::string_view content);

}  // namespace rally
