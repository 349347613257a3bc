// Pictures and screenshots as pixels, decoded by ImageMagick.
#pragma once

#include <string>

#include "viewer/panels/palette.hpp"

namespace rally {

struct Pixel {
  int x = 0;
  int y = 0;  // from the top
};

struct Patch {
  Pixel corner;
  int width = 0;
  int height = 0;
};

class Image {
 public:
  static Image of_png(const std::string& file);
  static Image of_screen(const std::string& display);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Image part(const Patch& patch) const;

  // Allows for rounding and for the smoothing of edges.
  [[nodiscard]] bool has_color(Pixel pixel, Rgb color) const;

  // Enough colours for a lit board, which a background with some text on it does not have.
  [[nodiscard]] bool shows_a_scene() const;

  // `other` has the same size.
  [[nodiscard]] int pixels_unlike(const Image& other) const;

 private:
  Image() = default;
  explicit Image(const std::string& ppm);
  [[nodiscard]] Rgb at(Pixel pixel) const;

  int width_ = 0;
  int height_ = 0;
  std::string bytes_;  // red, green and blue, row by row
};

}  // namespace rally
