#include "tests/end_to_end/image.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <sstream>
#include <stdexcept>
#include <unordered_set>

#include "tests/end_to_end/process.hpp"

namespace rally {
namespace {

bool alike(Rgb one, Rgb other) {
  return std::ranges::all_of(std::array{0, 8, 16}, [=](int shift) {
    return std::abs(static_cast<int>(one >> shift & 0xff) -
                    static_cast<int>(other >> shift & 0xff)) <= 24;
  });
}

}  // namespace

Image Image::of_png(const std::string& file) {
  return Image(output_of({"convert", "png:" + file, "-strip", "-depth", "8", "ppm:-"}));
}

Image Image::of_screen(const std::string& display) {
  return Image(output_of({"import", "-silent", "-window", "root", "-strip", "-depth", "8", "ppm:-"},
                         {.display = display}));
}

Image::Image(const std::string& ppm) {
  std::istringstream header(ppm);
  std::string kind;
  int brightest = 0;
  if (!(header >> kind >> width_ >> height_ >> brightest) || kind != "P6" || brightest != 255) {
    throw std::runtime_error("ImageMagick wrote no PPM of 8 bits");
  }
  bytes_ = ppm.substr(static_cast<std::size_t>(header.tellg()) + 1);
}

Image Image::part(const Patch& patch) const {
  Image part;
  part.width_ = patch.width;
  part.height_ = patch.height;
  for (int y = patch.corner.y; y < patch.corner.y + patch.height; ++y) {
    part.bytes_.append(bytes_, 3 * (y * width_ + patch.corner.x), 3 * patch.width);
  }
  return part;
}

bool Image::has_color(Pixel pixel, Rgb color) const {
  return alike(at(pixel), color);
}

bool Image::shows_a_scene() const {
  constexpr std::size_t least_colors = 2000;
  std::unordered_set<Rgb> colors;
  for (int y = 0; y < height_ && colors.size() < least_colors; ++y) {
    for (int x = 0; x < width_; ++x) {
      colors.insert(at({x, y}));
    }
  }
  return colors.size() >= least_colors;
}

int Image::pixels_unlike(const Image& other) const {
  int count = 0;
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) {
      count += other.has_color({x, y}, at({x, y})) ? 0 : 1;
    }
  }
  return count;
}

Rgb Image::at(Pixel pixel) const {
  const auto channel = [&](int number) -> Rgb {
    return static_cast<unsigned char>(bytes_.at(3 * (pixel.y * width_ + pixel.x) + number));
  };
  return channel(0) << 16 | channel(1) << 8 | channel(2);
}

}  // namespace rally
