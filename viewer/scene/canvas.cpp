#include "viewer/scene/canvas.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace rally {
namespace {

void lay_over(glm::u8vec4& pixel, Color color) {
  const float kept = 1 - color.a;
  const auto blend = [&](std::uint8_t old, float added) {
    return static_cast<std::uint8_t>(std::min(old * kept + added * 255 + 0.5F, 255.0F));
  };
  pixel = {blend(pixel.r, color.r), blend(pixel.g, color.g), blend(pixel.b, color.b),
           blend(pixel.a, color.a)};
}

}  // namespace

Canvas::Canvas(const Area& area, float pixels_per_mm)
    : Canvas(area, pixels_per_mm, glm::round(area.size() * pixels_per_mm)) {}

Canvas::Canvas(const Area& area, float pixels_per_mm, glm::ivec2 size)
    : area_(area),
      pixels_per_mm_(pixels_per_mm),
      size_(size),
      pixels_(static_cast<std::size_t>(size_.x) * size_.y) {}

Canvas Canvas::halved() const {
  Canvas half(area_, pixels_per_mm_ / 2, size_ / 2);
  for (int y = 0; y < half.size_.y; ++y) {
    for (int x = 0; x < half.size_.x; ++x) {
      const glm::u8vec4* block = &pixels_[2 * (y * size_.x + x)];
      const glm::ivec4 sum = glm::ivec4(block[0]) + glm::ivec4(block[1]) +
                             glm::ivec4(block[size_.x]) + glm::ivec4(block[size_.x + 1]);
      half.pixels_[y * half.size_.x + x] = (sum + 2) / 4;
    }
  }
  return half;
}

Painter::Painter(Canvas& canvas, glm::vec2 origin, float angle_rad, float zoom)
    : canvas_(&canvas), origin_(origin), angle_rad_(angle_rad), zoom_(zoom) {}

Painter Painter::turned(float angle_rad) const {
  Painter painter = *this;
  painter.angle_rad_ += angle_rad;
  return painter;
}

Painter Painter::at(glm::vec2 origin, float zoom) const {
  Painter painter = *this;
  painter.origin_ += rotated(origin, angle_rad_) * zoom_;
  painter.zoom_ *= zoom;
  return painter;
}

void Painter::note(const Shape& shape, const Pattern& pattern, float blur_mm) const {
  const auto own = [origin = origin_, axis = unit(angle_rad_) / zoom_](glm::vec2 point) {
    return glm::vec2(glm::dot(point - origin, axis), glm::dot(point - origin, left_of(axis)));
  };
  const glm::vec2 centre = origin_ + rotated(shape.bounds.centre(), angle_rad_) * zoom_;
  Coat coat{{{centre, centre},
             [=, zoom = zoom_](glm::vec2 point) { return shape.distance(own(point)) * zoom; }},
            {},
            blur_mm * zoom_};
  for (const glm::vec2 corner : corners_of(shape.bounds)) {
    const glm::vec2 place = origin_ + rotated(corner, angle_rad_) * zoom_;
    coat.shape.bounds = coat.shape.bounds.joined({place, place});
  }
  if (pattern) {
    coat.color = [=](glm::vec2 point) { return pattern(own(point)); };
  }
  sketch_->push_back(std::move(coat));
}

// Calls `change(pixel, point, coverage)` for every pixel that the shape touches.
template <class Change>
void Painter::visit(const Shape& shape, float blur_mm, const Change& change) const {
  const float scale = canvas_->pixels_per_mm_ * zoom_;
  const float fade_mm = std::max(blur_mm, 1 / scale);
  const glm::vec2 axis = unit(angle_rad_);
  const glm::vec2 own_reach = shape.bounds.grown(fade_mm / 2).size() / 2.0F;
  const glm::vec2 reach = glm::abs(axis * own_reach.x) + glm::abs(left_of(axis) * own_reach.y);
  const glm::vec2 origin = (origin_ - canvas_->area_.low) / zoom_;
  const glm::vec2 centre = origin + rotated(shape.bounds.centre(), angle_rad_);
  const glm::ivec2 low = glm::max(glm::ivec2((centre - reach) * scale), 0);
  const glm::ivec2 high = glm::min(glm::ivec2((centre + reach) * scale) + 1, canvas_->size_);
  const glm::vec2 step = rotated({1 / scale, 0}, -angle_rad_);
  for (int y = low.y; y < high.y; ++y) {
    const glm::vec2 row_start = rotated(glm::vec2(0.5F, y + 0.5F) / scale - origin, -angle_rad_);
    for (int x = low.x; x < high.x; ++x) {
      const glm::vec2 point = row_start + step * static_cast<float>(x);
      const float outside = shape.distance(point) - fade_mm / 2;
      if (outside >= 0) {
        x += static_cast<int>(outside * scale);  // nothing of the shape is nearer
        continue;
      }
      const float depth = std::min(-outside / fade_mm, 1.0F);
      change(canvas_->pixels_[y * canvas_->size_.x + x], point, depth * depth * (3 - 2 * depth));
    }
  }
}

void Painter::fill(const Shape& shape, Color color, float blur_mm) const {
  if (sketch_ != nullptr) {
    return note(
        shape, [color](glm::vec2) { return color; }, blur_mm);
  }
  visit(shape, blur_mm,
        [&](glm::u8vec4& pixel, glm::vec2, float coverage) { lay_over(pixel, color * coverage); });
}

void Painter::fill(const Shape& shape, const Pattern& pattern) const {
  if (sketch_ != nullptr) {
    return note(shape, pattern, 0);
  }
  visit(shape, 0, [&](glm::u8vec4& pixel, glm::vec2 point, float coverage) {
    lay_over(pixel, pattern(point) * coverage);
  });
}

void Painter::erase(const Shape& shape) const {
  if (sketch_ != nullptr) {
    return note(shape, {}, 0);
  }
  visit(shape, 0, [](glm::u8vec4& pixel, glm::vec2, float coverage) {
    pixel = Color(pixel) * (1 - coverage);
  });
}

void Painter::emboss(const Shape& shape, Color color, float height_mm) const {
  const glm::vec2 offset = rotated(shadow_offset(height_mm), -angle_rad_);
  fill(moved(shape, offset), black * 0.5F, height_mm * 1.6F);
  fill(shape, color);
}

Color hazard_stripes(glm::vec2 point) {
  constexpr float period_mm = field_side_mm / 4;
  const float wave = std::abs(glm::fract((point.x + point.y) / period_mm) - 0.5F);
  return glm::mix(ink, hazard_yellow, glm::smoothstep(0.21F, 0.26F, wave));
}

}  // namespace rally
