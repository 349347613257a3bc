#include "host/measure/sampler.hpp"

#include <cmath>

#include "host/telemetry/news.hpp"

namespace rally {
namespace {

constexpr std::chrono::seconds traffic_span{5};

double rounded(double value, int decimals) {
  constexpr std::array scales{1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
  return std::round(value * scales.at(decimals)) / scales.at(decimals);
}

}  // namespace

const std::vector<GaugeSample>& Sampler::notice(const Packet& packet, const BoardState& state,
                                                BoardTime time) {
  samples_.clear();
  move_ = moves_.notice(state);
  count(packet, time);
  if (state.board && board_.lock() != state.board) {
    board_ = state.board;
    course_ = RaceCourse::of(*state.board);
  }
  Observation seen{state, course_, messages_per_s_, 0, move_.value_or(ReportedMove{})};
  const Seats absent = seats_with(state.robots, Presence::absent);
  std::size_t number = 0;
  for (const Gauge& gauge : gauges()) {
    if (gauge.subject == Gauge::Subject::link) {
      put(number, 0, gauge.read(seen));
    } else if (gauge.subject == Gauge::Subject::move && move_) {
      seen.seat = move_->seat;
      put(number, seen.seat, gauge.read(seen));
    } else if (gauge.subject == Gauge::Subject::robot && state.current) {
      for (const Seat seat : all_seats) {
        seen.seat = seat;
        put(number, seat, absent.has(seat) ? std::nullopt : gauge.read(seen));
      }
    }
    ++number;
  }
  return samples_;
}

void Sampler::count(const Packet& packet, BoardTime time) {
  if (!is_board_message(packet)) {
    return;
  }
  const BoardTime counted = time - counting_since_.value_or(time);
  if (counted >= traffic_span) {
    messages_per_s_ = messages_ / std::chrono::duration<double>(counted).count();
  }
  if (counted >= traffic_span || !counting_since_) {
    counting_since_ = time;
    messages_ = 0;
  }
  ++messages_;
}

void Sampler::put(std::size_t gauge, Seat seat, std::optional<double> value) {
  std::optional<double>& latest = latest_[series_number(gauge, seat)];
  const Gauge& definition = gauges()[gauge];
  if (value && value != latest) {
    value = rounded(*value, definition.decimals);
  }
  if (definition.subject == Gauge::Subject::move ? value.has_value() : value != latest) {
    latest = value;
    samples_.push_back({gauge, seat, value});
  }
}

std::vector<GaugeSample> Sampler::levels() const {
  std::vector<GaugeSample> levels;
  for (std::size_t gauge = 0; gauge < gauges().size(); ++gauge) {
    for (const Seat seat : all_seats) {
      const std::optional<double> value = latest_[series_number(gauge, seat)];
      if (value && gauges()[gauge].subject != Gauge::Subject::move) {
        levels.push_back({gauge, seat, value});
      }
    }
  }
  return levels;
}

}  // namespace rally
