#include "tests/end_to_end/process.hpp"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <thread>

namespace rally {
namespace {

using namespace std::chrono_literals;

bool holds_within(std::chrono::seconds patience, const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) {
      return false;
    }
    std::this_thread::sleep_for(10ms);
  }
  return true;
}

std::string content_of(const Descriptor& file) {
  std::string content;
  std::array<char, 65'536> block{};
  for (;;) {
    const ssize_t size = ::pread(file.number(), block.data(), block.size(), content.size());
    if (size <= 0) {
      return content;
    }
    content.append(block.data(), size);
  }
}

[[noreturn]] void become(Words& command, const Desktop& desktop) {
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  ::unsetenv("DISPLAY");
  if (!desktop.display.empty()) {
    ::setenv("DISPLAY", desktop.display.c_str(), 1);
  }
  std::vector<char*> arguments;
  for (std::string& word : command) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);
  if (::chdir(desktop.folder.c_str()) == 0) {
    ::execvp(arguments.front(), arguments.data());
  }
  std::perror(arguments.front());
  ::_exit(127);
}

}  // namespace

void wait_until(const std::string& what, const std::function<bool()>& condition) {
  if (!holds_within(60s, condition)) {
    throw std::runtime_error("waited in vain until " + what);
  }
}

void PrintTo(const Ending& ending, std::ostream* stream) {
  *stream << "exit status " << ending.status << "\nstandard output:\n"
          << ending.out << "standard error:\n"
          << ending.err;
}

// Its output goes to files in memory, which unlike pipes never fill up and hold it.
Process::Process(Words command, const Desktop& desktop)
    : name_(command.front()),
      out_(::memfd_create("out", MFD_CLOEXEC)),
      err_(::memfd_create("err", MFD_CLOEXEC)) {
  id_ = out_.is_open() && err_.is_open() ? ::fork() : -1;
  if (id_ < 0) {
    throw std::runtime_error("cannot start " + name_);
  }
  if (id_ == 0) {
    ::dup2(out_.number(), STDOUT_FILENO);
    ::dup2(err_.number(), STDERR_FILENO);
    become(command, desktop);
  }
}

// Asked first, so that it can remove its sockets and links.
Process::~Process() {
  signal(SIGTERM);
  signal(SIGCONT);
  if (!holds_within(10s, [this] { return ended(); })) {
    signal(SIGKILL);
    ::waitpid(id_, nullptr, 0);
  }
}

std::string Process::out() const {
  return content_of(out_);
}

std::string Process::err() const {
  return content_of(err_);
}

void Process::wait_until(const std::string& what, const std::function<bool()>& condition) {
  rally::wait_until(what, [&] {
    if (ended()) {
      throw std::runtime_error(name_ + " ended before " + what + ": " + err());
    }
    return condition();
  });
}

void Process::signal(int number) {
  if (!ended()) {
    ::kill(id_, number);
  }
}

Ending Process::finish() {
  rally::wait_until(name_ + " ends", [this] { return ended(); });
  return {status_.value_or(-1), out(), err()};
}

Ending Process::stop(int signal_number) {
  signal(signal_number);
  return finish();
}

bool Process::ended() {
  if (int status = 0; !status_ && ::waitpid(id_, &status, WNOHANG) == id_) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return status_.has_value();
}

std::string output_of(const Words& command, const Desktop& desktop) {
  const Ending ending = Process(command, desktop).finish();
  if (ending.status != 0) {
    throw std::runtime_error(command.front() + " failed: " + ending.err);
  }
  return ending.out;
}

}  // namespace rally
