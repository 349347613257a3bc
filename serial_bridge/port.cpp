#include "serial_bridge/port.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <libserialport.h>
#include <poll.h>
#include <sys/file.h>
#include <termios.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <stdexcept>

#include "serial_bridge/descriptor.hpp"
#include "serial_bridge/link_clock.hpp"
#include "serial_bridge/terminal_io.hpp"

namespace rally {
namespace {

struct DeviceCloser {
  void operator()(sp_port* device) const {
    sp_close(device);  // does nothing to one that is not open
    sp_free_port(device);
  }
};

std::string advice_on(int error) {
  switch (error) {
    case ENOENT:
    case ENODEV:
    case ENXIO:
      return "there is no such port; check the cable, or see `rallytwin ports`";
    case EACCES:
    case EPERM:
      return "no permission; join the group that owns it (usually dialout) and log in again";
    case EBUSY:
    case EWOULDBLOCK:
      return "it is busy; close the other program that uses it";
    case ENOTTY:
    case EINVAL:
      return "it is not a serial port or pseudo-terminal; see `rallytwin ports`";
    default:
      return std::strerror(error);
  }
}

// libserialport opens and sets up a device, but its own waiting never notices an unplugged one.
// So both kinds of port are polled and read through their descriptor.
class Port final : public Link {
 public:
  Port(std::string path, int baud) : path_(std::move(path)) {
    // libserialport takes no symbolic links.
    std::error_code error;
    const std::filesystem::path target = std::filesystem::canonical(path_, error);
    require(!error, error.value());
    require(std::filesystem::is_character_file(target), ENOTTY);

    sp_port* device = nullptr;
    if (sp_get_port_by_name(target.c_str(), &device) == SP_OK) {
      device_.reset(device);
      open_device(baud);
    } else {
      open_pseudo_terminal(target);
    }
    ::tcflush(descriptor_, TCIFLUSH);
  }

  // A device that is gone shows in `receive`.
  void send(std::span<const std::uint8_t> bytes) override { write_what_fits(descriptor_, bytes); }

  BoardTime receive(Bytes& received, BoardTime deadline) override {
    const std::int64_t wait_us = clock_.until(deadline).count();
    const timespec wait{wait_us / 1'000'000, wait_us % 1'000'000 * 1000};
    pollfd watched{descriptor_, POLLIN, 0};
    if (::ppoll(&watched, 1, &wait, nullptr) > 0) {
      const std::size_t before = received.size();
      const bool alive = read_available(descriptor_, received) && watched.revents == POLLIN;
      // The last bytes are handed over first; the next call finds the device gone.
      if (!alive && received.size() == before) {
        throw std::runtime_error(fmt::format(
            "the port {} is gone; check the cable, or the program that served it", path_));
      }
    }
    return clock_.now();
  }

  [[nodiscard]] std::string name() const override { return path_; }

 private:
  void require(bool done, int error) const {
    if (!done) {
      throw std::invalid_argument(
          fmt::format("cannot open the port {}: {}", path_, advice_on(error)));
    }
  }

  void require(bool done) const { require(done, errno); }

  // Two readers would each get half of the bytes.
  void lock() const { require(::flock(descriptor_, LOCK_EX | LOCK_NB) == 0); }

  void open_device(int baud) {
    sp_port* const device = device_.get();
    require(sp_open(device, SP_MODE_READ_WRITE) == SP_OK);
    require(sp_get_port_handle(device, &descriptor_) == SP_OK);
    require(::fcntl(descriptor_, F_SETFD, FD_CLOEXEC) == 0);
    lock();
    require(sp_set_bits(device, 8) == SP_OK && sp_set_parity(device, SP_PARITY_NONE) == SP_OK &&
            sp_set_stopbits(device, 1) == SP_OK &&
            sp_set_flowcontrol(device, SP_FLOWCONTROL_NONE) == SP_OK);
    if (baud <= 0 || sp_set_baudrate(device, baud) != SP_OK) {
      throw std::invalid_argument(fmt::format(
          "the port {} cannot run at {} baud; the board's rate is {}", path_, baud, default_baud));
    }
  }

  void open_pseudo_terminal(const std::filesystem::path& target) {
    terminal_ = Descriptor(::open(target.c_str(), O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC));
    require(terminal_.is_open());
    descriptor_ = terminal_.number();
    require(::isatty(descriptor_) == 1, ENOTTY);
    lock();
    require(make_raw(descriptor_));
  }

  std::string path_;
  // One of these two owns `descriptor_`.
  std::unique_ptr<sp_port, DeviceCloser> device_;
  Descriptor terminal_;
  int descriptor_ = -1;
  LinkClock clock_;
};

}  // namespace

std::unique_ptr<Link> open_port(const std::string& path, int baud) {
  return std::make_unique<Port>(path, baud);
}

std::unique_ptr<Link> keep_port_open(const std::string& path, int baud,
                                     const DeviceFolders& folders, BoardTime interval) {
  auto port = open_port(path, baud);
  const auto reopen = [finder = PortFinder(path, folders), baud]() -> std::unique_ptr<Link> {
    const auto found = finder.find();
    auto again = found ? open_port(*found, baud) : nullptr;
    // Names may change hands at any moment.
    return again && finder.find() == found ? std::move(again) : nullptr;
  };
  return keep_connected(std::move(port), {reopen, LineStatus::unplugged, interval});
}

std::vector<PortInfo> list_ports() {
  sp_port** devices = nullptr;
  if (sp_list_ports(&devices) != SP_OK) {
    // As in a container without /sys/class/tty.
    if (errno == ENOENT) {
      return {};
    }
    throw std::runtime_error(fmt::format("cannot list the serial ports: {}", std::strerror(errno)));
  }
  const std::unique_ptr<sp_port*, void (*)(sp_port**)> owner(devices, sp_free_port_list);
  std::vector<PortInfo> ports;
  for (; *devices != nullptr; ++devices) {
    const char* description = sp_get_port_description(*devices);
    ports.push_back({sp_get_port_name(*devices), description != nullptr ? description : ""});
  }
  std::sort(ports.begin(), ports.end(),
            [](const PortInfo& a, const PortInfo& b) { return a.name < b.name; });
  return ports;
}

}  // namespace rally
