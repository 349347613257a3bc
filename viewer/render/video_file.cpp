#include "viewer/render/video_file.hpp"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <span>
#include <stdexcept>
#include <system_error>

namespace rally {
namespace {

// What browsers and phones play: H.264 in 4:2:0, with the colours of HD, and the index first.
std::vector<std::string> ffmpeg_words(const std::filesystem::path& file, int width, int height,
                                      int frames_per_s) {
  const std::vector<std::pair<const char*, std::string>> options{
      {"-loglevel", "error"},
      {"-f", "rawvideo"},
      {"-pixel_format", "rgb24"},
      {"-video_size", fmt::format("{}x{}", width, height)},
      {"-framerate", std::to_string(frames_per_s)},
      {"-i", "pipe:0"},
      {"-vf", "vflip,scale=out_color_matrix=bt709,format=yuv420p"},
      {"-colorspace", "bt709"},
      {"-color_primaries", "bt709"},
      {"-color_trc", "iec61966-2-1"},
      {"-c:v", "libx264"},
      {"-preset", "veryfast"},
      {"-crf", "20"},
      {"-movflags", "+faststart"},
      {"-f", "mp4"},
      // The prefix keeps a dash or a colon in the name from meaning anything.
      {"-y", "file:" + file.string()}};
  std::vector<std::string> words{"ffmpeg"};
  for (const auto& [option, value] : options) {
    words.insert(words.end(), {option, value});
  }
  return words;
}

// In a process group of its own, so that Ctrl-C reaches only us, and we can end the file.
pid_t start_ffmpeg(std::vector<std::string> words, int input, int errors) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  pid_t id = -1;
  const int error = posix_spawnp(&id, "ffmpeg", &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::runtime_error(
        fmt::format("a video needs the ffmpeg program, which cannot be started ({}); install the "
                    "package ffmpeg",
                    std::strerror(error)));
  }
  return id;
}

bool send_all(int socket, std::span<const unsigned char> bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = ::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) {
      return false;
    }
    bytes = bytes.subspan(std::max<ssize_t>(sent, 0));
  }
  return true;
}

// Leaves the process to be collected, so that its id stays ours.
bool await_exit(pid_t id) {
  siginfo_t info{};
  while (waitid(P_PID, id, &info, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
  }
  return info.si_code == CLD_EXITED && info.si_status == 0;
}

}  // namespace

// A socket in place of a pipe, since writing to that can do without SIGPIPE.
VideoFile::VideoFile(const std::filesystem::path& file, int width, int height, int frames_per_s)
    : draft_(file), complaints_(memfd_create("ffmpeg", MFD_CLOEXEC)) {
  std::array<int, 2> ends{};
  if (!complaints_.is_open() ||
      socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot start ffmpeg");
  }
  frames_ = Descriptor(ends[0]);
  const Descriptor input(ends[1]);
  ffmpeg_ = start_ffmpeg(ffmpeg_words(draft_.path(), width, height, frames_per_s), input.number(),
                         complaints_.number());
}

VideoFile::~VideoFile() {
  ::kill(-ffmpeg_, SIGKILL);
  work_ = {};
  while (waitpid(ffmpeg_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

bool VideoFile::await_ffmpeg(std::chrono::steady_clock::time_point until) const {
  return (!work_.valid() || work_.wait_until(until) == std::future_status::ready) &&
         std::chrono::steady_clock::now() < until;
}

void VideoFile::add(std::vector<unsigned char> pixels) {
  await();
  work_ = std::async(std::launch::async, [this, pixels = std::move(pixels)] {
    if (send_all(frames_.number(), pixels)) {
      return true;
    }
    await_exit(ffmpeg_);
    return false;
  });
}

void VideoFile::close() {
  await();
  frames_ = {};
  work_ = std::async(std::launch::async, await_exit, ffmpeg_);
}

void VideoFile::finish() {
  await();
  // Some releases of ffmpeg exit with 0 when the disk fills at the very end.
  if (!complaint().empty()) {
    fail();
  }
  draft_.commit();
}

void VideoFile::await() {
  if (work_.valid() && !work_.get()) {
    fail();
  }
}

void VideoFile::fail() const {
  const std::string words = complaint();
  throw std::runtime_error("ffmpeg could not make the video: " +
                           (words.empty() ? "it has ended without saying why" : words));
}

// The first line names the cause, and the others what followed from it.
std::string VideoFile::complaint() const {
  std::string words(500, 0);
  words.resize(std::max<ssize_t>(pread(complaints_.number(), words.data(), words.size(), 0), 0));
  return words.substr(0, words.find('\n'));
}

}  // namespace rally
