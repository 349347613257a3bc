// Time for one frame of a board with four robots at 1280x720, swap included. The camera circles,
// beside OpenSceneGraph covering as many pixels. Both show shadows: ours are soft patches, theirs
// a map drawn every frame. Only ours smooths edges.
#include <chrono>
#include <cmath>
#include <numbers>
#include <stdexcept>
#include <vector>

#include "tests/bench/bench.hpp"
#include "tests/bench/osg_board.hpp"
#include "tests/bench/render_board.hpp"

namespace rally {
namespace {

// The two take turns, so that both meet the same load on the machine.
constexpr int rounds = 5;
constexpr int frames_per_round = 120;
constexpr int warm_up_frames = 10;
constexpr float full_circle_rad = 2 * std::numbers::pi_v<float>;

double mean_coverage(RenderSubject& subject) {
  constexpr int views = 7;
  double sum = 0;
  for (int view = 0; view < views; ++view) {
    sum += subject.coverage(full_circle_rad * view / views);
  }
  return sum / views;
}

double peer_distance_mm(int side_fields, double coverage) {
  double distance_mm = 80.0 * side_fields;
  for (int attempt = 0; attempt < 8; ++attempt) {
    const double ratio = mean_coverage(*open_osg_board(side_fields, distance_mm)) / coverage;
    if (std::abs(ratio - 1) < 0.01) {
      return distance_mm;
    }
    distance_mm *= std::sqrt(ratio);
  }
  throw std::runtime_error("the two pictures cover different areas, so their times are void");
}

void time_frames(RenderSubject& subject, std::vector<double>& times_ms) {
  for (int frame = -warm_up_frames; frame < frames_per_round; ++frame) {
    const auto start = std::chrono::steady_clock::now();
    subject.show(full_circle_rad * frame / frames_per_round);
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    if (frame >= 0) {
      times_ms.push_back(time.count());
    }
  }
}

template <int SideFields>
Measurement measure_circling() {
  const double coverage = mean_coverage(*open_our_board(SideFields));
  const double distance_mm = peer_distance_mm(SideFields, coverage);
  std::vector<double> ours;
  std::vector<double> theirs;
  for (int round = 0; round < rounds; ++round) {
    time_frames(*open_our_board(SideFields), ours);
    time_frames(*open_osg_board(SideFields, distance_mm), theirs);
  }
  return {median(ours), "ms/frame", PeerFigure{"OpenSceneGraph", median(theirs)}};
}

const Benchmark render_12("render_12", measure_circling<12>);
const Benchmark render_60("render_60", measure_circling<60>);

}  // namespace
}  // namespace rally
