#include "viewer/render/picture.hpp"

#include <epoxy/gl.h>
#include <stb_image_write.h>

#include <new>
#include <string>

#include "host/files/replace_file.hpp"

namespace rally {

std::vector<unsigned char> read_pixels(int width, int height) {
  std::vector<unsigned char> pixels(static_cast<std::size_t>(width) * height * 3);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
  return pixels;
}

void write_png(const std::vector<unsigned char>& pixels, int width, int height,
               const std::filesystem::path& png_file) {
  const auto append = [](void* content, void* bytes, int size) {
    static_cast<std::string*>(content)->append(static_cast<const char*>(bytes), size);
  };
  std::string content;
  stbi_flip_vertically_on_write(1);
  if (stbi_write_png_to_func(append, &content, width, height, 3, pixels.data(), 0) == 0) {
    throw std::bad_alloc();
  }
  replace_file(png_file, content);
}

}  // namespace rally
