#include "twin/lab/chip_link.hpp"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include "host/files/data_folder.hpp"
#include "twin/chips/channel/channel.hpp"
#include "twin/chips/channel/messages.hpp"

namespace rally {
namespace {

pid_t start_emulator(int socket) {
  std::string program = emulator_program();
  std::string images = firmware_folder();
  const std::array<char*, 3> arguments{program.data(), images.data(), nullptr};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
  pid_t child = 0;
  const int error =
      posix_spawn(&child, program.c_str(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::system_error(error, std::generic_category(), "cannot start " + program);
  }
  return child;
}

}  // namespace

ChipLink::ChipLink(const TablePlan& plan, const WorldSettings& settings)
    : turn_(std::make_unique<ChipTurn>()), unread_(plan.hosts.size()) {
  std::array<int, 2> sockets{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot reach the emulator");
  }
  channel_ = std::make_unique<MessageChannel>(sockets[0]);
  {
    const MessageChannel closes_the_other_end(sockets[1]);
    emulator_ = start_emulator(sockets[1]);
  }
  channel_->send(ChipSetup{plan, settings});
  turn_->sent.resize(plan.hosts.size());
  for (const TilePlan& tile : plan.tiles) {
    tiles_.push_back(tile.at);
  }
}

ChipLink::~ChipLink() {
  channel_.reset();
  while (waitpid(emulator_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

void ChipLink::write(int host, std::span<const std::uint8_t> bytes) {
  Bytes& sent = turn_->sent.at(host);
  sent.insert(sent.end(), bytes.begin(), bytes.end());
}

void ChipLink::read(int host, Bytes& bytes) {
  Bytes& unread = unread_.at(host);
  bytes.insert(bytes.end(), unread.begin(), unread.end());
  unread.clear();
}

void ChipLink::set_flag(Point field, bool plugged) {
  turn_->flags.push_back({field, plugged});
}

bool ChipLink::inject(const Fault& fault) {
  const auto* tile = std::get_if<fault::RestartTile>(&fault);
  const auto* host = std::get_if<fault::RestartHostInterface>(&fault);
  const bool all = std::holds_alternative<fault::RestartBoard>(fault);
  bool any = false;
  for (int number = 0; number < std::ssize(tiles_); ++number) {
    if (all || (tile != nullptr && tile->tile == tiles_[number])) {
      turn_->restarted_tiles.push_back(number);
      any = true;
    }
  }
  for (int number = 0; number < std::ssize(unread_); ++number) {
    if (all || (host != nullptr && host->number == number)) {
      turn_->restarted_hosts.push_back(number);
      any = true;
    }
  }
  return any;
}

BoardTime ChipLink::receive(Bytes& received, BoardTime deadline) {
  turn_->until_us = deadline.count();
  // An emulator that has ended may still have said why.
  channel_->send(std::exchange(*turn_, {.sent = std::vector<Bytes>(unread_.size())}));
  ChipOutcome outcome;
  if (!channel_->receive(outcome)) {
    throw std::runtime_error(
        "--chips: the emulator has ended; it needs 1 GB of address space for each chip");
  }
  if (!outcome.failure.empty()) {
    throw std::runtime_error("--chips: " + outcome.failure);
  }
  for (std::size_t host = 0; host < unread_.size(); ++host) {
    const Bytes& bytes = outcome.received.at(host);
    unread_[host].insert(unread_[host].end(), bytes.begin(), bytes.end());
  }
  for (const auto& [seat, time_us, pose] : outcome.poses) {
    if (sink_) {
      sink_(seat, BoardTime(time_us), {pose.x_mm, pose.y_mm, pose.heading_rad});
    }
  }
  faults_ = {outcome.contacts, outcome.strays};
  read(0, received);
  return BoardTime(outcome.now_us);
}

}  // namespace rally
