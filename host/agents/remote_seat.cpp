#include "host/agents/remote_seat.hpp"

#include <asio/connect.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/post.hpp>
#include <asio/read_until.hpp>
#include <asio/steady_timer.hpp>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "host/agents/agent_protocol.hpp"
#include "host/files/json_value.hpp"
#include "host/match/seat_turn.hpp"
#include "host/network/player_socket.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using asio::ip::tcp;

constexpr auto welcome_patience = 5s;
constexpr auto retry_after = 500ms;

}  // namespace

// All that Asio calls runs under the lock.
class RemoteSeat::Line {
 public:
  Line(const NetworkAddress& address, const AgentJoin& join)
      : name_(address.text()), join_line_(join_line(join)) {
    std::error_code error;
    places_ = tcp::resolver(io_).resolve(address.host, std::to_string(address.port), error);
    if (error) {
      refuse("cannot find the host {}: {}; check its name", excerpt(address.host), error.message());
    }
    connect();
    thread_ = std::thread([this] { io_.run(); });
  }

  ~Line() {
    asio::post(io_, [this] {
      const std::lock_guard lock(mutex_);
      send(action_line(turn_, seat_action::SetAway{true}));
      io_.stop();
    });
    thread_.join();
  }

  void await_welcome() {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, welcome_patience, [this] { return view_ || !trouble_.empty(); });
    if (!view_) {
      refuse("{}", trouble_.empty() ? name_ + " does not answer; check the network" : trouble_);
    }
  }

  std::vector<OwnSeat> own_seats() const {
    const std::lock_guard lock(mutex_);
    return view_ ? std::vector{*view_} : std::vector<OwnSeat>{};
  }

  std::string trouble() const {
    const std::lock_guard lock(mutex_);
    return trouble_;
  }

  // The screen does not wait for the master's word.
  void act(Seat seat, const SeatAction& action) {
    const std::lock_guard lock(mutex_);
    if (view_ && view_->seat == seat &&
        std::visit([this](const auto& which) { return this->take(which); }, action)) {
      asio::post(io_, [this, line = action_line(turn_, action)] {
        const std::lock_guard posted_lock(mutex_);
        send(line);
      });
    }
  }

 private:
  bool take(const seat_action::Draft& draft) { return accept(*view_, draft); }
  bool take(const seat_action::Confirm& confirm) { return accept(*view_, confirm); }
  bool take(const seat_action::Recompile& recompile) { return allows(*view_, recompile); }
  bool take(const seat_action::Vote& /*vote*/) { return std::exchange(view_->may_vote, false); }
  bool take(const seat_action::SetAway& away) {
    view_->away = away.away;
    return true;
  }
  static bool take(const auto& /*the master's own*/) { return false; }

  void connect() {
    asio::async_connect(socket_, places_, [this](std::error_code error, const auto& /*place*/) {
      const std::lock_guard lock(mutex_);
      if (error) {
        retry(fmt::format("cannot connect to {}: {}", name_, error.message()));
        return;
      }
      set_up_player_socket(socket_.native_handle());
      socket_.non_blocking(true, error);
      heard_.clear();
      connected_ = true;
      send(join_line_);
      if (view_ && view_->away) {
        send(action_line(turn_, seat_action::SetAway{true}));
      }
      greeted_ = false;
      listen();
    });
  }

  // A line that does not fit ends the connection, and the next one tells the master what it lacks.
  void send(const std::string& line) {
    std::error_code error;
    if (connected_ && socket_.write_some(asio::buffer(line), error) != line.size()) {
      socket_.close(error);
    }
  }

  void listen() {
    asio::async_read_until(socket_, asio::dynamic_buffer(heard_, max_input_bytes), '\n',
                           [this](std::error_code error, std::size_t size) {
                             const std::lock_guard lock(mutex_);
                             hear(error, size);
                             changed_.notify_all();
                           });
  }

  void hear(std::error_code error, std::size_t size) {
    if (!greeted_ && !heard_.empty() && heard_.front() != '{') {
      give_up("the match at " + name_ + " has no remote seats; it can only be watched");
      return;
    }
    if (error) {
      retry(name_ + " has ended the connection");
      return;
    }
    greeted_ = true;
    try {
      take_message(JsonValue::parse(heard_.substr(0, size)));
    } catch (const std::invalid_argument& fault) {
      give_up(fmt::format("{} gives no seat: {}", name_, fault.what()));
      return;
    }
    heard_.erase(0, size);
    listen();
  }

  void take_message(const JsonValue& message) {
    const std::string& type = message.member("type").text();
    if (type == "error") {
      if (const std::string& kind = message.member("kind").text();
          !view_ || kind == "refused" || kind == "replaced") {
        refuse("{}", printable_text(message.member("message").text(), 300));
      }
    } else if (type == "welcome" && !view_) {
      view_ = {static_cast<Seat>(message.member("seat").integer(1, max_robots) - 1)};
    } else if (type == "match") {
      const auto corner = message.member("origin").pair("[x, y]");
      origin_ = {corner[0].integer(), corner[1].integer()};
    } else if (view_ && type == "turn") {
      take_turn(message.member("turn").integer(), read_turn(message, origin_));
    } else if (view_ && view_->turn && type == "settled") {
      view_->draft = read_choices(message, *view_->turn);
      view_->confirmed = true;
    } else if (view_ && type == "status") {
      view_->away = message.member("away").boolean();
      view_->may_vote = message.member("may_vote").boolean();
      if (!message.member("programming").boolean()) {
        view_->turn.reset();
        view_->confirmed = false;
      }
    }
  }

  // What the person chose while the connection was down is said again.
  void take_turn(int number, OwnSeat dealt) {
    if (std::exchange(turn_, number) == number && view_->turn == dealt.turn) {
      send(choices_line(view_->confirmed ? "program" : "draft", turn_, view_->draft));
      return;
    }
    dealt.away = view_->away;
    view_ = std::move(dealt);
  }

  void retry(const std::string& cause) {
    if (!view_) {
      give_up(cause);
      return;
    }
    connected_ = false;
    timer_.expires_after(retry_after);
    timer_.async_wait([this](std::error_code /*cancelled*/) { connect(); });
  }

  void give_up(std::string cause) {
    trouble_ = std::move(cause);
    view_.reset();
    connected_ = false;
    std::error_code already_gone;
    socket_.close(already_gone);
    changed_.notify_all();
  }

  const std::string name_;
  const std::string join_line_;
  asio::io_context io_;
  tcp::resolver::results_type places_;
  tcp::socket socket_{io_};
  asio::steady_timer timer_{io_};
  std::string heard_;
  bool connected_ = false;
  bool greeted_ = false;

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::optional<OwnSeat> view_;  // none without a seat
  int turn_ = 0;
  Point origin_;
  std::string trouble_;
  std::thread thread_;
};

RemoteSeat::RemoteSeat(const NetworkAddress& address, const std::string& token,
                       const std::string& name) {
  checked_name(name);
  line_ = std::make_unique<Line>(address, AgentJoin{token, name, true});
  line_->await_welcome();
}

RemoteSeat::~RemoteSeat() = default;

std::vector<OwnSeat> RemoteSeat::own_seats() const {
  return line_->own_seats();
}

void RemoteSeat::act(Seat seat, const SeatAction& action) {
  line_->act(seat, action);
}

std::string RemoteSeat::trouble() const {
  return line_->trouble();
}

}  // namespace rally
