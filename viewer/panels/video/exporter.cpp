#include "viewer/panels/video/exporter.hpp"

#include <fmt/core.h>

#include <chrono>
#include <utility>

#include "host/telemetry/names.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/video/export_dialog.hpp"
#include "viewer/panels/video/video_job.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

// Input waits this long, and for the frame that is under way.
constexpr std::chrono::milliseconds slice{30};

std::string name_of_file(const std::string& file) {
  return std::filesystem::path(file).filename();
}

}  // namespace

Exporter::Exporter(Shell& shell) : shell_(shell) {}

Exporter::~Exporter() = default;

void Exporter::open(bool video, const CameraRig& camera, const Layers& layers,
                    const PictureStyle& style) {
  form_.video = video;
  form_.camera = camera;
  form_.layers = layers;
  form_.style = style;
  open_ = true;
}

void Exporter::draw(const Theme& theme, const Layout& layout, const Snapshot& snapshot) {
  if (order_ && order_->span) {
    // Over the side panel's foot, where no workspace has the board.
    Pane pane(theme, "export progress", layout.sidebar.inset(10, 10).cut_bottom(92),
              Pane::Scrolling::off, Pane::Depth::floating);
    progress(pane);
  }
  if (open_) {
    Pane pane(theme, "export", layout.window());
    const ExportAnswer answer = export_dialog(pane, snapshot, form_);
    open_ = answer == ExportAnswer::none;
    if (answer == ExportAnswer::save) {
      ask_for_file(snapshot);
    }
  }
}

// The title is no name for it, since that may hold the seed.
void Exporter::ask_for_file(const Snapshot& snapshot) {
  const FileFilter filter =
      form_.video ? FileFilter{"MP4 videos", {".mp4"}} : FileFilter{"PNG pictures", {".png"}};
  Order order{.framing = form_.framing(),
              .span = form_.video ? std::optional(form_.span(snapshot.timeline)) : std::nullopt,
              .moment = std::make_shared<Snapshot>(snapshot)};
  shell_.files.ask({FileRequest::Purpose::save,
                    form_.video ? "Save the video" : "Save the picture",
                    {filter},
                    "match" + filter.extensions.front()},
                   [this, order](const std::string& file) {
                     order_ = order;
                     order_->file = file;
                     cancelled_ = false;
                     percent_ = 0;
                   });
}

void Exporter::progress(Pane& pane) {
  pane.fill(pane.area(), palette::panel, 8);
  pane.outline(pane.area(), palette::accent, 8);
  Rect rest = pane.area().inset(12, 10);
  Rect top = rest.cut_top(22);
  pane.text(top.cut_right(44), fmt::format("{} %", percent_),
            {Font::small, palette::text, Align::right});
  icon_text(pane, top, icon::film, palette::accent, name_of_file(order_->file), {Font::small});
  const Rect row = rest.cut_bottom(28);
  progress_bar(pane, rest, percent_ / 100.0);
  if (button(pane, row.column(0, 2, 6),
             {.name = "stop",
              .label = "Stop here",
              .tip = "Saves the video as far as it has come",
              .look = Look::framed}) &&
      job_) {
    job_->stop();
  }
  cancelled_ |=
      button(pane, row.column(1, 2, 6),
             {.name = "cancel", .label = "Cancel", .tip = "Saves nothing", .look = Look::framed});
}

bool Exporter::work(const std::function<SnapshotAt()>& source) {
  if (!order_) {
    return false;
  }
  bool goes_on = false;
  if (!cancelled_) {
    shell_.toasts.attempt([&] { goes_on = go_on(source); });
  }
  if (!goes_on) {
    job_.reset();
    order_.reset();
    return true;
  }
  const auto percent = static_cast<int>(job_->share() * 100);
  return std::exchange(percent_, percent) != percent;
}

bool Exporter::go_on(const std::function<SnapshotAt()>& source) {
  const std::string saved = "Saved " + name_of_file(order_->file);
  if (!order_->span) {
    save_picture(*order_->moment, order_->framing, order_->file);
    shell_.toasts.tell(saved);
    return false;
  }
  if (!job_) {
    job_ = std::make_unique<VideoJob>(order_->framing, *order_->span, source(), order_->file);
  }
  const auto until = std::chrono::steady_clock::now() + slice;
  while (job_->await_ffmpeg(until)) {
    if (!job_->step()) {
      shell_.toasts.tell(job_->cut_short() ? saved + ", up to " + clock_text(job_->reached())
                                           : saved);
      return false;
    }
  }
  return true;
}

void Exporter::end_now() {
  if (job_ && !cancelled_) {
    job_->stop();
    while (job_->step()) {
    }
  }
  job_.reset();
  order_.reset();
}

}  // namespace rally
