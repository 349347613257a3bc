#include "twin/lab/slider_bench.hpp"

#include <algorithm>
#include <condition_variable>
#include <stdexcept>
#include <utility>

#include "twin/lab/drive_tally.hpp"
#include "twin/lab/parallel.hpp"

namespace rally {
namespace {

constexpr int first_moves = 1000;
constexpr int moves_per_refinement = 4000;
constexpr std::size_t kept_ends = 2000;
constexpr int traced_runs = 6;

bool same_drive(const DriveOptions& a, const DriveOptions& b) {
  return a.parameters == b.parameters && a.condition == b.condition && a.seed == b.seed &&
         a.moves == b.moves;
}

// Sideways movement is shown magnified, so it earns a point much sooner.
MovePath thinned_path(const TracedMove& traced) {
  constexpr float along_step_mm = 2;
  constexpr float across_step_mm = 0.05F;
  MovePath path{traced.move.motion, traced.move.outcome.strayed};
  for (const TraceSample& sample : traced.samples) {
    const FramePoint point = in_move_frame(traced.trip, sample);
    if (path.points.empty() || &sample == &traced.samples.back() ||
        std::abs(point.along_mm - path.points.back().along_mm) >= along_step_mm ||
        std::abs(point.across_mm - path.points.back().across_mm) >= across_step_mm) {
      path.points.push_back(point);
    }
  }
  return path;
}

// The drive of one request. Only `options` and `result` are for other threads than the engine's.
class SliderDrive {
 public:
  explicit SliderDrive(const DriveOptions& options) : options_(options), result_{options} {}

  [[nodiscard]] const DriveOptions& options() const { return options_; }
  [[nodiscard]] std::shared_ptr<const SliderResult> result() const { return published_.get(); }

  // Nothing interrupts this.
  void begin(int threads, const std::function<void()>& on_first_result) {
    drive_more(first_moves, threads, {});
    publish();
    on_first_result();
    trace(traced_runs, threads);
    publish();
  }

  void refine(int threads, const std::stop_token& stop) {
    drive_more(moves_per_refinement, threads, stop);
    if (!stop.stop_requested() && !worst_is_traced()) {
      trace(0, threads);
    }
    publish();
  }

 private:
  void drive_more(int moves, int threads, const std::stop_token& stop) {
    DriveOptions part = options_;
    part.moves = std::min(options_.moves, tally_.moves() + moves);
    drive_runs(part, tally_.runs(), threads, stop, [this](const DrivenRun& run) {
      take(run);
      return true;
    });
  }

  void take(const DrivenRun& run) {
    for (const DrivenMove& move : run) {
      const MoveOutcome& outcome = move.outcome;
      if (ends_.size() < kept_ends) {
        ends_.push_back(
            {{static_cast<float>(outcome.along_mm), static_cast<float>(outcome.across_mm)},
             outcome.strayed});
      }
      if (outcome.widest_mm > widest_mm_) {
        widest_mm_ = outcome.widest_mm;
        worst_run_ = tally_.runs();
        worst_move_ = static_cast<int>(&move - run.data());
      }
    }
    tally_.add(run);
  }

  [[nodiscard]] bool worst_is_traced() const {
    return result_.worst && result_.worst->run == worst_run_;
  }

  // The worst move's run, and the paths of the first `path_runs`.
  void trace(int path_runs, int threads) {
    std::vector<std::vector<MovePath>> bundles(std::min(path_runs, tally_.runs()));
    parallel_for(static_cast<int>(bundles.size()) + 1, threads, [&](int task) {
      if (task == 0) {
        result_.worst = std::make_shared<const WorstMove>(
            WorstMove{worst_run_, worst_move_, trace_run(options_, worst_run_)});
        return;
      }
      for (const TracedMove& traced : trace_run(options_, task - 1)) {
        bundles[task - 1].push_back(thinned_path(traced));
      }
    });
    if (!bundles.empty()) {
      auto paths = std::make_shared<std::vector<MovePath>>();
      for (std::vector<MovePath>& bundle : bundles) {
        std::move(bundle.begin(), bundle.end(), std::back_inserter(*paths));
      }
      result_.paths = paths;
    }
  }

  void publish() {
    result_.statistics = tally_.statistics();
    result_.complete = tally_.moves() == options_.moves && worst_is_traced();
    if (!result_.ends || result_.ends->size() != ends_.size()) {
      result_.ends = std::make_shared<const std::vector<MoveEnd>>(ends_);
    }
    published_.set(result_);
  }

  const DriveOptions options_;
  Published<SliderResult> published_;

