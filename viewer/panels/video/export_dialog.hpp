// The dialog in which a picture or a video is chosen.
#pragma once

#include "viewer/panels/pane.hpp"
#include "viewer/panels/video/export_form.hpp"

namespace rally {

enum class ExportAnswer { none, save, cancel };

// `pane` covers the window. It answers `save` only for a form whose span is valid.
ExportAnswer export_dialog(Pane& pane, const Snapshot& snapshot, ExportForm& form);

}  // namespace rally
