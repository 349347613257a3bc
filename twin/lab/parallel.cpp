#include "twin/lab/parallel.hpp"

#include <unistd.h>

#include <algorithm>
#include <asio/post.hpp>
#include <asio/thread_pool.hpp>
#include <atomic>
#include <thread>
#include <tuple>
#include <vector>

namespace rally {

int thread_count(int threads) {
  return threads > 0 ? threads : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

int parallel_for(int count, int threads, const std::function<void(int)>& body,
                 const std::stop_token& stop) {
  std::atomic<int> next = 0;
  const auto work = [&] {
    try {
      while (!stop.stop_requested()) {
        const int number = next++;
        if (number >= count) {
          return;
        }
        body(number);
      }
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> workers(std::clamp(count, 1, thread_count(threads)));
  asio::thread_pool pool(workers.size());
  for (std::future<void>& worker : workers) {
    std::packaged_task<void()> task(work);
    worker = task.get_future();
    asio::post(pool, [task = std::move(task)]() mutable { task(); });
  }
  pool.join();
  for (std::future<void>& worker : workers) {
    worker.get();
  }
  return std::min(next.load(), count);
}

BackgroundJob::BackgroundJob(std::function<void(const std::stop_token&)> job)
    : end_(std::async(std::launch::async, [job = std::move(job), stop = stop_.get_token()] {
        // On Linux this is for one thread and those that it starts. Any nicer, and a window that
        // draws in software would leave them next to no time.
        std::ignore = nice(5);
        job(stop);
      })) {}

void BackgroundJob::check() const {
  if (end_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    end_.get();
  }
}

}  // namespace rally
