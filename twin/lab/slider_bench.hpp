// Reruns the standard drive in the background while a slider moves, and refines the result while it
// rests. No call waits for the drive, so a window may make each of them every frame.
#pragma once

#include <memory>
#include <vector>

#include "twin/lab/drive_statistics.hpp"
#include "twin/lab/standard_drive.hpp"

namespace rally {

// A place in a move's own frame. Along is the way that the robot should face at the start, so a
// back move runs to -50 mm; across is to its left.
struct FramePoint {
  float along_mm = 0;
  float across_mm = 0;
};

// Where a sample of a trace is, from the centre of the field on which its trip starts.
FramePoint in_move_frame(const Trip& trip, const TraceSample& sample);

struct MoveEnd {
  FramePoint error;  // from the centre of the field on which the move should end
  bool strayed = false;
};

struct MovePath {
  Motion motion;
  bool strayed = false;
  std::vector<FramePoint> points;  // thinned, from the centre of the field on which it starts
};

// The move that came nearest to straying, or strayed furthest.
struct WorstMove {
  int run = 0;
  int move = 0;                   // its place in `moves`
  std::vector<TracedMove> moves;  // the whole of its run
};

struct SliderResult {
  DriveOptions options;  // as requested
  DriveStatistics statistics;
  bool complete = false;  // `options.moves` have been driven
  // These pointers change only when what they point to does.
  std::shared_ptr<const std::vector<MoveEnd>> ends;  // of the first 2,000 moves; never null
  // Tracing is slow, so these two are null in the first result of a request, and follow at once.
  std::shared_ptr<const std::vector<MovePath>> paths;  // of the first 300 moves
  std::shared_ptr<const WorstMove> worst;
};

// A good limit to refining: it tells 1 stray in 10,000 moves from 3.
inline constexpr int resting_moves = 200'000;

class SliderBench {
 public:
  // 0 threads are as many as there are cores. They run at low priority, and sleep when idle.
  explicit SliderBench(int threads = 0);
  ~SliderBench();
  SliderBench(const SliderBench&) = delete;
  SliderBench& operator=(const SliderBench&) = delete;

  // Refining ends at `options.moves`. The same options again change nothing. The first 1,000 moves
  // of a request that has been begun are always published, so a moving slider sees results.
  void request(const DriveOptions& options);

  // Null until there is a first result. It may still be that of an earlier request.
  [[nodiscard]] std::shared_ptr<const SliderResult> latest() const;

  // Makes the latest request the baseline, which goes on being refined.
  void pin();
  void unpin();

  // Null if nothing is pinned, or it has no result yet.
  [[nodiscard]] std::shared_ptr<const SliderResult> pinned() const;

  // More results will come without a new request.
  [[nodiscard]] bool busy() const;

  // Holds all refining, as while a sweep needs the cores or the bench is out of sight. Requests
  // still get their first 1,000 moves and their traces.
  void hold(bool held);

 private:
  class Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace rally
