#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>

#include <map>
#include <thread>

#include "../support/scratch_folder.hpp"
#include "serial_bridge/port.hpp"
#include "serial_bridge/pseudo_terminal.hpp"
#include "tests/serial_bridge/serial_shim.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
namespace fs = std::filesystem;

Bytes note(LineNote what) {
  const SerialFrame frame = line_note_frame(what);
  return {frame.view().begin(), frame.view().end()};
}

const Bytes gone = note({LineStatus::unplugged, true});
const Bytes back = note({LineStatus::catching_up});

std::ptrdiff_t open_descriptors() {
  return std::distance(fs::directory_iterator("/proc/self/fd"), {});
}

// Pseudo-terminals as adapters, in folders that are laid out as Linux lays out its own.
class Replugging : public testing::TestWithParam<bool> {
 protected:
  Replugging() {
    fs::create_directories(folders.descriptions);
    fs::create_directories(folders.devices);
    if (GetParam()) {
      shim.emplace();
    }
  }

  std::string device(const std::string& name) const { return folders.devices / name; }

  PseudoTerminal& plug(const std::string& name, const std::string& place,
                       const std::string& serial_number, const std::string& interface = "00") {
    const std::string adapter = "bus/" + place + "/";
    const std::string port = adapter + place + ":" + interface + "/";
    fs::create_directories(folder.path(port + name));
    folder.write(adapter + "idVendor", "0403\n");
    folder.write(adapter + "idProduct", "6001\n");
    folder.write(adapter + "serial", serial_number);
    folder.write(port + "bInterfaceNumber", interface);
    fs::create_directory(folders.descriptions / name);
    fs::create_symlink(folder.path(port + name), folders.descriptions / name / "device");
    return adapters.try_emplace(name, device(name)).first->second;
  }

  void unplug(const std::string& name) {
    adapters.erase(name);
    fs::remove_all(folders.descriptions / name);
  }

  void open(const std::string& path) { link = keep_port_open(path, default_baud, folders, 1ms); }

  Bytes next_bytes(BoardTime longest_wait = 20s) {
    Bytes received;
    for (const BoardTime limit = listen(received, {}) + longest_wait;
         received.empty() && now < limit;) {
      listen(received, limit);
    }
    return received;
  }

  BoardTime listen(Bytes& received, BoardTime deadline) {
    const BoardTime before = std::exchange(now, link->receive(received, deadline));
    EXPECT_GE(now, before) << "its time must run on";
    return now;
  }

  void expect_to_talk_with(PseudoTerminal& board) {
    board.write(Bytes{1});
    EXPECT_EQ(next_bytes(), Bytes{1});
    link->send(Bytes{2});
    Bytes heard;
    for (auto waited = 0ms; heard.empty() && waited < 20s; ++waited) {
      board.read(heard);
      std::this_thread::sleep_for(heard.empty() ? 1ms : 0ms);
    }
    EXPECT_EQ(heard, Bytes{2});
  }

  void expect_to_stay_away() { EXPECT_EQ(next_bytes(30ms), Bytes{}); }

  ScratchFolder folder;
  const DeviceFolders folders{folder.path("tty"), folder.path("dev")};
  std::optional<SerialShim> shim;
  std::map<std::string, PseudoTerminal> adapters;
  std::unique_ptr<Link> link;
  BoardTime now{};
};

INSTANTIATE_TEST_SUITE_P(Through, Replugging, testing::Bool(),
                         [](const auto& run) { return run.param ? "Library" : "Descriptor"; });

