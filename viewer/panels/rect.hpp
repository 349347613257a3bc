// Places in the window, in points from the top left. A point is a pixel at a scale of 1.
#pragma once

namespace rally {

struct Spot {
  float x = 0;
  float y = 0;
};

// Panels are laid out by cutting pieces off a rectangle.
struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  [[nodiscard]] constexpr float right() const { return x + width; }
  [[nodiscard]] constexpr float bottom() const { return y + height; }
  [[nodiscard]] constexpr Spot centre() const { return {x + width / 2, y + height / 2}; }

  [[nodiscard]] constexpr bool holds(Spot spot) const {
    return spot.x >= x && spot.x < right() && spot.y >= y && spot.y < bottom();
  }

  [[nodiscard]] constexpr Rect inset(float sides, float ends) const {
    return {x + sides, y + ends, width - 2 * sides, height - 2 * ends};
  }

  [[nodiscard]] constexpr Rect middle(float new_width, float new_height) const {
    return inset((width - new_width) / 2, (height - new_height) / 2);
  }

  // Column `number` of `count` equal ones.
  [[nodiscard]] constexpr Rect column(int number, int count, float gap = 0) const {
    const float pitch = (width + gap) / count;
    return {x + pitch * number, y, pitch - gap, height};
  }

  // Each returns the piece, and keeps what lies beyond it and the gap.
  constexpr Rect cut_left(float size, float gap = 0) {
    const Rect piece{x, y, size, height};
    x += size + gap;
    width -= size + gap;
    return piece;
  }

  constexpr Rect cut_right(float size, float gap = 0) {
    const Rect piece{right() - size, y, size, height};
    width -= size + gap;
    return piece;
  }

  constexpr Rect cut_top(float size, float gap = 0) {
    const Rect piece{x, y, width, size};
    y += size + gap;
    height -= size + gap;
    return piece;
  }

  constexpr Rect cut_bottom(float size, float gap = 0) {
    const Rect piece{x, bottom() - size, width, size};
    height -= size + gap;
    return piece;
  }
};

}  // namespace rally
