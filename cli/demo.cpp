#include <fmt/chrono.h>

#include <ctime>
#include <filesystem>

#include "cli/commands.hpp"
#include "cli/display.hpp"
#include "cli/interrupt.hpp"
#include "host/match/match_start.hpp"

namespace rally {
namespace {

// A name, without extension, under which there is neither a picture nor a recording yet.
std::string unused_name() {
  const std::string stamp =
      fmt::format("rallytwin-{:%Y%m%d-%H%M%S}", fmt::localtime(std::time(nullptr)));
  std::string name = stamp;
  for (int number = 2;
       std::filesystem::exists(name + ".png") || std::filesystem::exists(name + ".mcap");
       ++number) {
    name = fmt::format("{}-{}", stamp, number);
  }
  return std::filesystem::absolute(name).string();
}

}  // namespace

int run_demo() {
  PlayOptions options;
  options.twin.seed = shortened_seed(secret_seed());
  if (has_display()) {
    options.match.loop = true;
    options.run.demo = true;
    return run_play(options);
  }
  const std::string name = unused_name();
  options.run.headless = true;
  options.run.record_file = name + ".mcap";
  fmt::print("There is no display, so the match with seed {} is played without a window.\n",
             options.twin.seed);
  run_play(options);
  fmt::print("The recording is {}\n", options.run.record_file);
  if (has_viewer() && !interrupted()) {
    run_export({{options.run.record_file, "r2.3"}, name + ".png"});
    fmt::print("The picture is {}.png\n", name);
  }
  return exit_done;
}

}  // namespace rally
