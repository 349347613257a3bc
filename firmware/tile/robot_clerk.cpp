#include "firmware/tile/robot_clerk.hpp"

#include <bit>
#include <utility>

namespace rally {
namespace {

using Kind = Errand::Kind;

constexpr int trips_between_reports = 16;

}  // namespace

RobotClerk::RobotClerk() {
  for (std::size_t number = 0; number < parameter_count; ++number) {
    confirmed_[number] = parameter_table[number].initial;
  }
  staged_ = confirmed_;
  wanted_ = confirmed_;
}

void RobotClerk::want(const ParameterValues& values, std::uint8_t ticket) {
  wanted_ = values;
  ticket_ = ticket;
}

void RobotClerk::note_trip(bool battery_low) {
  ++trips_since_report_;
  if (battery_low && !status_.battery.low()) {
    request(Kind::report);
  }
}

std::optional<Errand> RobotClerk::start_errand(bool idle) {
  if (!status_.parameters_read) {
    under_way_ = Errand{Kind::read, next_to_read_};
  } else if (const auto write = next_write()) {
    under_way_ = write;
  } else if (requested_.any()) {
    under_way_ = Errand{requested_.take_first()};
  } else if (idle && trips_since_report_ >= trips_between_reports) {
    under_way_ = Errand{Kind::report};
  }
  return under_way_;
}

// The last difference applies them all.
std::optional<Errand> RobotClerk::next_write() const {
  std::optional<Errand> write;
  for (std::size_t number = 0; number < parameter_count; ++number) {
    if (wanted_[number] != staged_[number]) {
      write = Errand{write ? Kind::stage : Kind::apply, static_cast<Parameter>(number),
                     wanted_[number]};
    }
  }
  if (!write && staged_ != confirmed_) {
    return Errand{Kind::apply, Parameter{}, wanted_[0]};
  }
  return write;
}

void RobotClerk::finish_errand(const ErrandResult& result) {
  if (!under_way_ || under_way_->kind != result.kind) {
    return;
  }
  const Errand errand = *std::exchange(under_way_, std::nullopt);
  const RobotStatus before = status_;
  status_.stored = result.stored;
  if (is_write(errand.kind)) {
    finish_write(errand, result.ok);
  } else if (errand.kind == Kind::read) {
    finish_read(result);
  } else {
    status_.trims = result.trims;
    status_.battery = result.battery;
    trips_since_report_ = 0;
  }
  if (status_ != before || errand.kind >= Kind::report) {
    status_news_ = errand.kind;
  }
}

void RobotClerk::finish_write(const Errand& errand, bool ok) {
  if (!ok) {
    refused_ = errand;
    staged_ = confirmed_;
    wanted_ = confirmed_;
    return;
  }
  staged_[static_cast<std::size_t>(errand.parameter)] = errand.value;
  if (errand.kind == Kind::apply) {
    confirm(staged_);
  }
}

void RobotClerk::finish_read(const ErrandResult& result) {
  const auto number = static_cast<std::size_t>(result.parameter);
  if (!result.ok || number >= parameter_count) {
    status_.parameters_read = true;
    status_.battery = result.battery;
    return;
  }
  staged_[number] = result.value;
  wanted_ = staged_;
  confirm(staged_);
  next_to_read_ = static_cast<Parameter>(number + 1);
}

void RobotClerk::confirm(const ParameterValues& values) {
  for (std::size_t number = 0; number < parameter_count; ++number) {
    unannounced_ |= values[number] != confirmed_[number] ? 1U << number : 0U;
  }
  confirmed_ = values;
}

bool RobotClerk::announce(Seat seat, Audience& audience) {
  if (unannounced_ != 0) {
    const int number = std::countr_zero(unannounced_);
    unannounced_ &= unannounced_ - 1;
    audience.publish(ParameterValue{seat, static_cast<Parameter>(number), confirmed_[number]});
  } else if (status_news_) {
    audience.publish(RobotReport{seat, *std::exchange(status_news_, std::nullopt), status_});
  } else if (ticket_ && wanted_ == confirmed_ && !(under_way_ && is_write(under_way_->kind))) {
    const auto refused = std::exchange(refused_, std::nullopt);
    const Errand errand = refused.value_or(Errand{});
    audience.publish(WriteDone{seat, *std::exchange(ticket_, std::nullopt), refused.has_value(),
                               errand.parameter, errand.value});
  } else {
    return false;
  }
  return true;
}

}  // namespace rally
