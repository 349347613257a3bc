// The choice of a file, step by step, as the file dialog shows it. It knows nothing of drawing.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace rally {

struct FileFilter {
  std::string name;                     // such as "Boards"
  std::vector<std::string> extensions;  // in lower case, such as ".json"; none for all files

  [[nodiscard]] bool lists(const std::filesystem::path& file) const;
};

struct FileRequest {
  enum class Purpose { open, save };

  Purpose purpose = Purpose::open;
  std::string title;
  // The first is chosen. A name to save under gets the chosen one's first extension, unless it has
  // one that any of them lists.
  std::vector<FileFilter> filters;
  // Suggested. If it has a folder the dialog starts there, and else where it was last used.
  std::string name;
};

struct FolderEntry {
  std::string name;
  bool folder = false;
};

struct NamedFolder {
  std::string name;
  std::filesystem::path path;
};

// With a leading ~ for the user's home.
std::filesystem::path expanded(std::string_view typed);
std::string abbreviated(const std::filesystem::path& path);

// Those that exist of home, the working folder, the default recordings, mounted drives and the
// like.
std::vector<NamedFolder> usual_places();

class FileChoice {
 public:
  FileChoice(FileRequest request, const std::filesystem::path& last_folder);

  [[nodiscard]] const FileRequest& request() const { return request_; }
  [[nodiscard]] bool saving() const { return request_.purpose == FileRequest::Purpose::save; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  // Folders first, and numbers in names by their value.
  [[nodiscard]] const std::vector<FolderEntry>& entries() const { return entries_; }
  [[nodiscard]] std::optional<int> selected() const { return selected_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] int filter() const { return filter_; }
  [[nodiscard]] bool shows_hidden() const { return shows_hidden_; }
  [[nodiscard]] const std::string& error() const { return error_; }
  // The file that the user is being asked about.
  [[nodiscard]] const std::optional<std::filesystem::path>& to_replace() const {
    return to_replace_;
  }

  // It stays where it is, with an error, if the folder cannot be read.
  bool go_to(const std::filesystem::path& folder);
  void go_up();
  void choose_filter(int number);
  void show_hidden(bool shown);
  void make_folder(std::string_view name);

  // A name, or a path from this folder, from the root or from ~.
  void type(std::string name);
  // As far as the names in its folder agree.
  void complete();
  void select(int number);
  void step(int rows);

  // Enters a folder, asks whether to replace a file, complains, or returns the file.
  std::optional<std::filesystem::path> accept();
  void keep() { to_replace_.reset(); }
  void fail(std::string error);

 private:
  [[nodiscard]] bool passes(const FolderEntry& entry, bool hidden_too) const;
  [[nodiscard]] std::filesystem::path with_extension(std::filesystem::path file) const;
  [[nodiscard]] std::optional<std::filesystem::path> checked(const std::filesystem::path& file);

  FileRequest request_;
  std::filesystem::path folder_;
  std::vector<FolderEntry> entries_;
  std::optional<int> selected_;
  std::string name_;
  int filter_ = 0;
  bool shows_hidden_ = false;
  std::string error_;
  std::optional<std::filesystem::path> to_replace_;
};

}  // namespace rally
