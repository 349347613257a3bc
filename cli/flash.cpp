#include <fmt/core.h>
#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/interrupt.hpp"
#include "cli/json_output.hpp"
#include "cli/status_line.hpp"
#include "host/files/data_folder.hpp"
#include "host/files/input.hpp"
#include "host/telemetry/names.hpp"
#include "serial_bridge/port.hpp"
#include "serial_bridge/update/flasher.hpp"
#include "serial_bridge/version_text.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

TileImage chosen_image(const std::string& name) {
  const std::string file = name.empty() ? (firmware_folder() / "tile.bin").string() : name;
  return within(file, [&file] { return TileImage(read_bytes(file)); });
}

const char* words_for(Flasher::Step step) {
  switch (step) {
    case Flasher::Step::finding:
      return "Finding the tiles";
    case Flasher::Step::preparing:
      return "Preparing the tiles";
    case Flasher::Step::sending:
      return "Sending the image";
    default:
      return "Verified; the tiles install it and restart";
  }
}

// Without a terminal each step is a line, and so is each tenth of the image.
void update_tiles(Flasher& flasher, Link& link, bool shows_progress) {
  StatusLine status(shows_progress);
  const bool in_lines = shows_progress && isatty(STDERR_FILENO) == 0;
  std::pair<Flasher::Step, int> told{};
  while (flasher.step() != Flasher::Step::done && !interrupted()) {
    status.update(words_for(flasher.step()), flasher.share_sent());
    const std::pair now{flasher.step(), static_cast<int>(flasher.share_sent() * 10)};
    if (std::exchange(told, now) != now && in_lines) {
      fmt::print(stderr, "{:3} % {}\n", now.second * 10, words_for(now.first));
    }
    flasher.run(link, flasher.now() + 200ms);
  }
}

void print_table(const Flasher& flasher, const std::optional<TileImage>& image) {
  fmt::print("{:<16} Firmware\n", "Tile");
  for (const FlashedTile& tile : flasher.tiles()) {
    fmt::print(
        "{:<16} {}{}\n",
        fmt::format("{},{}{}", int{tile.at.x}, int{tile.at.y}, tile.parking ? " (parking)" : ""),
        version_text(tile.status.running),
        tile.updated() ? ", was " + version_text(tile.before.value_or(FirmwareVersion{})) : "");
  }
  const auto updated =
      static_cast<int>(std::ranges::count_if(flasher.tiles(), &FlashedTile::updated));
  if (image && updated == 0) {
    fmt::print("All tiles have this image already.\n");
  } else if (image) {
    fmt::print("Updated {} in {}.\n", counted(updated, "tile"), clock_text(flasher.now()));
  }
}

}  // namespace

int run_flash(const FlashOptions& options) {
  const auto image = options.list ? std::nullopt : std::optional(chosen_image(options.image));
  const auto link = keep_port_open(options.port.path, options.port.baud);
  Flasher flasher(image, std::chrono::seconds(options.port.patience_s));
  catch_interrupts();
  update_tiles(flasher, *link, !options.list);
  if (flasher.step() != Flasher::Step::done) {
    throw std::runtime_error(
        options.list ? "interrupted"
                     : "interrupted; every tile has a whole firmware, and running this again goes "
                       "on from here");
  }
  if (options.json) {
    fmt::print("{}\n", flash_json(flasher, image));
  } else {
    print_table(flasher, image);
  }
  return exit_done;
}

}  // namespace rally
