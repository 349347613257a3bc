#include "viewer/scene/print/tracer.hpp"

#include <algorithm>
#include <cstdint>
#include <glm/geometric.hpp>
#include <map>
#include <span>

namespace rally {
namespace {

constexpr float grid_mm = 0.125F;
constexpr float tolerance_mm = 0.015F;

using Filter = std::function<bool(glm::vec2)>;

// Adds the points before the last that the line needs (Douglas and Peucker).
void add_thinned(std::span<const glm::vec2> line, Polyline& kept) {
  const glm::vec2 chord = line.back() - line.front();
  const auto aside_mm = [&](glm::vec2 point) {
    const glm::vec2 offset = point - line.front();
    const float share = glm::dot(offset, chord) / std::max(glm::dot(chord, chord), 1e-9F);
    return glm::distance(offset, chord * std::clamp(share, 0.0F, 1.0F));
  };
  const auto farthest = std::ranges::max_element(line, {}, aside_mm);
  if (aside_mm(*farthest) <= tolerance_mm) {
    kept.push_back(line.front());
    return;
  }
  add_thinned({line.begin(), farthest + 1}, kept);
  add_thinned({farthest, line.end()}, kept);
}

// The part of a shape that passes a filter, by marching squares.
class Region {
 public:
  explicit Region(Shape shape, Filter filter = {})
      : shape_(std::move(shape)),
        filter_(std::move(filter)),
        area_(shape_.bounds.grown(1.37F * grid_mm)),
        size_(glm::max(glm::ivec2(area_.size() / grid_mm) + 2, 0)),
        inside_(static_cast<std::size_t>(size_.x) * size_.y) {
    for (int y = 1; y < size_.y - 1; ++y) {
      sample_row(y);
    }
  }

  [[nodiscard]] std::vector<Polyline> loops() const {
    std::map<Crossing, Crossing> next;
    for (int y = 0; y < size_.y - 1; ++y) {
      for (int x = 0; x < size_.x - 1; ++x) {
        link_cell(y * size_.x + x, next);
      }
    }
    std::vector<Polyline> found;
    while (!next.empty()) {
      Polyline line;
      for (auto link = next.extract(next.begin()); link; link = next.extract(link.mapped())) {
        line.push_back(border_at(link.key()));
      }
      line.push_back(line.front());
      add_thinned(line, found.emplace_back());
    }
    std::erase_if(found, [](const Polyline& loop) { return loop.size() < 3; });
    return found;
  }

 private:
  using Crossing = std::pair<int, int>;  // a node inside, and its neighbour outside

  [[nodiscard]] glm::vec2 place_of(int node) const {
    return area_.low + glm::vec2(node % size_.x, node / size_.x) * grid_mm;
  }

  void sample_row(int y) {
    for (int node = y * size_.x + 1, end = (y + 1) * size_.x - 1; node < end;) {
      const float distance_mm = shape_.distance(place_of(node));
      // The edge is no nearer than that.
      const int last = std::min(node + static_cast<int>(std::abs(distance_mm) / grid_mm), end - 1);
      for (; node <= last; ++node) {
        inside_[node] = distance_mm < 0 && (!filter_ || filter_(place_of(node)));
      }
    }
  }

  void link_cell(int node, std::map<Crossing, Crossing>& next) const {
    const std::array corners{node, node + 1, node + size_.x + 1, node + size_.x};
    const int inside_count =
        inside_[corners[0]] + inside_[corners[1]] + inside_[corners[2]] + inside_[corners[3]];
    if (inside_count == 0 || inside_count == 4) {
      return;
    }
    const auto corner = [&](int number) { return corners[number % 4]; };
    for (int first = 0; first < 4; ++first) {
      if (!inside_[corner(first)] || inside_[corner(first + 3)]) {
        continue;
      }
      int last = first;
      while (inside_[corner(last + 1)]) {
        ++last;
      }
      next[{corner(last), corner(last + 1)}] = {corner(first), corner(first + 3)};
    }
  }