  SliderResult result_;
  DriveTally tally_;
  std::vector<MoveEnd> ends_;
  double widest_mm_ = -1;
  int worst_run_ = 0;
  int worst_move_ = 0;
};

using SharedDrive = std::shared_ptr<SliderDrive>;

bool unfinished(const SharedDrive& drive) {
  const auto result = drive ? drive->result() : nullptr;
  return drive && !(result && result->complete);
}

}  // namespace

FramePoint in_move_frame(const Trip& trip, const TraceSample& sample) {
  const TruePose start = centred_on(trip.from, trip.heading);
  const FrameOffset offset =
      seen_facing(trip.heading, sample.x_mm - start.x_mm, sample.y_mm - start.y_mm);
  return {static_cast<float>(offset.along_mm), static_cast<float>(offset.across_mm)};
}

// The lock is never held while a robot drives.
class SliderBench::Engine {
 public:
  struct Wishes {
    SharedDrive requested;
    SharedDrive pinned;
    SharedDrive shown;  // the newest that has a result
    bool held = false;
  };

  explicit Engine(int threads)
      : threads_(threads), job_([this](const std::stop_token& stop) { serve(stop); }) {}

  [[nodiscard]] Wishes wishes() const {
    job_.check();
    const std::scoped_lock lock(mutex_);
    return wishes_;
  }

  // `edit` returns whether it has changed anything.
  void change(const std::function<bool(Wishes&)>& edit) {
    const std::scoped_lock lock(mutex_);
    if (edit(wishes_)) {
      refining_.request_stop();
      changed_.notify_one();
    }
  }

  // What has no result comes first, and then what has the fewest moves. Null if there is no work.
  static SharedDrive next_drive(const Wishes& wishes) {
    SharedDrive next;
    int fewest_moves = 0;
    for (const SharedDrive& drive : {wishes.pinned, wishes.requested}) {
      if (!unfinished(drive)) {
        continue;
      }
      const auto result = drive->result();
      const int moves = result ? result->statistics.moves : 0;
      if ((!next || moves < fewest_moves) && !(result && wishes.held)) {
        next = drive;
        fewest_moves = moves;
      }
    }
    return next;
  }

  [[nodiscard]] bool working() const {
    const std::scoped_lock lock(mutex_);
    return working_ || next_drive(wishes_) != nullptr;
  }

 private:
  void serve(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [this] { return next_drive(wishes_) != nullptr; }) &&
           !stop.stop_requested()) {
      const SharedDrive drive = next_drive(wishes_);
      const bool requested = drive == wishes_.requested;
      refining_ = {};
      std::stop_source refining = refining_;
      working_ = true;
      lock.unlock();
      if (drive->result()) {
        const std::stop_callback at_end(stop, [&refining] { refining.request_stop(); });
        drive->refine(threads_, refining.get_token());
      } else {
        drive->begin(threads_, [&] { show(drive, requested); });
      }
      lock.lock();
      working_ = false;
    }
  }

  void show(const SharedDrive& drive, bool was_requested) {
    const std::scoped_lock lock(mutex_);
    const bool overtaken = wishes_.requested != drive && wishes_.requested->result();
    if (wishes_.requested == drive || (was_requested && !overtaken)) {
      wishes_.shown = drive;
    }
  }

  int threads_;
  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  Wishes wishes_;
  std::stop_source refining_;
  bool working_ = false;
  BackgroundJob job_;  // last, so that it ends first
};

SliderBench::SliderBench(int threads) : engine_(std::make_unique<Engine>(threads)) {}

SliderBench::~SliderBench() = default;

void SliderBench::request(const DriveOptions& options) {
  if (options.moves < 1) {
    throw std::invalid_argument("a drive needs at least one move");
  }
  engine_->change([&options](Engine::Wishes& wishes) {
    if (wishes.requested && same_drive(wishes.requested->options(), options)) {
      return false;
    }
    const bool is_pinned = wishes.pinned && same_drive(wishes.pinned->options(), options);
    wishes.requested = is_pinned ? wishes.pinned : std::make_shared<SliderDrive>(options);
    if (wishes.requested->result()) {
      wishes.shown = wishes.requested;
    }
    return true;
  });
}

std::shared_ptr<const SliderResult> SliderBench::latest() const {
  const SharedDrive shown = engine_->wishes().shown;
  return shown ? shown->result() : nullptr;
}

void SliderBench::pin() {
  engine_->change([](Engine::Wishes& wishes) {
    return std::exchange(wishes.pinned, wishes.requested) != wishes.requested;
  });
}

void SliderBench::unpin() {
  engine_->change(
      [](Engine::Wishes& wishes) { return std::exchange(wishes.pinned, nullptr) != nullptr; });
}

std::shared_ptr<const SliderResult> SliderBench::pinned() const {
  const SharedDrive pinned = engine_->wishes().pinned;
  return pinned ? pinned->result() : nullptr;
}

bool SliderBench::busy() const {
  return engine_->working();
}

void SliderBench::hold(bool held) {
  engine_->change(
      [held](Engine::Wishes& wishes) { return std::exchange(wishes.held, held) != held; });
}

}  // namespace rally
