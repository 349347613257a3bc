#include "host/network/porch.hpp"

#include <asio/read_until.hpp>
#include <asio/steady_timer.hpp>

#include "host/network/player_socket.hpp"
#include "serial_bridge/descriptor.hpp"

namespace rally {
namespace {

// Callers that say nothing make room for new ones.
constexpr std::size_t most_waiting = 64;
constexpr std::size_t most_first_line_bytes = 4096;
constexpr std::chrono::seconds first_line_patience{2};  // from its first byte on

}  // namespace

Doors::Place Doors::open(Relay::Door door) {
  const std::lock_guard lock(mutex_);
  return doors_.insert(doors_.end(), std::move(door));
}

void Doors::close(Place place) {
  const std::lock_guard lock(mutex_);
  doors_.erase(place);
}

bool Doors::any() const {
  const std::lock_guard lock(mutex_);
  return !doors_.empty();
}

std::string Doors::knock(Descriptor& socket, const std::string& heard) {
  const std::lock_guard lock(mutex_);
  return doors_.empty() ? "" : doors_.back()(socket, heard);
}

void Porch::receive(Socket socket) {
  std::erase_if(waiting_, [](const auto& caller) { return caller.expired(); });
  if (waiting_.size() >= most_waiting) {
    std::error_code already_gone;
    waiting_.front().lock()->socket.close(already_gone);
    waiting_.pop_front();
  }
  const auto caller = std::make_shared<Caller>(Caller{std::move(socket)});
  waiting_.push_back(caller);
  caller->socket.async_receive(asio::buffer(&caller->first, 1), Socket::message_peek,
                               [this, caller](std::error_code error, std::size_t /*size*/) {
                                 if (!error && caller->first == '{') {
                                   hear_player(caller);
                                 } else if (!error) {
                                   admit_viewer_(std::move(caller->socket));
                                 }
                               });
}

void Porch::hear_player(const std::shared_ptr<Caller>& caller) {
  const auto timer =
      std::make_shared<asio::steady_timer>(caller->socket.get_executor(), first_line_patience);
  timer->async_wait([waiting = std::weak_ptr(caller)](std::error_code error) {
    if (const auto slow = waiting.lock(); slow && !error) {
      slow->socket.cancel(error);
    }
  });
  asio::async_read_until(
      caller->socket, asio::dynamic_buffer(caller->heard, most_first_line_bytes), '\n',
      [this, caller, timer](std::error_code error, std::size_t /*size*/) {
        // What has come of a line that is too long, or never ends, gets an answer too.
        if (error && error != asio::error::not_found && error != asio::error::operation_aborted) {
          return;
        }
        if (!caller->socket.is_open()) {
          return;  // it has made room
        }
        set_up_player_socket(caller->socket.native_handle());
        Descriptor socket(caller->socket.release(error));
        const std::string refusal = error ? "" : doors_.knock(socket, caller->heard);
        if (!refusal.empty()) {
          ::send(socket.number(), refusal.data(), refusal.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        }
      });
}

}  // namespace rally