  [[nodiscard]] glm::vec2 border_at(Crossing crossing) const {
    glm::vec2 in = place_of(crossing.first);
    glm::vec2 out = place_of(crossing.second);
    for (int halving = 0; halving < 5; ++halving) {
      const glm::vec2 middle = (in + out) / 2.0F;
      (shape_.distance(middle) < 0 && (!filter_ || filter_(middle)) ? in : out) = middle;
    }
    return (in + out) / 2.0F;
  }

  Shape shape_;
  Filter filter_;
  Area area_;
  glm::ivec2 size_;
  std::vector<std::uint8_t> inside_;  // quicker to scan than packed bits
};

// Brighter or more opaque colours lie on top.
float level_of(Color color) {
  return (color.r + color.g + color.b) / 3 + color.a;
}

// Ordered by their level.
std::vector<Color> colors_of(const Coat& coat) {
  constexpr float pitch_mm = 0.47F;
  const glm::ivec2 count = coat.shape.bounds.size() / pitch_mm + 1.0F;
  std::vector<Color> colors;
  for (int number = 0; number < count.x * count.y; ++number) {
    const glm::vec2 point =
        coat.shape.bounds.low + glm::vec2(number % count.x, number / count.x) * pitch_mm;
    if (coat.shape.distance(point) < 0) {
      colors.push_back(coat.color(point));
    }
  }
  if (colors.empty()) {
    colors.push_back(coat.color(coat.shape.bounds.centre()));
  }
  std::ranges::sort(colors, {}, level_of);
  return colors;
}

// A step that would be only the soft border between two others is left out.
void add_pattern(const Coat& coat, std::vector<Silhouette>& silhouettes) {
  const std::vector<Color> colors = colors_of(coat);
  const float least = level_of(colors.front());
  const float range = level_of(colors.back()) - least;
  const int steps = std::clamp(static_cast<int>(range / 0.1F), 1, 6);
  auto first = colors.begin();
  for (int step = 0; step < steps; ++step) {
    const float from = least + range * step / steps;
    const auto end = step == steps - 1
                         ? colors.end()
                         : std::ranges::lower_bound(colors, from + range / steps, {}, level_of);
    if (20 * (end - first) > std::ssize(colors)) {
      const Filter filter = [&](glm::vec2 point) { return level_of(coat.color(point)) >= from; };
      silhouettes.push_back(
          {Region(coat.shape, step > 0 ? filter : nullptr).loops(), first[(end - first) / 2]});
    }
    first = end;
  }
}

// From the outside in, each step adds the same share of the colour.
void add_soft(const Coat& coat, const Shape& window, std::vector<Silhouette>& silhouettes) {
  const Color color = coat.color({});
  const int steps = std::clamp(static_cast<int>(coat.blur_mm / 0.7F), 1, 10);
  for (int step = 0; step < steps; ++step) {
    const float by_mm = 0.8F * coat.blur_mm * (0.5F - (step + 0.5F) / steps);
    silhouettes.push_back({Region(overlap(grown(coat.shape, by_mm), window)).loops(),
                           color / (steps - color.a * step)});
  }
}

}  // namespace

std::vector<Silhouette> traced(const Sketch& sketch, const Area& within, Color behind) {
  const Shape window = box(within.centre(), within.size() / 2.0F);
  std::vector<Silhouette> silhouettes;
  for (const Coat& coat : sketch) {
    if (!coat.color) {
      silhouettes.push_back({Region(overlap(coat.shape, window)).loops(), behind});
    } else if (coat.blur_mm > 0) {
      add_soft(coat, window, silhouettes);
    } else {
      add_pattern({overlap(coat.shape, window), coat.color}, silhouettes);
    }
  }
  std::erase_if(silhouettes, [](const Silhouette& silhouette) {
    return silhouette.loops.empty() || silhouette.color.a < 0.02F;
  });
  return silhouettes;
}

}  // namespace rally
