#include "twin/lab/jobs/job_header.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "firmware/rules/random.hpp"
#include "host/files/input.hpp"

namespace rally {
namespace {

using Json = nlohmann::ordered_json;

constexpr int job_file_version = 1;

// Writing JSON recurses, so its depth is bounded as it is read.
Json parsed(std::string_view text) {
  const auto check_depth = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
    if (depth > static_cast<int>(max_nesting)) {
      refuse("its first line is nested deeper than the limit of {}", max_nesting);
    }
    return true;
  };
  return Json::parse(text, check_depth, false);
}

int count_in(const Json& value, int most) {
  if (!value.is_number_integer() || value < 1 || value > most) {
    refuse("its first line is damaged: {} is not from 1 to {}", excerpt(value.dump()), most);
  }
  return value;
}

JobHeader read_header(const Json& json, const JobKind& kind) {
  if (json.at("version") != job_file_version) {
    refuse("the file is of version {}, and this rallytwin reads {}; use the one that wrote it",
           excerpt(json.at("version").dump()), job_file_version);
  }
  const int shards = count_in(json.at("shard").at(1), max_shards);
  JobHeader header{kind,
                   json.at("plan").dump(),
                   json.at("build"),
                   count_in(json.at("items"), max_job_items),
                   count_in(json.at("group"), max_job_items),
                   {count_in(json.at("shard").at(0), shards), shards}};
  if (json.at("id") != header.id()) {
    refuse("its first line has been changed since it was written; run it again to a new file");
  }
  return header;
}

}  // namespace

int JobHeader::items_in(int shard_number) const {
  const std::int64_t turn = std::int64_t{group} * shard.count;
  const std::int64_t rest = items % turn - std::int64_t{group} * (shard_number - 1);
  return static_cast<int>(items / turn * group + std::clamp<std::int64_t>(rest, 0, group));
}

std::string JobHeader::id() const {
  std::uint64_t hash = scramble(scramble(items) + group);
  for (const unsigned char byte : plan) {
    hash = scramble(hash + byte);
  }
  return fmt::format("{:016x}", hash);
}

std::string JobHeader::csv_label() const {
  const std::string part = shard.count > 1 ? fmt::format(" {}/{}", shard.number, shard.count) : "";
  return fmt::format("{} {}{}", kind.name, id(), part);
}

std::string header_line(const JobHeader& header) {
  return Json{{"rallytwin", header.kind.name},
              {"version", job_file_version},
              {"id", header.id()},
              {"shard", {header.shard.number, header.shard.count}},
              {"build", header.build},
              {"items", header.items},
              {"group", header.group},
              {"plan", Json::parse(header.plan)}}
      .dump();
}

JobHeader parse_header(std::string_view line, const JobKind& kind) {
  const Json json = parsed(line);
  if (!json.is_object() || !json.contains("rallytwin") || json["rallytwin"] != kind.name) {
    refuse("it does not hold the results of a {0}, as 'rallytwin {0} --out' writes them",
           kind.name);
  }
  try {
    return read_header(json, kind);
  } catch (const Json::exception& error) {
    refuse("its first line is damaged ({})", error.what());
  }
}

std::string difference_between(const JobHeader& one, const JobHeader& other) {
  if (one.plan != other.plan) {
    const Json plan = Json::parse(one.plan);
    const Json other_plan = Json::parse(other.plan);
    for (const auto& entry : plan.items()) {
      if (!other_plan.contains(entry.key()) || other_plan[entry.key()] != entry.value()) {
        return fmt::format("they differ in {}", excerpt(entry.key()));
      }
    }
  }
  if (one.id() != other.id()) {
    return "their plans differ";
  }
  return one.build == other.build ? "" : "they come from builds of rallytwin whose results differ";
}

}  // namespace rally
