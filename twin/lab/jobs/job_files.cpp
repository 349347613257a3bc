#include "twin/lab/jobs/job_files.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <utility>

#include "host/files/input.hpp"
#include "host/telemetry/listing.hpp"

namespace rally {
namespace {

constexpr std::size_t max_line_bytes = 64 << 20;
constexpr std::size_t most_listed = 12;

class WholeLines {
 public:
  explicit WholeLines(const std::string& file) {
    if (std::error_code error; !std::filesystem::is_regular_file(file, error)) {
      refuse("cannot read it: {}", error ? error.message() : "it is a folder or a device");
    }
    if (stream_.open(file, std::ios::in | std::ios::binary) == nullptr) {
      refuse("cannot read it: {}", std::strerror(errno));
    }
  }

  void seek(std::int64_t bytes) { stream_.pubseekpos(bytes); }

  // False at the end, and for a last line that lacks its end: that is still being written, or cut.
  bool next(std::string& line) {
    line.clear();
    for (int byte = stream_.sbumpc(); byte != '\n'; byte = stream_.sbumpc()) {
      if (byte == std::filebuf::traits_type::eof()) {
        return false;
      }
      if (line.size() == max_line_bytes) {
        refuse("a line is longer than the limit of {} MiB", max_line_bytes >> 20);
      }
      line.push_back(static_cast<char>(byte));
    }
    return true;
  }

 private:
  std::filebuf stream_;
};

}  // namespace

JobFiles::JobFiles(const std::vector<std::string>& files, const JobKind& kind) {
  for (const std::string& file : files) {
    within(file, [&] { add(file, kind); });
  }
  seen_.resize(header_.items);
}

void JobFiles::add(const std::string& file, const JobKind& kind) {
  std::string line;
  const bool whole = WholeLines(file).next(line);
  if (!whole && (line.empty() || line.starts_with(job_file_start))) {
    refuse("it ends before its first line does; run its {} again", kind.name);
  }
  const JobHeader header = parse_header(line, kind);
  const auto [number, count] = header.shard;
  if (parts_.empty()) {
    header_ = header;
    part_of_shard_.assign(count + 1, -1);
  } else if (const std::string why = difference_between(header_, header); !why.empty()) {
    refuse("mismatched: it is not of the same {} as {}, for {}; name the files of one only",
           kind.name, parts_.front().file, why);
  } else if (count != header_.shard.count) {
    refuse("mismatched: it is shard {}/{}, and {} is {}/{}; name the files of one split only",
           number, count, parts_.front().file, header_.shard.number, header_.shard.count);
  }
  if (part_of_shard_[number] >= 0) {
    refuse("doubled: it is shard {}/{}, and so is {}; name each shard once", number, count,
           parts_[part_of_shard_[number]].file);
  }
  part_of_shard_[number] = static_cast<int>(parts_.size());
  parts_.push_back({file, number, line, std::ssize(line) + 1});
}

int JobFiles::read_on(const LineTaker& take) {
  int lines = 0;
  for (Part& part : parts_) {
    lines -= part.items;
    within(part.file, [&] { read_on(part, take); });
    lines += part.items;
  }
  return lines;
}

void JobFiles::read_on(Part& part, const LineTaker& take) {
  WholeLines lines(part.file);
  std::string line;
  std::error_code gone;
  if (!lines.next(line) || line != part.first_line ||
      std::cmp_less(std::filesystem::file_size(part.file, gone), part.read_bytes)) {
    refuse("it has been replaced since it was opened; open it again");
  }
  lines.seek(part.read_bytes);
  while (lines.next(line)) {
    try {
      count(part, take(line));
    } catch (const std::invalid_argument& error) {
      refuse("line {}: {}", part.items + 2, error.what());
    }
    part.read_bytes += std::ssize(line) + 1;
  }
}

void JobFiles::count(Part& part, int item) {
  const std::string_view word = header_.kind.item;
  if (item < 0 || item >= header_.items || header_.shard_of(item) != part.shard) {
    refuse("mismatched: {} {} is no part of shard {}/{}; remove the line", word, item + 1,
           part.shard, header_.shard.count);
  }
  if (seen_[item]) {
    refuse("doubled: {} {} is there twice; remove the line", word, item + 1);
  }
  seen_[item] = true;
  ++part.items;
}

std::string JobFiles::gaps() const {
  std::vector<std::string> absent;
  std::vector<std::string> unfinished;
  for (int shard = 1; shard <= header_.shard.count; ++shard) {
    const int due = header_.items_in(shard);
    if (part_of_shard_[shard] < 0) {
      absent.push_back(fmt::format("{}/{}", shard, header_.shard.count));
    } else if (const Part& part = parts_[part_of_shard_[shard]]; part.items < due) {
      unfinished.push_back(
          fmt::format("{} has {} of its {} {}", part.file, part.items, due, header_.kind.items));
    }
  }
  std::string words = listed(unfinished, most_listed);
  if (!absent.empty()) {
    words = fmt::format("no file holds shard {}{}{}", listed(absent, most_listed),
                        words.empty() ? "" : "; ", words);
  }
  return words;
}

}  // namespace rally
