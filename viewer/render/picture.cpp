#include "viewer/render/picture.hpp"

#include <stb_image_write.h>

#include <stdexcept>
#include <vector>

#include "viewer/render/board_view.hpp"
#include "viewer/render/headless_context.hpp"
#include "viewer/render/render_target.hpp"

namespace rally {

void save_picture(const Snapshot& snapshot, const OrbitCamera& camera, int width, int height,
                  const std::filesystem::path& png_file) {
  const HeadlessContext context;
  const RenderTarget target(width, height);
  BoardView().draw(snapshot, camera, {0, 0, width, height});
  std::vector<unsigned char> pixels(static_cast<std::size_t>(width) * height * 3);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
  stbi_flip_vertically_on_write(1);
  if (stbi_write_png(png_file.c_str(), width, height, 3, pixels.data(), width * 3) == 0) {
    throw std::runtime_error("cannot write " + png_file.string());
  }
}

}  // namespace rally
