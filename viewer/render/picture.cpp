#include "viewer/render/picture.hpp"

#include <stb_image_write.h>

#include <cerrno>
#include <fstream>
#include <system_error>
#include <vector>

#include "viewer/render/board_view.hpp"
#include "viewer/render/headless_context.hpp"
#include "viewer/render/render_target.hpp"

namespace rally {
namespace {

// Through a stream, since stb's own file writing does not notice a full disk.
void write_png(const std::vector<unsigned char>& pixels, int width, int height,
               const std::filesystem::path& png_file) {
  const auto append = [](void* stream, void* bytes, int size) {
    static_cast<std::ofstream*>(stream)->write(static_cast<const char*>(bytes), size);
  };
  std::ofstream file(png_file, std::ios::binary);
  stbi_flip_vertically_on_write(1);
  const bool encoded =
      file && stbi_write_png_to_func(append, &file, width, height, 3, pixels.data(), 0) != 0;
  if (!encoded || !file.flush()) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + png_file.string());
  }
}

}  // namespace

void save_picture(const Snapshot& snapshot, const OrbitCamera& camera, int width, int height,
                  const std::filesystem::path& png_file) {
  const HeadlessContext context;
  const RenderTarget target(width, height);
  const Viewport all{0, 0, width, height};
  const Board* board = snapshot.state.board.get();
  BoardView({export_quality(false)})
      .draw(snapshot, board != nullptr ? view_of(camera, *board, all.aspect()) : View{}, all);
  std::vector<unsigned char> pixels(static_cast<std::size_t>(width) * height * 3);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
  write_png(pixels, width, height, png_file);
}

}  // namespace rally
