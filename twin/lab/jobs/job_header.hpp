// A job is a number of items that can be worked out anywhere and in any order, such as the matches
// of a tournament. Its file has this header as its first line, and then a JSON line for each item.
#pragma once

#include <string>
#include <string_view>

namespace rally {

inline constexpr int max_job_items = 10'000'000;
inline constexpr int max_shards = 100'000;

inline constexpr std::string_view job_file_start = R"({"rallytwin":)";

// One machine's part of a job.
struct Shard {
  int number = 1;  // from 1
  int count = 1;

  friend bool operator==(const Shard&, const Shard&) = default;
};

struct JobKind {
  std::string_view name;  // of its command
  std::string_view item;  // in words, and as the key of a line's number
  std::string_view items;
};

struct JobHeader {
  JobKind kind;
  std::string plan;   // a JSON object, with all that decides the results
  std::string build;  // a sample of the results, which tells programs apart that would differ
  int items = 0;
  int group = 1;  // so many items in a row stay in one shard
  Shard shard;

  // Items are numbered from 0 here, and from 1 in files.
  [[nodiscard]] int shard_of(int item) const { return item / group % shard.count + 1; }
  [[nodiscard]] int items_in(int shard_number) const;

  // The same in all shards of one job.
  [[nodiscard]] std::string id() const;

  // The first cell of each row of its CSV file, which tells one job and shard from another.
  [[nodiscard]] std::string csv_label() const;

  // As if it had never been split.
  [[nodiscard]] JobHeader whole() const { return {kind, plan, build, items, group}; }
};

// Without a line end.
std::string header_line(const JobHeader& header);

// Throws std::invalid_argument unless it is the header of a job of that kind.
JobHeader parse_header(std::string_view line, const JobKind& kind);

// In words, as in "its seed differs"; empty if they are of one job, whatever their shards.
std::string difference_between(const JobHeader& one, const JobHeader& other);

}  // namespace rally
