// Work on many cores, and in the background of a window.
#pragma once

#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <stop_token>

namespace rally {

// 0 asks for as many as there are cores.
int thread_count(int threads);

// Calls `body` with each number below `count`, on threads of the caller's priority. The numbers are
// begun in rising order until a stop is requested, so those that were done are the first ones; it
// returns how many. What a call throws ends the work, and is thrown again here.
int parallel_for(int count, int threads, const std::function<void(int)>& body,
                 const std::stop_token& stop = {});

// Runs `job` on a thread that gives way to the window. Its end stops the job, and waits for it.
class BackgroundJob {
 public:
  explicit BackgroundJob(std::function<void(const std::stop_token&)> job);
  ~BackgroundJob() { stop_.request_stop(); }
  BackgroundJob(const BackgroundJob&) = delete;
  BackgroundJob& operator=(const BackgroundJob&) = delete;

  // Throws what the job has thrown, if anything. It never waits.
  void check() const;

 private:
  std::stop_source stop_;
  std::shared_future<void> end_;
};

// The latest of a series of immutable values, which one thread makes and another reads.
template <class Value>
class Published {
 public:
  void set(Value value) {
    auto next = std::make_shared<const Value>(std::move(value));
    const std::scoped_lock lock(mutex_);
    value_.swap(next);
  }

  [[nodiscard]] std::shared_ptr<const Value> get() const {
    const std::scoped_lock lock(mutex_);
    return value_;
  }

 private:
  mutable std::mutex mutex_;
  std::shared_ptr<const Value> value_;
};

}  // namespace rally
