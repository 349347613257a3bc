// The page that takes a table from blank devices to a match: it opens a port or a twin, starts the
// doctor's jobs and shows what they find.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "host/session/snapshot.hpp"
#include "viewer/panels/layout.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

struct SessionSpec;
struct Shell;

class DoctorPage {
 public:
  // Replaces the window's session, or throws with words for the user.
  using Opener = std::function<void(const SessionSpec&)>;

  void open();
  void close() { open_ = false; }
  [[nodiscard]] bool is_open() const { return open_; }

  // It forgets what it has shown of the old one.
  void note_new_session();

  // Between frames, whether it is open or not: has a tile blink once it is selected elsewhere.
  void point_out(std::optional<TilePoint> tile, const Snapshot& snapshot, const CommandSink& send);

  // True if the user wants a match on this table.
  bool draw(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
            const CommandSink& send, Shell& shell, const Opener& open_table);

 private:
  void sources(Pane& pane, Rect row, Shell& shell, const Opener& open_table);
  void table(Pane& pane, const Rect& area, const Snapshot& snapshot, const CommandSink& send);
  void examine_controls(Pane& pane, Rect& rest, bool ready, const CommandSink& send);
  void upload_controls(Pane& pane, Rect& rest, bool ready, const CommandSink& send, Shell& shell);
  void findings(Pane& pane, Rect& rest, const Snapshot& snapshot, const CommandSink& send,
                Shell& shell);
  void robots(Pane& pane, Rect& rest);
  void parking_row(Pane& pane, Rect row, bool ready, const CommandSink& send, Shell& shell);
  void examine(bool admit, const CommandSink& send);
  void upload(std::optional<TilePoint> parking, const CommandSink& send, Shell& shell);
  void select(TilePoint tile, const Snapshot& snapshot, const CommandSink& send);

  bool open_ = false;
  std::string port_;
  bool tour_ = false;
  bool switches_ = false;
  std::vector<std::string> boards_;  // shipped ones, and files that were chosen
  int board_ = 0;
  std::string parking_;                        // as typed
  std::vector<int> wanted_ids_;                // for the report's robots; 0 for no wish
  std::shared_ptr<const CheckupPage> report_;  // of the latest job other than a blink
  std::optional<TilePoint> selected_;
  std::optional<TilePoint> pointed_out_;
};

}  // namespace rally
