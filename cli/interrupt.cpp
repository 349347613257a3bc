#include "cli/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace rally {
namespace {

std::atomic<bool> signalled = false;

}  // namespace

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { signalled = true; };
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    sigaction(number, &action, nullptr);
  }
  // A limit on the size of files is to end a recording as a full disk does, and not the match.
  std::signal(SIGXFSZ, SIG_IGN);
}

bool interrupted() {
  return signalled;
}

}  // namespace rally
