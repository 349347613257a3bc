#include "host/board/generate/pit_picture.hpp"

#include <stb_image.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <memory>

#include "host/board/generate/board_recipe.hpp"
#include "host/files/input.hpp"

namespace rally {
namespace {

constexpr int usual_long_side = 24;
constexpr int white = 255;

// stb reads more formats, but some of them have no signature, so that any file might pass.
void check_signature(const std::string& file) {
  std::error_code ignored;
  if (std::filesystem::exists(file, ignored) && !std::filesystem::is_regular_file(file, ignored)) {
    refuse("this is a folder or a device; name a picture");
  }
  std::ifstream stream(file, std::ios::binary);
  if (!stream) {
    refuse("cannot read the file: {}", std::strerror(errno));
  }
  std::string start(4, '\0');
  stream.read(start.data(), std::ssize(start));
  if (start != "\x89PNG" && !start.starts_with("\xFF\xD8\xFF")) {
    refuse("this is no PNG or JPEG picture; save it as one of those");
  }
}

class GreyPicture {
 public:
  explicit GreyPicture(const std::string& file) {
    check_signature(file);
    if (stbi_info(file.c_str(), &width, &height, nullptr) != 0 &&
        std::max(width, height) > max_picture_side_px) {
      refuse("the picture has {0}x{1} pixels, and the limit is {2}x{2}; scale it down", width,
             height, max_picture_side_px);
    }
    pixels_.reset(stbi_load(file.c_str(), &width, &height, nullptr, STBI_grey_alpha));
    if (!pixels_) {
      refuse("the picture cannot be decoded ({}); save it again", stbi_failure_reason());
    }
  }

  // Of one of `columns` by `rows` equal parts, counted from the top left.
  [[nodiscard]] bool is_dark(int column, int columns, int row, int rows) const {
    const int left = column * width / columns;
    const int top = row * height / rows;
    const int right = std::max(left + 1, (column + 1) * width / columns);
    const int bottom = std::max(top + 1, (row + 1) * height / rows);
    std::int64_t above_middle_grey = 0;
    for (int y = top; y < bottom; ++y) {
      for (int x = left; x < right; ++x) {
        const stbi_uc* pixel = pixels_.get() + 2 * (static_cast<std::ptrdiff_t>(y) * width + x);
        above_middle_grey += white - (white - pixel[0]) * pixel[1] / white - (white + 1) / 2;
      }
    }
    return above_middle_grey < 0;
  }

  int width = 0;
  int height = 0;

 private:
  std::unique_ptr<stbi_uc, void (*)(void*)> pixels_{nullptr, stbi_image_free};
};

Board plain_in_shape_of(const GreyPicture& picture) {
  const int longer_px = std::max(picture.width, picture.height);
  const auto fields = [&](int side_px) {
    const int scaled = (side_px * usual_long_side + longer_px / 2) / longer_px;
    return std::max(min_generated_side, longer_px <= max_board_side ? side_px : scaled);
  };
  return Board::plain(fields(picture.width), fields(picture.height));
}

}  // namespace

Board board_from_picture(const std::string& file, int width, int height) {
  const GreyPicture picture = within(file, [&] { return GreyPicture(file); });
  Board board = width == 0 ? plain_in_shape_of(picture) : Board::plain(width, height);
  for (const Point at : board.field_points()) {
    if (!board.is_filling(at) &&
        picture.is_dark(at.x, board.width, board.height - 1 - at.y, board.height)) {
      board.field(at)->floor = Floor::pit;
    }
  }
  return board;
}

}  // namespace rally
