// The pictures and videos of `export`.
#pragma once

#include "cli/commands.hpp"

namespace rally {

void save_picture(const ExportOptions& options);
void save_video(const ExportOptions& options);

}  // namespace rally
