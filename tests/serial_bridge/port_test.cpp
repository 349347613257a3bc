#include "serial_bridge/port.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/time.h>
#include <termios.h>

#include <csignal>
#include <numeric>
#include <optional>
#include <thread>

#include "../support/refusal.hpp"
#include "../support/scratch_folder.hpp"
#include "serial_bridge/pseudo_terminal.hpp"
#include "tests/serial_bridge/serial_shim.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
namespace fs = std::filesystem;

constexpr BoardTime patience = 20s;

Bytes receive_at_least(Link& link, std::size_t count) {
  Bytes received;
  while (received.size() < count && link.receive(received, patience) < patience) {
  }
  return received;
}

Bytes read_at_least(PseudoTerminal& board, std::size_t count) {
  Bytes received;
  for (auto waited = 0ms; received.size() < count && waited < patience; ++waited) {
    std::this_thread::sleep_for(1ms);
    board.read(received);
  }
  return received;
}

class Cable : public testing::Test {
 protected:
  ScratchFolder folder;
  const std::string link = folder.path("link");
  std::optional<PseudoTerminal> board{link};
};

// Each test runs on the plain descriptor, and through libserialport.
class EitherPort : public Cable, public testing::WithParamInterface<bool> {
 protected:
  EitherPort() {
    if (GetParam()) {
      shim.emplace();
    }
  }

  std::optional<SerialShim> shim;
};

INSTANTIATE_TEST_SUITE_P(Through, EitherPort, testing::Bool(),
                         [](const auto& run) { return run.param ? "Library" : "Descriptor"; });

TEST_P(EitherPort, CarriesEveryByteForOneClientAfterAnother) {
  Bytes all(256);
  std::iota(all.begin(), all.end(), 0);
  for (int client = 0; client < 3; ++client) {
    const auto port = open_port(link);
    EXPECT_EQ(board->write(all), all.size());
    EXPECT_EQ(receive_at_least(*port, all.size()), all);
    port->send(all);
    EXPECT_EQ(read_at_least(*board, all.size()), all);
  }
  EXPECT_EQ(shim && shim->modem_line_calls > 0, GetParam());
}

TEST_P(EitherPort, NeverBlocksAndDiscardsStaleInput) {
  const Bytes flood(4 << 20, 0xEE);
  EXPECT_LT(board->write(flood), flood.size());
  const auto port = open_port(link);
  port->send(flood);
  board->write(Bytes{1});
  EXPECT_EQ(receive_at_least(*port, 1), Bytes{1});
}

TEST_P(EitherPort, WaitsUntilTheDeadline) {
  const auto port = open_port(link);
  Bytes received;
  EXPECT_GE(port->receive(received, 30ms), 30ms);
  EXPECT_LT(port->receive(received, 0ms), patience);
  EXPECT_TRUE(received.empty());
}

TEST_P(EitherPort, ReturnsEarlyOnASignal) {
  const auto port = open_port(link);
  const auto usual_handler = std::signal(SIGALRM, [](int) {});
  constexpr itimerval repeating{{0, 10'000}, {0, 10'000}};
  constexpr itimerval stopped{};
  ::setitimer(ITIMER_REAL, &repeating, nullptr);
  Bytes received;
  EXPECT_LT(port->receive(received, BoardTime::max()), patience);
  ::setitimer(ITIMER_REAL, &stopped, nullptr);
  std::signal(SIGALRM, usual_handler);
}

TEST_P(EitherPort, NoticesThatTheDeviceIsGone) {
  const auto port = open_port(link);
  board.reset();
  port->send(Bytes{1});
  EXPECT_THAT([&] { receive_at_least(*port, 1); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr(link + " is gone")));
}

TEST_P(EitherPort, RefusesASecondClient) {
  const auto port = open_port(link);
  EXPECT_THAT(refusal_of([&] { open_port(link); }), HasSubstr("busy"));
}

