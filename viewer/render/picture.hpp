// What has been drawn, as pixels and as a PNG file.
#pragma once

#include <filesystem>
#include <vector>

namespace rally {

// Of the bound framebuffer: red, green and blue, from the bottom row up.
std::vector<unsigned char> read_pixels(int width, int height);

// Throws as `replace_file` does.
void write_png(const std::vector<unsigned char>& pixels, int width, int height,
               const std::filesystem::path& png_file);

}  // namespace rally
