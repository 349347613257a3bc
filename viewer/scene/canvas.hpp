// A picture that stands for an area in millimetres, and the means to paint on it. All our textures
// are painted when they are needed, so they suit any board at any resolution.
#pragma once

#include <cstdint>
#include <functional>
#include <glm/ext/vector_uint4_sized.hpp>
#include <vector>

#include "viewer/scene/color.hpp"
#include "viewer/scene/shape.hpp"

namespace rally {

class Canvas {
 public:
  // It starts clear.
  Canvas(const Area& area, float pixels_per_mm);

  // The same area at half the resolution; an odd last row or column is left out.
  [[nodiscard]] Canvas halved() const;

  [[nodiscard]] glm::ivec2 size() const { return size_; }
  [[nodiscard]] float pixels_per_mm() const { return pixels_per_mm_; }

  // Row by row from the south.
  [[nodiscard]] const std::vector<glm::u8vec4>& pixels() const { return pixels_; }

 private:
  friend class Painter;

  Canvas(const Area& area, float pixels_per_mm, glm::ivec2 size);

  Area area_;
  float pixels_per_mm_;
  glm::ivec2 size_;
  std::vector<glm::u8vec4> pixels_;
};

// One shape as it was painted, in the coordinates of the whole picture.
struct Coat {
  Shape shape;
  std::function<Color(glm::vec2)> color;  // empty where it was erased
  float blur_mm = 0;
};

// Takes a canvas's place where outlines are wanted, and not pixels. The lowest coat is first.
using Sketch = std::vector<Coat>;

// Paints in coordinates of its own, moved, turned and enlarged against those of the canvas.
class Painter {
 public:
  using Pattern = std::function<Color(glm::vec2)>;

  explicit Painter(Canvas& canvas, glm::vec2 origin = {}, float angle_rad = 0, float zoom = 1);
  explicit Painter(Sketch& sketch) : sketch_(&sketch) {}

  [[nodiscard]] Painter turned(float angle_rad) const;
  [[nodiscard]] Painter at(glm::vec2 origin, float zoom = 1) const;

  // The edge fades over `blur_mm`, or over one pixel.
  void fill(const Shape& shape, Color color, float blur_mm = 0) const;
  void fill(const Shape& shape, const Pattern& pattern) const;
  void erase(const Shape& shape) const;

  // Fills a shape that stands a little proud of the floor, with its shadow.
  void emboss(const Shape& shape, Color color, float height_mm = 1) const;

 private:
  template <class Change>
  void visit(const Shape& shape, float blur_mm, const Change& change) const;
  void note(const Shape& shape, const Pattern& pattern, float blur_mm) const;

  // One of the two is null.
  Canvas* canvas_ = nullptr;
  Sketch* sketch_ = nullptr;
  glm::vec2 origin_{};
  float angle_rad_ = 0;
  float zoom_ = 1;
};

// Diagonal warning stripes, which meet up from field to field.
Color hazard_stripes(glm::vec2 point);

}  // namespace rally