TEST_P(EitherPort, ExplainsAMissingPermission) {
  const std::string device = fs::canonical(link);
  fs::permissions(device, fs::perms::none);
  // Root may open anything.
  const uid_t user = ::geteuid();
  constexpr uid_t nobody = 65534;
  if (user == 0 && ::seteuid(nobody) != 0) {
    GTEST_SKIP() << "there is no other user to become";
  }
  EXPECT_THAT(refusal_of([&] { open_port(device); }), HasSubstr("no permission"));
  EXPECT_EQ(::seteuid(user), 0);
}

TEST_F(Cable, SetsTheBaudRateOfADevice) {
  const SerialShim shim;
  EXPECT_THAT(refusal_of([&] { open_port(link, -1); }), HasSubstr("-1 baud"));
  const auto port = open_port(link, 57600);
  const Descriptor terminal(::open(link.c_str(), O_RDONLY | O_NOCTTY));
  termios settings{};
  ASSERT_EQ(::tcgetattr(terminal.number(), &settings), 0);
  EXPECT_EQ(::cfgetospeed(&settings), static_cast<speed_t>(B57600));
}

TEST_F(Cable, ListsDevicesByName) {
  fs::create_directory(folder.path("tty"));
  const SerialShim shim(folder.path("tty"));
  EXPECT_TRUE(list_ports().empty());
  folder.write("tty/ttyTEST1", "");
  folder.write("tty/ttyTEST0", "");
  EXPECT_THAT(list_ports(), testing::ElementsAre(testing::FieldsAre("/dev/ttyTEST0", "ttyTEST0"),
                                                 testing::FieldsAre("/dev/ttyTEST1", "ttyTEST1")));
}

TEST_F(Cable, RefusesWhatIsNoPort) {
  EXPECT_THAT(refusal_of([&] { open_port(folder.path("none")); }),
              HasSubstr("none: there is no such port"));
  EXPECT_THAT(refusal_of([&] { open_port(folder.write("file", "")); }),
              HasSubstr("not a serial port"));
}

TEST_F(Cable, LinkNeverReplacesWhatIsInUse) {
  EXPECT_THAT(refusal_of([&] { PseudoTerminal{link}; }), HasSubstr("already serves"));
  EXPECT_THAT(refusal_of([&] { PseudoTerminal{folder.write("notes", "mine")}; }),
              HasSubstr("a file is already there"));
  EXPECT_EQ(folder.read("notes"), "mine");
  fs::create_symlink("elsewhere", folder.path("own"));
  EXPECT_THAT(refusal_of([&] { PseudoTerminal{folder.path("own")}; }), HasSubstr("already there"));
  EXPECT_THAT(refusal_of([&] { PseudoTerminal{folder.path("no/link")}; }), HasSubstr("No such"));
}

TEST_F(Cable, LinkReplacesAStaleOne) {
  const std::string ended = folder.path("ended");
  fs::create_symlink("/dev/pts/99999999", ended);
  const std::string outlived = folder.path("outlived");
  fs::create_symlink(fs::read_symlink(link), outlived);
  constexpr std::array<timespec, 2> long_ago{};
  ASSERT_EQ(::utimensat(AT_FDCWD, outlived.c_str(), long_ago.data(), AT_SYMLINK_NOFOLLOW), 0);

  for (const std::string& stale : {ended, outlived}) {
    PseudoTerminal fresh(stale);
    open_port(stale)->send(Bytes{7});
    EXPECT_EQ(read_at_least(fresh, 1), Bytes{7});
  }
}

TEST_F(Cable, RemovesOnlyItsOwnLink) {
  board.reset();
  EXPECT_FALSE(fs::is_symlink(link));
  board.emplace(link);
  fs::rename(folder.write("notes", "mine"), link);
  board.reset();
  EXPECT_EQ(folder.read("link"), "mine");
}

}  // namespace
}  // namespace rally
