// What `--quality` and `--model` ask of a window or an export.
#pragma once

#include <string>
#include <vector>

namespace rally {

struct PictureOptions {
  std::string quality;  // empty if none was named
  std::vector<std::string> models;
};

}  // namespace rally
