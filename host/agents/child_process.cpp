#include "host/agents/child_process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <sstream>
#include <system_error>
#include <thread>

#include "host/files/data_folder.hpp"
#include "host/files/input.hpp"
#include "serial_bridge/link_clock.hpp"

namespace rally {
namespace {

std::vector<std::string> spelled_out(std::vector<std::string> command) {
  if (command.front() == "example") {
    command.front() = data_folder() / "assets/agents/example.py";
    command.insert(command.begin(), "python3");
  }
  return command;
}

bool is_program(const std::filesystem::path& file) {
  std::error_code missing;
  return is_regular_file(file, missing) && access(file.c_str(), X_OK) == 0;
}

bool is_on_path(const std::string& name) {
  const char* path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "/bin:/usr/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (is_program(std::filesystem::path(folder) / name)) {
      return true;
    }
  }
  return false;
}

// Returns the child's end.
Descriptor open_pipe(Descriptor& ours, bool we_write) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  }
  ours = Descriptor(ends[we_write ? 1 : 0]);
  fcntl(ours.number(), F_SETFL, O_NONBLOCK);
  return Descriptor(ends[we_write ? 0 : 1]);
}

pid_t spawn(std::vector<std::string> command, const std::array<Descriptor, 3>& streams) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < std::ssize(streams); ++stream) {
    posix_spawn_file_actions_adddup2(&actions, streams[stream].number(), stream);
  }
  posix_spawn_file_actions_addclosefrom_np(&actions, std::ssize(streams));
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigaddset(&signals, SIGPIPE);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, arguments.front(), &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::system_error(error, std::generic_category(),
                            "cannot start " + excerpt(command.front()));
  }
  return child;
}

// It is left to be reaped, so that its number stays that of its group.
bool has_ended(pid_t child) {
  siginfo_t state{};
  return waitid(P_PID, child, &state, WEXITED | WNOHANG | WNOWAIT) != 0 || state.si_pid != 0;
}

}  // namespace

std::vector<std::string> command_words(std::string_view text) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (const char letter : text) {
    if (quote == 0 && (letter == ' ' || letter == '\t')) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) {
      words.emplace_back();
    }
    if (quote == 0 ? letter == '\'' || letter == '"' : letter == quote) {
      quote = quote == 0 ? letter : '\0';
    } else {
      words.back() += letter;
    }
  }
  if (quote != 0) {
    refuse("the command {} leaves a quote open", excerpt(text));
  }
  if (words.empty()) {
    refuse("an agent needs a command, such as 'python3 my_agent.py' or 'example'");
  }
  return words;
}

std::string command_text(const std::vector<std::string>& words) {
  std::vector<std::string> quoted;
  for (const std::string& word : words) {
    std::string& text = quoted.emplace_back();
    for (const char letter : word) {
      text += letter == '\'' ? std::string(R"('"'"')") : std::string(1, letter);
    }
    if (word.empty() || word.find_first_of(" \t'\"") != std::string::npos) {
      text = fmt::format("'{}'", text);
    }
  }
  return fmt::format("{}", fmt::join(quoted, " "));
}

void check_command(const std::vector<std::string>& command) {
  const std::string name = spelled_out(command).front();
  const bool is_path = name.find('/') != std::string::npos;
  if (is_path ? is_program(name) : is_on_path(name)) {
    return;
  }
  if (std::error_code missing; !std::filesystem::is_regular_file(name, missing)) {
    refuse("there is no program {}; check its name, or install it", excerpt(name));
  }
  refuse("{} cannot be started as it is; {}, or put its interpreter first, as in 'python3 {}'",
         excerpt(name), is_program(name) ? "put ./ before it" : "make it executable", name);
}

ChildProcess::ChildProcess(const std::vector<std::string>& command)
    : id_(spawn(spelled_out(command),
                {open_pipe(input, true), open_pipe(output, false), open_pipe(errors, false)})) {}

ChildProcess::~ChildProcess() {
  end({});
}

std::string ChildProcess::end(std::chrono::microseconds grace) {
  if (id_ == 0) {
    return {};
  }
  for (const LinkClock clock; !has_ended(id_) && clock.now() < grace;) {
    std::this_thread::sleep_for(std::chrono::microseconds(500));
  }
  const bool by_itself = has_ended(id_);
  kill(-id_, SIGKILL);
  kill(id_, SIGKILL);  // in case it has left its group
  int status = 0;
  while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
  }
  id_ = 0;
  if (!by_itself) {
    return "the program has closed its standard output";
  }
  return WIFSIGNALED(status)
             ? fmt::format("the program was ended by signal {} ({})", WTERMSIG(status),
                           strsignal(WTERMSIG(status)))
             : fmt::format("the program has ended with status {}", WEXITSTATUS(status));
}

}  // namespace rally
