// Runs the registered benchmarks, and prints a table or JSON.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <exception>
#include <map>
#include <nlohmann/json.hpp>

#include "tests/bench/bench.hpp"

namespace rally {
namespace {

using Benchmarks = std::map<std::string, Measurement (*)()>;

Benchmarks& benchmarks() {
  static Benchmarks registered;
  return registered;
}

double speedup(const Measurement& measurement) {
  const double ratio = measurement.peer->theirs / measurement.ours;
  return measurement.more_is_better ? 1 / ratio : ratio;
}

nlohmann::ordered_json as_json(const std::string& name, const Measurement& measurement) {
  nlohmann::ordered_json entry{
      {"name", name}, {"ours", measurement.ours}, {"unit", measurement.unit}};
  if (measurement.peer) {
    entry["peer"] = measurement.peer->name;
    entry["theirs"] = measurement.peer->theirs;
    entry["speedup"] = speedup(measurement);
  }
  return entry;
}

void print_row(const std::string& name, const Measurement& measurement) {
  fmt::print("{:<20} {:>10.2f} {:<16}", name, measurement.ours, measurement.unit);
  if (measurement.peer) {
    fmt::print(" {:>10.2f} {:>7.2f}x  {}", measurement.peer->theirs, speedup(measurement),
               measurement.peer->name);
  }
  fmt::print("\n");
  std::fflush(stdout);
}

void print_table(const Benchmarks& chosen) {
  fmt::print("{:<20} {:>10} {:<16} {:>10} {:>8}  {}\n", "Benchmark", "Ours", "Unit", "Theirs",
             "Speed-up", "Peer");
  for (const auto& [name, measure] : chosen) {
    print_row(name, measure());
  }
}

void print_json(const Benchmarks& chosen) {
  auto entries = nlohmann::ordered_json::array();
  for (const auto& [name, measure] : chosen) {
    entries.push_back(as_json(name, measure()));
  }
  fmt::print("{}\n", entries.dump(2));
}

int run(int argc, char** argv) {
  bool json = false;
  std::string only;
  CLI::App app("Times rallytwin beside its peers.");
  app.add_flag("--json", json, "Print one JSON array in place of the table");
  app.add_option("--only", only, "Run just this benchmark")->check(CLI::IsMember(&benchmarks()));
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }

  const Benchmarks chosen = only.empty() ? benchmarks() : Benchmarks{*benchmarks().find(only)};
  if (json) {
    print_json(chosen);
  } else {
    print_table(chosen);
  }
  return 0;
}

}  // namespace

Benchmark::Benchmark(const char* name, Measurement (*measure)()) {
  benchmarks().emplace(name, measure);
}

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

double cpu_seconds() {
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

}  // namespace rally

int main(int argc, char** argv) {
  ::setenv("ALSOFT_DRIVERS", "null", 1);  // the windows race in silence
  try {
    return rally::run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "rallytwin_bench: %s\n", error.what());
    return 1;
  }
}
