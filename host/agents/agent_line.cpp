#include "host/agents/agent_line.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>

#include <csignal>
#include <system_error>

#include "host/files/input.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

constexpr BoardTime parting_grace = 1s;
constexpr std::size_t block_bytes = 8 << 10;

// Closes `from` at its end.
std::string read_some(Descriptor& from) {
  std::array<char, block_bytes> block{};
  const ssize_t size = from.is_open() ? ::read(from.number(), block.data(), block.size()) : 0;
  if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR)) {
    from = {};
  }
  return {block.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

}  // namespace

AgentLine::AgentLine(Conversation talk, std::vector<std::string> command, AgentStderr hear_stderr)
    : command_(std::move(command)),
      hear_stderr_(std::move(hear_stderr)),
      wake_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)),
      seat_(talk.report().seat),
      talk_(std::move(talk)) {
  if (!wake_.is_open()) {
    throw std::system_error(errno, std::generic_category(), "cannot serve an agent's seat");
  }
  thread_ = std::thread([this] { run(); });
}

AgentLine::~AgentLine() {
  close();
  thread_.join();
}

void AgentLine::wake() const {
  eventfd_write(wake_.number(), 1);
}

void AgentLine::change(const std::function<void(Conversation&, BoardTime)>& job) {
  const std::lock_guard lock(mutex_);
  job(talk_, clock_.now());
  wake();
}

void AgentLine::close() {
  change([this](Conversation&, BoardTime) { closing_ = true; });
}

void AgentLine::start() {
  change([this](Conversation& talk, BoardTime now) {
    if (!command_.empty() && !talk.connected()) {
      talk.connect(now);
      to_start_ = true;
    }
  });
}

void AgentLine::admit(Descriptor socket, std::string heard) {
  change([&](Conversation&, BoardTime) { caller_ = {std::move(socket), std::move(heard)}; });
}

AgentReport AgentLine::report() const {
  const std::lock_guard lock(mutex_);
  return talk_.report();
}

std::vector<AgentAnswer> AgentLine::take_answers() {
  const std::lock_guard lock(mutex_);
  return talk_.take_answers();
}

std::vector<std::string> AgentLine::take_news() {
  const std::lock_guard lock(mutex_);
  return talk_.take_news();
}

bool AgentLine::await(BoardTime longest) {
  std::unique_lock lock(mutex_);
  const auto done = [this] { return !talk_.thinking(); };
  return longest > BoardTime{} ? changed_.wait_for(lock, longest, done) : done();
}

void AgentLine::run() {
  // A write to a program that has ended is then an error like any other.
  sigset_t broken_pipe;
  sigemptyset(&broken_pipe);
  sigaddset(&broken_pipe, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &broken_pipe, nullptr);
  while (serve()) {
  }
}

bool AgentLine::serve() {
  std::unique_lock lock(mutex_);
  talk_.tick(clock_.now());
  const bool closing = closing_;
  const bool to_start = std::exchange(to_start_, false);
  const bool parting = closing || to_start || !talk_.connected();
  std::optional<Caller> caller = std::exchange(caller_, std::nullopt);
  if (writing_.empty() || parting) {
    writing_ += talk_.take_unsent();
  }
  const BoardTime deadline = talk_.deadline();
  if (!talk_.thinking()) {
    changed_.notify_all();
  }
  lock.unlock();

  if (attached_ && (parting || !in_.is_open())) {
    const std::string how = disconnect(caller ? BoardTime{} : parting_grace);
    change([&](Conversation& talk, BoardTime now) {
      if (!parting) {
        talk.lose(how, now);
      }
    });
  }
  if (closing) {
    return false;
  }
  if (to_start) {
    start_child();
  } else if (caller) {
    take_call(std::move(*caller));
  } else if (const std::string heard = exchange(deadline); !heard.empty()) {
    lock.lock();
    talk_.hear(heard, clock_.now());
  }
  return true;
}

void AgentLine::start_child() {
  try {
    child_.emplace(command_);
  } catch (const std::system_error& error) {
    change([&error](Conversation& talk, BoardTime now) { talk.lose(error.what(), now); });
    return;
  }
  in_ = std::move(child_->output);
  out_ = std::move(child_->input);
  stderr_ = std::move(child_->errors);
  attached_ = true;
}

void AgentLine::take_call(Caller caller) {
  if (attached_) {
    writing_ += error_line("replaced", "another connection has taken this seat with its token");
    disconnect({});
  }
  writing_.clear();
  in_ = std::move(caller.socket);
  fcntl(in_.number(), F_SETFL, O_NONBLOCK);
  out_ = Descriptor(fcntl(in_.number(), F_DUPFD_CLOEXEC, 0));
  attached_ = true;
  change([&caller](Conversation& talk, BoardTime now) {
    talk.connect(now);
    talk.hear(caller.heard, now);
  });
}

// Waits until something happens, and returns what has come.
std::string AgentLine::exchange(BoardTime deadline) {
  write_some();
  std::array<pollfd, 4> watched{{{wake_.number(), POLLIN},
                                 {in_.number(), POLLIN},
                                 {stderr_.number(), POLLIN},
                                 {writing_.empty() ? -1 : out_.number(), POLLOUT}}};
  const auto wait = std::min<BoardTime>(clock_.until(deadline), 1h);
  poll(watched.data(), watched.size(), std::chrono::ceil<std::chrono::milliseconds>(wait).count());
  if (eventfd_t count = 0; watched[0].revents != 0) {
    eventfd_read(wake_.number(), &count);
  }
  if (watched[2].revents != 0) {
    pass_on_stderr();
  }
  write_some();
  return watched[1].revents != 0 ? read_some(in_) : "";
}

// What nobody can read any more is dropped.
void AgentLine::write_some() {
  if (writing_.empty()) {
    return;
  }
  const ssize_t size = ::write(out_.number(), &writing_[written_], writing_.size() - written_);
  written_ += std::max<ssize_t>(size, 0);
  if (written_ == writing_.size() || (size < 0 && errno != EAGAIN && errno != EINTR)) {
    writing_.clear();
    written_ = 0;
  }
}

void AgentLine::pass_on_stderr() {
  stderr_line_ += read_some(stderr_);
  while (!stderr_line_.empty()) {
    const std::size_t end = std::min(stderr_line_.find('\n'), stderr_line_.size());
    if (end == stderr_line_.size() && end < block_bytes && stderr_.is_open()) {
      return;
    }
    const std::string_view line = std::string_view(stderr_line_).substr(0, end);
    hear_stderr_(seat_, line);
    last_words_ = trimmed(line).empty() ? last_words_ : printable_text(trimmed(line), 200);
    stderr_line_.erase(0, end + 1);
  }
}

// Returns in words how it has ended.
std::string AgentLine::disconnect(BoardTime grace) {
  const BoardTime deadline = clock_.now() + grace;
  write_some();
  while (!writing_.empty() && clock_.now() < deadline) {
    exchange(deadline);
  }
  writing_.clear();
  written_ = 0;
  shutdown(out_.number(), SHUT_WR);
  out_ = {};
  while ((in_.is_open() || stderr_.is_open()) && clock_.now() < deadline) {
    exchange(deadline);
  }
  std::string how = child_ ? child_->end(clock_.until(deadline)) : "its connection has ended";
  child_.reset();
  in_ = {};
  stderr_ = {};
  pass_on_stderr();
  attached_ = false;
  if (!last_words_.empty()) {
    how += fmt::format(R"(, after writing "{}")", std::exchange(last_words_, {}));
  }
  return how;
}

}  // namespace rally
