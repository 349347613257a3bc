// The dialog for opening and saving files, which lies over the window.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "viewer/panels/desktop/file_choice.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

class FileDialog {
 public:
  // Gets the whole path. If it throws, the dialog stays open and shows why.
  using Taker = std::function<void(const std::string& file)>;

  // It starts in `last_folder`, and notes there where a file was chosen.
  explicit FileDialog(std::string& last_folder) : last_folder_(last_folder) {}

  // A file to open exists, and the user has agreed to replace one that is saved over.
  void ask(FileRequest request, Taker take);
  void close() { choice_.reset(); }
  [[nodiscard]] bool is_open() const { return choice_.has_value(); }

  // While it is open.
  [[nodiscard]] const FileChoice& choice() const { return *choice_; }
  // `pane` covers the window.
  void draw(Pane& pane);

 private:
  void take_keys();
  void path_row(Pane& pane, Rect row);
  void crumbs(Pane& pane, Rect row);
  void places(Pane& pane, Rect rest);
  void list(Pane& pane, Rect rect);
  void entry_row(Pane& pane, Rect row, int number);
  void name_row(Pane& pane, Rect row);
  bool last_row(Pane& pane, Rect row);  // true if it is cancelled
  void replace_row(Pane& pane, Rect row);
  void hand_over(const std::filesystem::path& file);

  std::string& last_folder_;
  std::optional<FileChoice> choice_;
  Taker take_;
  std::vector<NamedFolder> places_;
  std::optional<std::string> new_folder_;  // while its name is being typed
  std::optional<std::filesystem::path> chosen_;
  bool accepted_ = false;  // in this frame
  bool fresh_ = false;     // it has not been drawn yet

  // As they were last drawn.
  std::string typed_;
  std::filesystem::path listed_;
  std::optional<int> selected_;
  float first_row_ = 0;
};

}  // namespace rally
