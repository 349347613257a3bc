// rallytwin_chips, which `--chips` starts with a socket as its standard input. It is a program of
// its own because Unicorn's licence, the GPL 2, does not go with those of rallytwin's libraries.
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "twin/chips/channel/channel.hpp"
#include "twin/chips/chip_table.hpp"

namespace rally {
namespace {

ChipOutcome play(ChipTable& table, const ChipTurn& turn) {
  for (const int tile : turn.restarted_tiles) {
    table.switch_on(table.tiles.at(tile));
  }
  for (const int host : turn.restarted_hosts) {
    table.switch_on(table.hosts.at(host));
  }
  for (int host = 0; host < std::ssize(turn.sent); ++host) {
    table.write(host, turn.sent[host]);
  }
  for (const auto& [field, plugged] : turn.flags) {
    table.set_flag(field, plugged);
  }
  table.run_until(turn.until_us, 0);
  ChipOutcome outcome{.now_us = table.now_us(),
                      .poses = table.take_poses(),
                      .contacts = table.mishaps().contacts(),
                      .strays = table.mishaps().strays};
  for (int host = 0; host < std::ssize(table.hosts); ++host) {
    table.read(host, outcome.received.emplace_back());
  }
  return outcome;
}

void tell_stack_room(const char* kind, const auto& circuits) {
  const auto least = std::ranges::min_element(circuits, {}, &Circuit::stack_room);
  if (least != circuits.end()) {
    std::fprintf(stderr, "Stack room of the %s: %zu B\n", kind, least->stack_room());
  }
}

void serve(MessageChannel& channel, const char* image_folder) {
  ChipSetup setup;
  if (!channel.receive(setup)) {
    return;
  }
  ChipTable table(setup.plan, setup.settings, load_images(image_folder));
  for (ChipTurn turn; channel.receive(turn);) {
    channel.send(play(table, turn));
  }
  if (std::getenv("RALLYTWIN_STACK_ROOM") != nullptr) {
    tell_stack_room("tiles", table.tiles);
    tell_stack_room("host interfaces", table.hosts);
    tell_stack_room("robots", table.robots);
  }
}

}  // namespace
}  // namespace rally

int main(int argc, char** argv) {
  if (argc != 2) {
    std::fputs("rallytwin_chips is started by 'rallytwin play --chips' and 'serve --chips'\n",
               stderr);
    return 2;
  }
  // Ctrl-C is for rallytwin, which then closes the socket.
  std::signal(SIGINT, SIG_IGN);
  rally::MessageChannel channel(STDIN_FILENO);
  try {
    rally::serve(channel, argv[1]);
    return 0;
  } catch (const std::exception& error) {
    channel.send(rally::ChipOutcome{.failure = error.what()});
    return 1;
  }
}
