// The side panel of the tuning workspace: the sliders of the robots' parameters and of the twin's
// world, with undo and files, and the way to the running robots.
#pragma once

#include "viewer/panels/bench/file_form.hpp"
#include "viewer/panels/layout.hpp"
#include "viewer/panels/parameter_row.hpp"

namespace rally {

struct DeskView {
  bool world = false;  // and not the parameters
  bool files_open = false;
  FileForm parameter_file{FileForm::Content::parameters};
  FileForm condition_file{FileForm::Content::condition};
  std::vector<std::string> presets;  // listed when first shown
  float tools_height = 40;           // as they needed in the frame before
  Typing typing;
};

// `obstacle` is why nothing may be sent to the robots, or empty.
void desk_panel(const Theme& theme, const Layout& layout, BenchDesk& desk, DeskView& view,
                const Snapshot& snapshot, const CommandSink& send, std::string_view obstacle);

}  // namespace rally
