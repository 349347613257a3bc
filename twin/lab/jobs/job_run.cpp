#include "twin/lab/jobs/job_run.hpp"

#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "host/files/input.hpp"
#include "twin/lab/parallel.hpp"

namespace rally {
namespace {

// A shard's file, which no other rallytwin writes to for as long as this lives.
class ShardFile {
 public:
  explicit ShardFile(const std::string& file) : file_(file) {
    std::error_code missing;
    if (std::filesystem::exists(file, missing) && !std::filesystem::is_regular_file(file)) {
      refuse("cannot write {}: it is a folder or a device; name a file", file);
    }
    stream_.reset(std::fopen(file.c_str(), "a+e"));
    if (!stream_) {
      refuse("cannot write {}: {}; check its folder", file, std::strerror(errno));
    }
    // Some network file systems have no locks, and the job goes ahead there.
    if (flock(fileno(stream_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      refuse("another rallytwin is writing to {}; let it end, or choose another name", file);
    }
  }

  // Takes in what is there, and drops a last line that was cut. None if nothing was there.
  std::optional<JobFiles> resume(const JobWork& work) {
    const std::string first_line = header_line(work.header);
    std::string start(first_line.size() + 1, '\0');
    start.resize(std::fread(start.data(), 1, start.size(), stream_.get()));
    if (first_line.starts_with(start)) {
      cut_to(0);
      add(first_line);
      return std::nullopt;
    }
    JobFiles earlier = same_job(work.header);
    earlier.read_on(work.take);
    cut_to(earlier.whole_bytes());
    return earlier;
  }

  void add(const std::string& line) {
    const std::string text = line + '\n';
    check(std::fwrite(text.data(), 1, text.size(), stream_.get()) == text.size() &&
          std::fflush(stream_.get()) == 0);
  }

  void finish() { check(fsync(fileno(stream_.get())) == 0); }

 private:
  struct Closer {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
  };

  [[nodiscard]] JobFiles same_job(const JobHeader& header) const {
    try {
      JobFiles files({file_}, header.kind);
      if (const std::string why = difference_between(header, files.header()); !why.empty()) {
        refuse("{} holds another {} than this one: {}", file_, header.kind.name, why);
      }
      if (const Shard held = files.header().shard; held != header.shard) {
        refuse("{} holds shard {}/{} of this {}", file_, held.number, held.count, header.kind.name);
      }
      return files;
    } catch (const std::invalid_argument& error) {
      refuse("{}. It is left as it is; choose another name, or remove it", error.what());
    }
  }

  void cut_to(std::int64_t bytes) {
    check(ftruncate(fileno(stream_.get()), bytes) == 0 &&
          std::fseek(stream_.get(), 0, SEEK_END) == 0);
  }

  void check(bool done) const {
    if (!done) {
      throw std::runtime_error(
          fmt::format("cannot write {}: {}; once it can, the same command goes on from there",
                      file_, std::strerror(errno)));
    }
  }

  std::string file_;
  std::unique_ptr<std::FILE, Closer> stream_;
};

std::vector<int> items_to_do(const JobWork& work, const std::optional<JobFiles>& earlier) {
  const JobHeader& header = work.header;
  std::vector<int> items;
  for (int item = 0; item < header.items; ++item) {
    if (header.shard_of(item) == header.shard.number && !(earlier && earlier->has(item))) {
      items.push_back(item);
    }
  }
  std::ranges::sort(items, {}, [&work](int item) { return std::pair(work.batch(item), item); });
  return items;
}

}  // namespace

JobProgress run_job(const JobWork& work, const JobControl& control) {
  std::optional<ShardFile> file;
  const std::vector<int> items = items_to_do(
      work, control.file.empty() ? std::nullopt : file.emplace(control.file).resume(work));
  const int count = static_cast<int>(items.size());
  const int due = work.header.items_in(work.header.shard.number);
  JobProgress progress{due - count, due - count, due};
  control.progress(progress);

  std::mutex mutex;
  std::atomic<int> next = 0;
  const auto work_on = [&](const JobWorker& worker) {
    for (int turn = next++; turn < count && !control.stopped(); turn = next++) {
      const std::optional<std::string> line = worker(items[turn]);
      const std::scoped_lock lock(mutex);
      // The signal that stops a job may have reached a player's program, and spoilt its match.
      if (!line || control.stopped()) {
        return;
      }
      if (file) {
        file->add(*line);
      }
      work.take(*line);
      ++progress.done;
      control.progress(progress);
    }
  };
  const int threads = std::min(thread_count(control.threads), count);
  parallel_for(threads, threads, [&](int /*thread*/) {
    try {
      work_on(work.make_worker());
    } catch (...) {
      next = count;
      throw;
    }
  });
  if (file) {
    file->finish();
  }
  return progress;
}

}  // namespace rally
