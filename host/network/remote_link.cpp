#include "host/network/remote_link.hpp"

#include <asio/connect.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>

#include "firmware/protocol/match_messages.hpp"
#include "host/files/input.hpp"
#include "serial_bridge/link_clock.hpp"
#include "serial_bridge/reconnecting_link.hpp"

namespace rally {
namespace {

using asio::ip::tcp;

struct RelayPlace {
  std::string name;
  tcp::resolver::results_type endpoints;
  BoardTime patience{};
};

// One connection. It has trouble until the relay has shown itself to be one.
class RemoteLine final : public Link {
 public:
  explicit RemoteLine(RelayPlace place) : place_(std::move(place)) {
    asio::async_connect(socket_, place_.endpoints, [this](std::error_code error, const auto&) {
      if (error) {
        fail(fmt::format("cannot connect to {}: {}; check that rallytwin runs there with --listen",
                         place_.name, error.message()));
        return;
      }
      socket_.set_option(tcp::no_delay(true), error);
      socket_.non_blocking(true, error);
      // A relay that also seats players waits to hear which this is.
      send(encode_serial(encode(Address{}, Ping{})).view());
    });
  }

  // A relay takes nothing but these two.
  void send(std::span<const std::uint8_t> bytes) override {
    for (const std::uint8_t byte : bytes) {
      if (sent_.feed(byte) == SerialDecoder::Result::packet &&
          (decode<Ping>(sent_.packet()) || decode<Watch>(sent_.packet()))) {
        const SerialFrame frame = encode_serial(sent_.packet());
        std::error_code shows_in_receive;
        socket_.write_some(asio::buffer(frame.view().data(), frame.view().size()),
                           shows_in_receive);
      }
    }
  }

  BoardTime receive(Bytes& received, BoardTime deadline) override {
    wait(greeted_ && !heard_.empty() ? BoardTime{} : deadline);
    if (greeted_) {
      received.insert(received.end(), heard_.begin(), heard_.end());
      heard_.clear();
    }
    return clock_.now();
  }

  [[nodiscard]] std::string name() const override { return place_.name; }
  [[nodiscard]] std::string trouble() const override { return greeted_ ? "" : "connecting"; }

  void await_greeting() {
    while (!greeted_) {
      wait(BoardTime::max());
    }
  }

 private:
  void wait(BoardTime deadline) {
    const BoardTime give_up_at = heard_at_ + place_.patience;
    if (!busy_ && failure_.empty()) {
      socket_.async_read_some(asio::buffer(block_),
                              [this](std::error_code error, std::size_t size) {
                                take(error, std::span(block_).first(size));
                              });
    }
    io_.restart();
    io_.run_for(clock_.until(std::min(deadline, give_up_at)));
    io_.poll();
    busy_ = !io_.stopped();
    if (failure_.empty() && clock_.now() >= heard_at_ + place_.patience) {
      fail(
          fmt::format("{} does not answer; check the network, and that it is the address of "
                      "rallytwin's --listen",
                      place_.name));
    }
    // The last bytes are handed over first.
    if (!failure_.empty() && (!greeted_ || heard_.empty())) {
      throw std::runtime_error(failure_);
    }
  }

  void fail(std::string cause) { failure_ = std::move(cause); }

  void take(std::error_code error, std::span<const std::uint8_t> bytes) {
    if (error && greeted_) {
      fail(fmt::format("the connection to {} has ended; check the network, or the program there",
                       place_.name));
    } else if (error) {
      fail(other_service());
    }
    heard_.insert(heard_.end(), bytes.begin(), bytes.end());
    heard_at_ = clock_.now();
    if (!greeted_) {
      look_for_greeting();
    }
  }

  void look_for_greeting() {
    const SerialFrame any_note = line_note_frame({});
    SerialDecoder decoder;
    for (std::size_t size = 0; size < heard_.size(); ++size) {
      const SerialDecoder::Result result = decoder.feed(heard_[size]);
      const bool framed = result == SerialDecoder::Result::packet;
      if (framed && line_note_in(decoder.packet())) {
        greeted_ = true;
      } else if (framed && decode<Done>(decoder.packet())) {
        fail(place_.name + " has all the viewers that it takes; try again when one has left");
      } else if (result != SerialDecoder::Result::incomplete || heard_[0] != any_note.view()[0] ||
                 size > SerialFrame::capacity) {
        fail(other_service());
      } else {
        continue;
      }
      return;
    }
  }

  [[nodiscard]] std::string other_service() const {
    return "what listens at " + place_.name +
           " is not rallytwin; give the address that --listen has printed";
  }

  RelayPlace place_;
  LinkClock clock_;
  std::array<std::uint8_t, 64 << 10> block_{};
  asio::io_context io_;
  tcp::socket socket_{io_};
  bool busy_ = true;  // connecting or reading
  bool greeted_ = false;
  Bytes heard_;
  BoardTime heard_at_{};
  SerialDecoder sent_;
  std::string failure_;
};

// Once only, since it may wait for a name server.
RelayPlace look_up(const NetworkAddress& address, BoardTime patience) {
  if (address.port == 0) {
    refuse("cannot connect to port 0; give the address that --listen has printed");
  }
  asio::io_context io;
  std::error_code error;
  auto endpoints = tcp::resolver(io).resolve(address.host, std::to_string(address.port), error);
  if (error) {
    refuse("cannot find the host {}: {}; check its name", excerpt(address.host), error.message());
  }
  return {address.text(), std::move(endpoints), patience};
}

}  // namespace

std::unique_ptr<Link> connect_to_relay(const NetworkAddress& address, BoardTime patience) {
  const RelayPlace place = look_up(address, patience);
  auto line = std::make_unique<RemoteLine>(place);
  try {
    line->await_greeting();
  } catch (const std::runtime_error& error) {
    throw std::invalid_argument(error.what());
  }
  return keep_connected(std::move(line), {[place] { return std::make_unique<RemoteLine>(place); },
                                          LineStatus::disconnected});
}

}  // namespace rally