TEST_P(Replugging, TwoHundredTimesLeaksNoDescriptor) {
  const std::ptrdiff_t at_first = open_descriptors();
  std::optional<PseudoTerminal> board(folder.path("link"));
  open(folder.path("link"));
  const std::ptrdiff_t plugged = open_descriptors();
  for (int time = 0; time < 200 && !HasFailure(); ++time) {
    board.reset();
    EXPECT_EQ(next_bytes(), gone);
    EXPECT_THAT(link->trouble(), HasSubstr("is gone"));
    EXPECT_EQ(open_descriptors(), at_first);
    link->send(Bytes{9});
    board.emplace(folder.path("link"));
    EXPECT_EQ(next_bytes(), back);
    EXPECT_EQ(link->trouble(), "");
    expect_to_talk_with(*board);
    EXPECT_EQ(open_descriptors(), plugged);
  }
  EXPECT_EQ(shim && shim->modem_line_calls >= 200, GetParam());
}

TEST_P(Replugging, FindsItsAdapterUnderANewNameAndNoOtherUnderTheOld) {
  plug("ttyUSB0", "1-1", "OURS");
  open(device("ttyUSB0"));
  unplug("ttyUSB0");
  EXPECT_EQ(next_bytes(), gone);
  plug("ttyUSB0", "1-1", "THEIRS");
  plug("ttyUSB1", "1-2", "OURS", "01");
  expect_to_stay_away();
  PseudoTerminal& board = plug("ttyUSB2", "1-2", "OURS");
  EXPECT_EQ(next_bytes(), back);
  EXPECT_EQ(link->name(), device("ttyUSB2"));
  expect_to_talk_with(board);
}

TEST_P(Replugging, KnowsAnAdapterWithoutANumberOfItsOwnByItsPlace) {
  for (const char* number : {"", "0001"}) {
    plug("ttyUSB0", "1-1", number);
    plug("ttyUSB1", "1-2", number);
    open(device("ttyUSB0"));
    now = {};
    unplug("ttyUSB0");
    EXPECT_EQ(next_bytes(), gone);
    expect_to_stay_away();
    PseudoTerminal& board = plug("ttyUSB2", "1-1", number);
    EXPECT_EQ(next_bytes(), back);
    expect_to_talk_with(board);
    unplug("ttyUSB1");
    unplug("ttyUSB2");
  }
}

TEST_P(Replugging, SaysThatItsAdapterIsBusyAndWaitsForIt) {
  plug("ttyUSB0", "1-1", "OURS");
  open(device("ttyUSB0"));
  unplug("ttyUSB0");
  EXPECT_EQ(next_bytes(), gone);
  plug("ttyUSB0", "1-1", "OURS");
  auto rival = open_port(device("ttyUSB0"));
  expect_to_stay_away();
  EXPECT_THAT(link->trouble(), HasSubstr("busy"));
  rival.reset();
  EXPECT_EQ(next_bytes(), back);
}

TEST(KeptLink, WaitsWithoutADeadlineOnALineThatIsOlderThanItself) {
  struct OldLine final : Link {
    void send(std::span<const std::uint8_t> /*bytes*/) override {}
    BoardTime receive(Bytes& /*received*/, BoardTime deadline) override {
      EXPECT_GT(deadline, 10min);
      return 5min;
    }
  };
  const auto link = keep_connected(std::make_unique<OldLine>(), {});
  Bytes received;
  link->receive(received, BoardTime::max());
  link->receive(received, BoardTime::max());
}

TEST(PortFinder, NeverTakesALaterTerminalOfTheSameNumber) {
  const ScratchFolder folder;
  const PseudoTerminal terminal(folder.path("link"));
  fs::create_symlink("link", folder.path("chain"));
  EXPECT_EQ(PortFinder(folder.path("chain")).find(), folder.path("chain"));
  EXPECT_EQ(PortFinder(fs::canonical(folder.path("link"))).find(), std::nullopt);
  constexpr std::array<timespec, 2> long_ago{};
  ASSERT_EQ(
      ::utimensat(AT_FDCWD, folder.path("link").c_str(), long_ago.data(), AT_SYMLINK_NOFOLLOW), 0);
  EXPECT_EQ(PortFinder(folder.path("link")).find(), std::nullopt);
  EXPECT_EQ(PortFinder(folder.path("chain")).find(), std::nullopt);
}

}  // namespace
}  // namespace rally
