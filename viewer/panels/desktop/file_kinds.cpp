#include "viewer/panels/desktop/file_kinds.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include "host/files/input.hpp"
#include "host/files/user_folders.hpp"
#include "host/recording/mcap_format.hpp"
#include "twin/lab/jobs/job_header.hpp"

namespace rally {
namespace {

namespace fs = std::filesystem;

constexpr std::array all_kinds{FileKind::recording, FileKind::board, FileKind::tuning,
                               FileKind::results};

std::optional<FileKind> kind_by_content(const std::string& file) {
  std::string start(job_file_start.size(), '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  if (start.starts_with(std::string(mcap::magic.begin(), mcap::magic.end()))) {
    return FileKind::recording;
  }
  return start == job_file_start ? std::optional(FileKind::results) : std::nullopt;
}

// Their names tell when they were begun.
std::vector<std::string> default_recordings() {
  std::vector<std::string> files;
  std::error_code none;
  for (fs::directory_iterator next(default_recordings_folder(), none), end; next != end;
       next.increment(none)) {
    if (kind_by_name(next->path()) == FileKind::recording) {
      files.push_back(next->path());
    }
  }
  std::ranges::sort(files, std::greater<>());
  return files;
}

}  // namespace

FileFilter filter_for(FileKind kind) {
  const std::array<FileFilter, all_kinds.size()> filters{
      {{"Recordings (MCAP)", {".mcap"}},
       {"Boards (JSON, TMX)", {".json", ".tmx"}},
       {"Tuning (TOML)", {".toml"}},
       {"Tournaments (JSON lines)", {".jsonl"}}}};
  return filters[static_cast<std::size_t>(kind)];
}

std::vector<FileFilter> filters_for_any() {
  std::vector<FileFilter> filters{{"All that opens here"}};
  for (const FileKind kind : all_kinds) {
    filters.push_back(filter_for(kind));
    std::ranges::copy(filters.back().extensions, std::back_inserter(filters.front().extensions));
  }
  return filters;
}

std::optional<FileKind> kind_by_name(const std::string& file) {
  const auto* kind = std::ranges::find_if(
      all_kinds, [&](FileKind candidate) { return filter_for(candidate).lists(file); });
  return kind != all_kinds.end() ? std::optional(*kind) : std::nullopt;
}

FileKind kind_of_file(const std::string& file) {
  if (std::error_code error; !fs::is_regular_file(file, error)) {
    refuse("cannot open {}: {}", file, error ? error.message() : "it is a folder or a device");
  }
  const auto known = kind_by_content(file);
  const auto kind = known ? known : kind_by_name(file);
  if (!kind) {
    refuse(
        "cannot open {}: it is no recording (.mcap), board (.json, .tmx), tuning file (.toml) or "
        "tournament (.jsonl)",
        file);
  }
  return *kind;
}

std::vector<std::string> recent_files(const std::vector<std::string>& used, std::size_t most) {
  std::vector<std::string> files;
  for (const std::vector<std::string>& source : {used, default_recordings()}) {
    for (const std::string& file : source) {
      std::error_code missing;
      if (files.size() < most && std::ranges::count(files, file) == 0 &&
          fs::is_regular_file(file, missing)) {
        files.push_back(file);
      }
    }
  }
  return files;
}

}  // namespace rally
