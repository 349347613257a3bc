// Whole messages over a stream socket. A message lists its members in `fields`.
#pragma once

#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <type_traits>
#include <vector>

namespace rally {

class MessageChannel {
 public:
  // Owns the socket.
  explicit MessageChannel(int socket) : socket_(socket) {}
  MessageChannel(const MessageChannel&) = delete;
  MessageChannel& operator=(const MessageChannel&) = delete;
  ~MessageChannel();

  // Both wait, and are false when the other end has gone.
  bool send(auto message) {
    bytes_.assign(sizeof(Size), 0);
    auto put_all = [this](const auto&... values) { (this->put(values), ...); };
    message.fields(put_all);
    return send_bytes();
  }

  bool receive(auto& message) {
    if (!receive_bytes()) {
      return false;
    }
    auto get_all = [this](auto&... values) { (this->get(values), ...); };
    message.fields(get_all);
    return true;
  }

 private:
  using Size = std::uint32_t;

  template <class Value>
  void put(const Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      bytes_.resize(bytes_.size() + sizeof value);
      std::memcpy(&bytes_[bytes_.size() - sizeof value], &value, sizeof value);
    } else {
      put(static_cast<Size>(value.size()));
      for (const auto& element : value) {
        put(element);
      }
    }
  }

  template <class Value>
  void get(Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      take(&value, sizeof value);
    } else {
      Size size = 0;
      get(size);
      value.resize(size);
      for (auto& element : value) {
        get(element);
      }
    }
  }

  bool send_bytes();
  bool receive_bytes();
  bool fill(void* target, std::size_t size) const;
  void take(void* target, std::size_t size);

  int socket_;
  std::vector<std::uint8_t> bytes_;
  std::size_t taken_ = 0;
};

}  // namespace rally
