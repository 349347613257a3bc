// What the command line asks of the picture. It is not remembered.
#pragma once

#include <optional>
#include <vector>

#include "viewer/scene/model_choice.hpp"
#include "viewer/scene/quality.hpp"

namespace rally {

struct PictureWishes {
  std::optional<Quality> quality;
  std::vector<ModelChoice> models;
};

}  // namespace rally
