// Reads the files of a job's shards as one, also while they grow.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "twin/lab/jobs/job_header.hpp"

namespace rally {

// Takes in an item's line, and returns its number from 0. Throws std::invalid_argument if it
// cannot.
using LineTaker = std::function<int(std::string_view line)>;

// Whatever it refuses throws std::invalid_argument, with the file and the line.
class JobFiles {
 public:
  // Refuses shards of different jobs or splits, and any that is there twice.
  JobFiles(const std::vector<std::string>& files, const JobKind& kind);

  // Of the first file.
  [[nodiscard]] const JobHeader& header() const { return header_; }

  // Hands over the whole lines that have come since the last call, and returns how many. Refuses an
  // item that comes twice or in the wrong shard.
  int read_on(const LineTaker& take);

  [[nodiscard]] bool has(int item) const { return seen_[item]; }

  // In words, the shards that are not there or not complete; empty if none.
  [[nodiscard]] std::string gaps() const;

  // Of the first file, up to the end of the last whole line that has been read.
  [[nodiscard]] std::int64_t whole_bytes() const { return parts_.front().read_bytes; }

 private:
  struct Part {
    std::string file;
    int shard = 1;
    std::string first_line;
    std::int64_t read_bytes = 0;
    int items = 0;
  };

  void add(const std::string& file, const JobKind& kind);
  void read_on(Part& part, const LineTaker& take);
  void count(Part& part, int item);

  JobHeader header_;
  std::vector<Part> parts_;
  std::vector<int> part_of_shard_;  // by its number from 1; -1 for none
  std::vector<bool> seen_;
};

}  // namespace rally
