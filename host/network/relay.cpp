#include "host/network/relay.hpp"

#include <algorithm>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/post.hpp>
#include <asio/steady_timer.hpp>
#include <asio/write.hpp>
#include <atomic>
#include <thread>

#include "host/files/input.hpp"
#include "host/network/bulletin.hpp"
#include "host/network/porch.hpp"
#include "host/network/retelling.hpp"
#include "host/telemetry/news.hpp"
#include "serial_bridge/descriptor.hpp"
#include "serial_bridge/link_clock.hpp"
#include "serial_bridge/outbox.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using asio::ip::tcp;

// A viewer sends a few frames of ten bytes in a second.
constexpr std::size_t most_heard_bytes_a_second = 4096;
constexpr BoardTime least_between_briefings = 400ms;
constexpr int socket_buffer_bytes = 64 << 10;

// One connection. It is answered as a board would answer `Ping` and `Watch`, and nothing else.
class ViewerLine : public std::enable_shared_from_this<ViewerLine> {
 public:
  ViewerLine(tcp::socket socket, std::size_t most_unsent, std::function<void()> wake)
      : socket_(std::move(socket)), most_unsent_(most_unsent), wake_(std::move(wake)) {
    std::error_code already_gone;
    socket_.set_option(tcp::no_delay(true), already_gone);
    socket_.set_option(tcp::socket::keep_alive(true), already_gone);
    socket_.set_option(tcp::socket::send_buffer_size(socket_buffer_bytes), already_gone);
  }

  [[nodiscard]] bool gone() const { return !socket_.is_open(); }
  [[nodiscard]] bool wants_briefing() const { return wants_briefing_; }

  void tell(const Bulletin::Issue& issue) {
    if (std::exchange(wants_briefing_, false)) {
      briefed_at_ = clock_.now();
      send(issue.briefing);
    } else {
      send(issue.news);
    }
  }

  void listen() {
    socket_.async_read_some(asio::buffer(heard_),
                            [self = shared_from_this()](std::error_code error, std::size_t size) {
                              if (error || !self->hear(std::span(self->heard_).first(size))) {
                                self->drop();
                              } else {
                                self->listen();
                              }
                            });
  }

  // Closing at once could lose what the viewer has not read yet.
  void take_leave() {
    leaving_ = true;
    write();
  }

 private:
  // False for what no viewer sends.
  bool hear(std::span<const std::uint8_t> bytes) {
    if (const BoardTime now = clock_.now(); now >= heard_since_ + 1s) {
      heard_since_ = now;
      heard_bytes_ = 0;
    }
    heard_bytes_ += bytes.size();
    if (!std::exchange(has_spoken_, true) && bytes.front() == '{') {
      return false;  // a player, and there are no seats
    }
    for (const std::uint8_t byte : bytes) {
      const SerialDecoder::Result result = decoder_.feed(byte);
      if (result == SerialDecoder::Result::packet) {
        answer(decoder_.packet());
      } else if (result != SerialDecoder::Result::incomplete) {
        return false;
      }
    }
    return heard_bytes_ <= most_heard_bytes_a_second;
  }

  void answer(const Packet& packet) {
    if (leaving_ || wants_briefing_) {
      return;
    }
    if (decode<Ping>(packet)) {
      send({encode(viewer_address, Pong{true})});
    } else if (decode<Watch>(packet) && clock_.now() >= briefed_at_ + least_between_briefings) {
      wants_briefing_ = true;
      wake_();
    }
  }

  void send(const std::vector<Packet>& packets) {
    for (Packet packet : packets) {
      packet.id = has_running_count(packet) ? ++count_ : 0;
      waiting_.send(packet);
    }
    if (waiting_.bytes.size() + writing_.size() > most_unsent_) {
      drop();
    }
    write();
  }

  void write() {
    if (gone() || !writing_.empty()) {
      return;
    }
    if (std::error_code already_gone; waiting_.bytes.empty()) {
      if (leaving_) {
        socket_.shutdown(tcp::socket::shutdown_send, already_gone);
      }
      return;
    }
    writing_.swap(waiting_.bytes);
    asio::async_write(socket_, asio::buffer(writing_),
                      [self = shared_from_this()](std::error_code error, std::size_t /*size*/) {
                        self->writing_.clear();
                        if (error) {
                          self->drop();
                        }
                        self->write();
                      });
  }

  void drop() {
    std::error_code already_gone;
    socket_.close(already_gone);
    wake_();
  }

  tcp::socket socket_;
  std::size_t most_unsent_;
  std::function<void()> wake_;
  LinkClock clock_;

  Outbox waiting_;
  Bytes writing_;
  std::uint8_t count_ = 0;
  bool wants_briefing_ = true;
  BoardTime briefed_at_{};
  bool leaving_ = false;

