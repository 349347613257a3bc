#include "viewer/panels/desktop/file_choice.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "host/files/extension.hpp"
#include "host/files/input.hpp"
#include "host/files/user_folders.hpp"

namespace rally {
namespace {

namespace fs = std::filesystem;

bool is_folder(const fs::path& path) {
  std::error_code unreadable;
  return fs::is_directory(path, unreadable);
}

std::vector<FolderEntry> entries_of(const fs::path& folder, std::error_code& error) {
  std::vector<std::pair<std::string, FolderEntry>> keyed;
  for (fs::directory_iterator next(folder, error), end; next != end; next.increment(error)) {
    std::error_code dangling;
    const FolderEntry entry{next->path().filename(), next->is_directory(dangling)};
    keyed.emplace_back((entry.folder ? "d" : "f") + plain_word(entry.name) + '/' + entry.name,
                       entry);
  }
  std::ranges::sort(keyed, [](const auto& one, const auto& other) {
    return ::strverscmp(one.first.c_str(), other.first.c_str()) < 0;
  });
  std::vector<FolderEntry> entries;
  entries.reserve(keyed.size());
  for (auto& [key, entry] : keyed) {
    entries.push_back(std::move(entry));
  }
  return entries;
}

// Without a final slash, and with ".." taken as the path above the list shows it.
fs::path tidied(const fs::path& path) {
  const fs::path normal = path.lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

fs::path working_folder() {
  std::error_code removed;
  return fs::current_path(removed);
}

}  // namespace

bool FileFilter::lists(const fs::path& file) const {
  return std::ranges::count(extensions, extension_of(file)) > 0;
}

fs::path expanded(std::string_view typed) {
  const std::string home = home_folder();
  const bool from_home = !home.empty() && (typed == "~" || typed.starts_with("~/"));
  return from_home ? home + std::string(typed.substr(1)) : std::string(typed);
}

std::string abbreviated(const fs::path& path) {
  const std::string home = tidied(home_folder());
  const std::string& whole = path.native();
  return home.size() > 1 && (whole + '/').starts_with(home + '/') ? '~' + whole.substr(home.size())
                                                                  : whole;
}

std::vector<NamedFolder> usual_places() {
  const fs::path home = home_folder();
  std::vector<NamedFolder> places{{"Home", home},
                                  {"Working folder", working_folder()},
                                  {"Recordings", default_recordings_folder()}};
  for (const char* name : {"Desktop", "Documents", "Downloads"}) {
    places.push_back({name, home / name});
  }
  const char* user = std::getenv("USER");
  for (const char* drives : {"/media", "/run/media"}) {
    const fs::path folder = fs::path(drives) / (user != nullptr ? user : "root");
    std::error_code none;
    for (const FolderEntry& drive : entries_of(folder, none)) {
      places.push_back({drive.name, folder / drive.name});
    }
  }
  places.push_back({"Computer", "/"});
  std::erase_if(places, [](const NamedFolder& place) {
    return !place.path.is_absolute() || !is_folder(place.path);
  });
  return places;
}

FileChoice::FileChoice(FileRequest request, const fs::path& last_folder)
    : request_(std::move(request)) {
  if (!saving() || request_.filters.empty()) {
    request_.filters.push_back({"All files"});
  }
  const fs::path suggested = request_.name;
  const fs::path its_folder =
      suggested.has_parent_path() ? working_folder() / suggested.parent_path() : "";
  for (const fs::path& folder : {its_folder, last_folder, working_folder(), fs::path("/")}) {
    if (folder.is_absolute() && go_to(folder)) {
      break;
    }
  }
  name_ = suggested.filename();
}

bool FileChoice::passes(const FolderEntry& entry, bool hidden_too) const {
  const FileFilter& filter = request_.filters[filter_];
  return (hidden_too || !entry.name.starts_with('.')) &&
         (entry.folder || filter.extensions.empty() || filter.lists(entry.name));
}

bool FileChoice::go_to(const fs::path& folder) {
  const fs::path target = tidied(folder);
  std::error_code error;
  std::vector<FolderEntry> entries = entries_of(target, error);
  if (error) {
    fail(fmt::format("cannot read the folder {}: {}", abbreviated(target), error.message()));
    return false;
  }
  std::erase_if(entries, [&](const FolderEntry& entry) { return !passes(entry, shows_hidden_); });
  type(saving() || target == folder_ ? name_ : "");
  entries_ = std::move(entries);
  folder_ = target;
  return true;
}

void FileChoice::go_up() {
  const std::string left = folder_.filename();
  if (go_to(folder_.parent_path())) {
    if (const auto entry = std::ranges::find(entries_, left, &FolderEntry::name);
        entry != entries_.end()) {
      selected_ = static_cast<int>(entry - entries_.begin());
    }
  }
}

void FileChoice::choose_filter(int number) {
  const std::vector<std::string>& extensions = request_.filters[number].extensions;
  if (saving() && !extensions.empty() && request_.filters[filter_].lists(name_)) {
    name_ = fs::path(name_).replace_extension(extensions.front());
  }
  filter_ = number;
  go_to(folder_);
}

void FileChoice::show_hidden(bool shown) {
  shows_hidden_ = shown;
  go_to(folder_);
}

void FileChoice::make_folder(std::string_view name) {
  const fs::path folder = folder_ / trimmed(name);
  std::error_code error;
  fs::create_directory(folder, error);
  if (error) {
    fail(fmt::format("cannot make the folder {}: {}", abbreviated(folder), error.message()));
  } else {
    go_to(folder);
  }
}

void FileChoice::type(std::string name) {
  name_ = std::move(name);
  selected_.reset();
  fail("");
}

void FileChoice::fail(std::string error) {
  error_ = std::move(error);
  to_replace_.reset();
}

void FileChoice::complete() {
  const fs::path typed = folder_ / expanded(name_);
  const std::string start = typed.filename();
  std::optional<std::string> common;
  std::error_code unreadable;
  for (const FolderEntry& entry : entries_of(typed.parent_path(), unreadable)) {
    if (passes(entry, shows_hidden_ || start.starts_with('.')) && entry.name.starts_with(start)) {
      const std::string whole = entry.name + (entry.folder ? "/" : "");
      std::size_t length = std::ranges::mismatch(whole, common.value_or(whole)).in1 - whole.begin();
      while (length > start.size() && (whole[length] & 0xC0) == 0x80) {
        --length;  // to the start of a UTF-8 sequence
      }
      common = whole.substr(0, length);
    }
  }
  if (common) {
    type(name_ + common->substr(start.size()));
  }
}

void FileChoice::select(int number) {
  const FolderEntry& entry = entries_[number];
  type(!entry.folder ? entry.name : saving() ? name_ : "");
  selected_ = number;
}

void FileChoice::step(int rows) {
  if (!entries_.empty()) {
    const int last = static_cast<int>(entries_.size()) - 1;
    select(std::clamp(selected_.value_or(rows > 0 ? -1 : last + 1) + rows, 0, last));
  }
}

std::optional<fs::path> FileChoice::accept() {
  if (selected_) {
    const fs::path path = folder_ / entries_[*selected_].name;
    if (!entries_[*selected_].folder) {
      return checked(path);
    }
    go_to(path);
    return std::nullopt;
  }
  if (trimmed(name_).empty()) {
    fail("choose a file, or type its name");
    return std::nullopt;
  }
  const fs::path typed = folder_ / expanded(trimmed(name_));
  if (!is_folder(typed) && typed.has_filename()) {
    return checked(with_extension(tidied(typed)));
  }
  if (go_to(typed)) {
    type(saving() ? fs::path(request_.name).filename() : "");
  }
  return std::nullopt;
}

fs::path FileChoice::with_extension(fs::path file) const {
  const std::vector<std::string>& extensions = request_.filters[filter_].extensions;
  const bool has_one = std::ranges::any_of(
      request_.filters, [&](const FileFilter& filter) { return filter.lists(file); });
  if (saving() && !has_one && !extensions.empty()) {
    file += extensions.front();
  }
  return file;
}

std::optional<fs::path> FileChoice::checked(const fs::path& file) {
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    fail(fmt::format("{} is not a plain file", abbreviated(file)));
  } else if (!saving() && !fs::exists(status)) {
    fail(fmt::format("cannot open {}: {}", abbreviated(file), error.message()));
  } else if (!is_folder(file.parent_path())) {
    fail(fmt::format("there is no folder {}", abbreviated(file.parent_path())));
  } else if (saving() && fs::exists(status)) {
    to_replace_ = file;
  } else {
    return file;
  }
  return std::nullopt;
}

}  // namespace rally
