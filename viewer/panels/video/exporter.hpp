// Pictures and videos from the window: the dialog, the file's name, and the work, which is done in
// slices between the window's frames.
#pragma once

#include <memory>
#include <optional>

#include "viewer/panels/desktop/shell.hpp"
#include "viewer/panels/video/export_form.hpp"

namespace rally {

class VideoJob;

class Exporter {
 public:
  explicit Exporter(Shell& shell);
  ~Exporter();

  void open(bool video, const CameraRig& camera, const Layers& layers, const PictureStyle& style);
  [[nodiscard]] bool is_open() const { return open_; }
  // After the workspace's panes.
  void draw(const Theme& theme, const Layout& layout, const Snapshot& snapshot);

  [[nodiscard]] bool working() const { return order_.has_value(); }
  // With the window's OpenGL context current, as it must be for the last two as well.
  // `source` is asked once, at the start. True if there is something new to draw.
  bool work(const std::function<SnapshotAt()>& source);
  // A video keeps the frames that it has. Returns once its file is whole.
  void end_now();

 private:
  struct Order {
    Framing framing;
    std::optional<VideoSpan> span;  // none for a picture
    std::shared_ptr<const Snapshot> moment;
    std::string file;
  };

  void ask_for_file(const Snapshot& snapshot);
  void progress(Pane& pane);
  // False once it is done.
  bool go_on(const std::function<SnapshotAt()>& source);

  Shell& shell_;
  ExportForm form_;
  bool open_ = false;
  std::optional<Order> order_;
  std::unique_ptr<VideoJob> job_;
  bool cancelled_ = false;
  int percent_ = 0;
};

}  // namespace rally
