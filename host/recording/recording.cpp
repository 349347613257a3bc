#include "host/recording/recording.hpp"

#include <fmt/core.h>

#include <charconv>
#include <stdexcept>

#include "host/recording/mcap_reader.hpp"

namespace rally {
namespace {

std::optional<int> number_at(const McapMetadata& values, const std::string& key) {
  const auto found = values.find(key);
  if (found == values.end()) {
    return std::nullopt;
  }
  int number = 0;
  const std::string_view text = found->second;
  const bool read = std::from_chars(text.begin(), text.end(), number).ec == std::errc();
  return read ? std::optional(number) : std::nullopt;
}

SessionFacts facts_of(const McapReader& reader, const std::string& file) {
  const auto facts = reader.metadata().find(recording_format::facts);
  if (facts == reader.metadata().end()) {
    throw std::invalid_argument(
        reader.condition() == McapCondition::whole
            ? file + " is an MCAP file, but no rallytwin recording; make one with --record"
            : file + " is cut or damaged at its start, and holds nothing that can be replayed");
  }
  const auto version = number_at(facts->second, recording_format::version_key);
  if (version != recording_format::version) {
    throw std::invalid_argument(fmt::format(
        "{} has recording format {}, and this program reads format {}; open it with a newer "
        "rallytwin",
        file, version.value_or(0), recording_format::version));
  }
  return facts->second;
}

std::optional<TwinFaults> faults_of(const McapReader& reader) {
  const auto values = reader.metadata().find(recording_format::twin_faults);
  if (values == reader.metadata().end()) {
    return std::nullopt;
  }
  const auto contacts = number_at(values->second, "contacts");
  const auto strays = number_at(values->second, "strays");
  return contacts && strays ? std::optional(TwinFaults{*contacts, *strays}) : std::nullopt;
}

}  // namespace

Recording load_recording(const std::string& file) {
  const McapReader reader(file);
  Recording recording{facts_of(reader, file), {}, faults_of(reader)};
  reader.visit([&](const McapMessage& message) {
    if (reader.channels().at(message.channel).topic == recording_format::from_board) {
      recording.history.append(BoardTime(message.log_time_ns / 1000), message.data);
    }
  });
  if (reader.condition() == McapCondition::cut) {
    recording.damage = "The recording was cut short; this is all that is intact.";
  } else if (reader.condition() == McapCondition::damaged) {
    recording.damage = "The recording is damaged; the match can be followed up to the damage.";
  }
  return recording;
}

}  // namespace rally
