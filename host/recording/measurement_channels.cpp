#include "host/recording/measurement_channels.hpp"

#include <fmt/format.h>

namespace rally {
namespace {

using Subject = Gauge::Subject;

std::string schema_of(Subject subject) {
  std::vector<std::string> properties;
  if (subject != Subject::link) {
    properties.emplace_back(R"("seat":{"type":"integer"})");
  }
  if (subject == Subject::move) {
    properties.emplace_back(R"("motion":{"type":"string"})");
  }
  for (const Gauge& gauge : gauges()) {
    if (gauge.subject == subject) {
      const std::string unit = *gauge.unit != 0 ? fmt::format(" ({})", gauge.unit) : "";
      properties.push_back(fmt::format(R"("{}":{{"type":"number","description":"{}{}"}})",
                                       gauge.key, gauge.help, unit));
    }
  }
  return fmt::format(R"({{"type":"object","properties":{{{}}}}})", fmt::join(properties, ","));
}

}  // namespace

MeasurementChannels::MeasurementChannels(McapWriter& writer)
    : channels_{
          JsonChannel(writer, "/measurements/robots", "rallytwin.Robot", schema_of(Subject::robot)),
          JsonChannel(writer, "/measurements/moves", "rallytwin.Move", schema_of(Subject::move)),
          JsonChannel(writer, "/measurements/link", "rallytwin.Link", schema_of(Subject::link))} {}

void MeasurementChannels::notice(const Packet& packet, const BoardState& state, BoardTime time) {
  std::array<Seats, 3> written{};
  for (const GaugeSample& sample : sampler_.notice(packet, state, time)) {
    const Subject subject = gauges()[sample.gauge].subject;
    if (Seats& seats = written[static_cast<int>(subject)]; !seats.has(sample.seat)) {
      seats.add(sample.seat);
      write(subject, sample.seat, time);
    }
  }
}

// With all of its subject's values, so that a tool can show any one message on its own.
void MeasurementChannels::write(Subject subject, Seat seat, BoardTime time) {
  std::vector<std::string> members;
  if (subject != Subject::link) {
    members.push_back(fmt::format(R"("seat":{})", seat + 1));
  }
  if (const auto& move = sampler_.move(); move && subject == Subject::move) {
    members.push_back(fmt::format(R"("motion":"{}")", motion_word(move->motion.kind)));
  }
  for (std::size_t number = 0; number < gauges().size(); ++number) {
    const Gauge& gauge = gauges()[number];
    const std::optional<double> value = sampler_.latest()[series_number(number, seat)];
    if (gauge.subject == subject && value) {
      members.push_back(fmt::format(R"("{}":{})", gauge.key, gauge.text(*value)));
    }
  }
  channels_[static_cast<int>(subject)].write(time, fmt::format("{{{}}}", fmt::join(members, ",")));
}

}  // namespace rally
