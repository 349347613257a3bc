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
}

bool interrupted() {
  return signalled;
}

}  // namespace rally
