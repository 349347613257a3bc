// An MP4 file that the ffmpeg program makes of our frames. Until it is whole, it has another name.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <future>
#include <vector>

#include "host/files/replace_file.hpp"
#include "serial_bridge/descriptor.hpp"

namespace rally {

// All calls throw std::runtime_error if ffmpeg is missing or fails.
class VideoFile {
 public:
  // The sizes must be even. Throws std::invalid_argument if `file` cannot be made.
  VideoFile(const std::filesystem::path& file, int width, int height, int frames_per_s);
  // Unless it was finished, nothing is left of it, and a file of its name stays as it was.
  ~VideoFile();
  VideoFile(const VideoFile&) = delete;
  VideoFile& operator=(const VideoFile&) = delete;

  // True if, before `until`, ffmpeg is ready for the next call, which would otherwise wait.
  [[nodiscard]] bool await_ffmpeg(std::chrono::steady_clock::time_point until) const;

  // As `read_pixels` gives them.
  void add(std::vector<unsigned char> pixels);
  // Lets ffmpeg come to its end.
  void close();
  // After `close`: gives the file its name.
  void finish();

 private:
  void await();
  [[noreturn]] void fail() const;
  [[nodiscard]] std::string complaint() const;

  FileDraft draft_;
  Descriptor frames_;
  Descriptor complaints_;
  pid_t ffmpeg_ = -1;
  std::future<bool> work_;  // false if ffmpeg is gone
};

}  // namespace rally
