// The screen from which everything can be reached: the twin, a port, another PC, the editor and the
// recent files. It only says what the user has chosen.
#pragma once

#include <string>
#include <vector>

#include "serial_bridge/port.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

struct StartWish {
  enum class Kind {
    none,
    back,
    bots,
    new_match,
    port,
    remote,
    editor,
    tuning,
    choose_file,
    file,
    doctor
  };

  Kind kind = Kind::none;
  std::string name;    // of the port, the address or the file
  std::string token;   // of a remote seat there; empty to watch
  std::string player;  // who takes that
};

class StartScreen {
 public:
  // The files and the ports are listed anew when it is next drawn.
  void refresh() { listed_ = false; }

  // `running` is the title of what goes on behind it, or empty.
  StartWish draw(Pane& pane, const std::vector<std::string>& used_files, std::string_view running);

  [[nodiscard]] const std::vector<std::string>& files() const { return files_; }

 private:
  void list(const std::vector<std::string>& used_files);
  void ways(Pane& pane, Rect rest, StartWish& wish);
  void port_buttons(Pane& pane, Rect row, StartWish& wish);
  void remote_entries(Pane& pane, Rect row, StartWish& wish);
  void recent(Pane& pane, Rect rest, StartWish& wish);

  bool listed_ = false;
  double listed_s_ = 0;
  std::vector<std::string> files_;
  std::vector<PortInfo> ports_;
  std::string address_;
  std::string token_;
  std::string player_;
};

}  // namespace rally