  std::array<std::uint8_t, 256> heard_{};
  bool has_spoken_ = false;
  SerialDecoder decoder_;
  BoardTime heard_since_{};
  std::size_t heard_bytes_ = 0;
};

std::string advice_on(const std::error_code& error) {
  if (error == asio::error::address_in_use) {
    return "another program listens there; choose another port, or 0 for a free one";
  }
  if (error == asio::error::access_denied) {
    return "no permission; choose a port from 1024 up";
  }
  return error.message() + "; give a port alone, or one of this PC's addresses with it";
}

}  // namespace

class Relay::Server {
 public:
  Server(const NetworkAddress& wanted, RelayLimits limits) : limits_(limits) {
    try {
      const auto places = tcp::resolver(io_).resolve(wanted.host, std::to_string(wanted.port));
      acceptor_ = tcp::acceptor(io_, *places.begin());
    } catch (const std::system_error& error) {
      refuse("cannot listen at {}: {}", wanted.text(), advice_on(error.code()));
    }
    const tcp::endpoint place = acceptor_.local_endpoint();
    address = {place.address().to_string(), place.port()};
    is_loopback = place.address().is_loopback();
    accept();
    thread_ = std::thread([this] { io_.run(); });
  }

  ~Server() {
    asio::post(io_, [this] { close(); });
    thread_.join();
  }

  void wake() {
    asio::post(io_, [this] { publish(); });
  }

  Bulletin bulletin;
  Doors doors;
  NetworkAddress address;
  bool is_loopback = true;
  std::atomic<std::size_t> viewers = 0;

 private:
  void accept() {
    acceptor_.async_accept([this](std::error_code error, tcp::socket socket) {
      if (!acceptor_.is_open()) {
        return;
      }
      if (!error && doors.any()) {
        porch_.receive(std::move(socket));
      } else if (!error) {
        admit(std::move(socket));
      }
      // Callers in a loop, or a lack of descriptors, must not keep a core busy.
      timer_.expires_after(error ? 100ms : 2ms);
      timer_.async_wait([this](std::error_code /*cancelled*/) { accept(); });
    });
  }

  void admit(tcp::socket socket) {
    if (!acceptor_.is_open()) {
      return;
    }
    if (audience_.size() >= limits_.viewers) {
      const SerialFrame full =
          encode_serial(encode(viewer_address, Done{0, Done::Result::refused}));
      std::error_code already_gone;
      socket.write_some(asio::buffer(full.view().data(), full.view().size()), already_gone);
      return;
    }
    audience_.push_back(
        std::make_shared<ViewerLine>(std::move(socket), limits_.unsent_bytes, [this] { wake(); }));
    audience_.back()->listen();
    publish();
  }

  void publish() {
    std::erase_if(audience_, [](const auto& viewer) { return viewer->gone(); });
    viewers = audience_.size();
    const Bulletin::Issue issue =
        bulletin.take(std::ranges::any_of(audience_, &ViewerLine::wants_briefing));
    for (const auto& viewer : audience_) {
      viewer->tell(issue);
    }
    if (!acceptor_.is_open() && audience_.empty()) {
      io_.stop();
    }
  }

  void close() {
    acceptor_.close();
    publish();
    for (const auto& viewer : audience_) {
      viewer->take_leave();
    }
    timer_.expires_after(1s);
    timer_.async_wait([this](std::error_code /*cancelled*/) { io_.stop(); });
  }

  RelayLimits limits_;
  asio::io_context io_;
  tcp::acceptor acceptor_{io_};
  asio::steady_timer timer_{io_};
  std::vector<std::shared_ptr<ViewerLine>> audience_;
  Porch porch_{doors, [this](tcp::socket socket) { admit(std::move(socket)); }};
  std::thread thread_;
};

Relay::Relay(const NetworkAddress& address, RelayLimits limits)
    : server_(std::make_unique<Server>(address, limits)) {}

Relay::~Relay() = default;

Relay::Tap Relay::tap(const std::shared_ptr<Relay>& relay) {
  const std::shared_ptr<const int> source(new int(relay->server_->bulletin.open_source()),
                                          [relay](const int* number) {
                                            relay->server_->bulletin.close_source(*number);
                                            relay->server_->wake();
                                            delete number;
                                          });
  return [source, &server = *relay->server_](std::span<const std::uint8_t> bytes, BoardTime time) {
    if (server.bulletin.feed(*source, bytes, time)) {
      server.wake();
    }
  };
}

std::shared_ptr<void> Relay::open_door(const std::shared_ptr<Relay>& relay, Door door) {
  const auto opened = relay->server_->doors.open(std::move(door));
  return {relay.get(), [relay, opened](void* /*relay*/) { relay->server_->doors.close(opened); }};
}

const NetworkAddress& Relay::address() const {
  return server_->address;
}

bool Relay::is_loopback() const {
  return server_->is_loopback;
}

std::size_t Relay::viewers() const {
  return server_->viewers;
}

}  // namespace rally
