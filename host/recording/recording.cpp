#include "host/recording/recording.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "host/files/number_text.hpp"

namespace rally {
namespace {

std::optional<int> number_at(const McapMetadata& values, const std::string& key) {
  const auto found = values.find(key);
  return found != values.end() ? number_from<int>(found->second) : std::nullopt;
}

SessionFacts facts_of(const McapContents& contents, const std::string& file) {
  const auto facts = contents.metadata.find(recording_format::facts);
  if (facts == contents.metadata.end()) {
    throw std::invalid_argument(
        contents.condition == McapCondition::whole
            ? file + " is an MCAP file, but no rallytwin recording; make one with --record"
            : file + " is cut or damaged at its start, and holds nothing that can be replayed");
  }
  const auto version = number_at(facts->second, recording_format::version_key);
  if (version != recording_format::version) {
    throw std::invalid_argument(fmt::format(
        "{} has recording format {}, and this program reads format {}; open it with the "
        "rallytwin that wrote it",
        file, version.value_or(0), recording_format::version));
  }
  return facts->second;
}

std::optional<TwinFaults> faults_of(const McapContents& contents) {
  const auto values = contents.metadata.find(recording_format::twin_faults);
  if (values == contents.metadata.end()) {
    return std::nullopt;
  }
  const auto contacts = number_at(values->second, "contacts");
  const auto strays = number_at(values->second, "strays");
  return contacts && strays ? std::optional(TwinFaults{*contacts, *strays}) : std::nullopt;
}

Recording recording_of(SessionFacts facts, Tape tape, RecordingIndex index,
                       std::optional<TapeSurvey> survey) {
  const auto source = facts.find("source");
  const bool twin = source != facts.end() && source->second == "twin";
  const auto faults = faults_of(survey ? survey->contents : tape.tail(index));
  return {std::move(facts), {std::move(tape), std::move(index), twin, std::move(survey)}, faults};
}

Recording surveyed(Tape tape, const std::string& file) {
  TapeSurvey survey = tape.survey();
  tape.use_channels(survey.contents.channels);
  const McapCondition condition = survey.contents.condition;
  SessionFacts facts = facts_of(survey.contents, file);
  RecordingIndex index = std::move(survey.index);
  Recording recording =
      recording_of(std::move(facts), std::move(tape), std::move(index), std::move(survey));
  if (condition == McapCondition::cut) {
    recording.damage = "The recording was cut short; this is all that is intact.";
  } else if (condition == McapCondition::damaged) {
    recording.damage = damage_notice;
  }
  return recording;
}

Recording read_recording(const std::string& file, bool checks_all) {
  Tape tape(file);
  std::optional<RecordingIndex> index = tape.index();
  if (!index || !tape.head().metadata.contains(recording_format::facts) ||
      (checks_all && !tape.intact())) {
    return surveyed(std::move(tape), file);
  }
  SessionFacts facts = facts_of(tape.head(), file);
  return recording_of(std::move(facts), std::move(tape), std::move(*index), std::nullopt);
}

}  // namespace

Recording load_recording(const std::string& file) {
  return read_recording(file, true);
}

Recording open_recording(const std::string& file) {
  Recording recording = read_recording(file, false);
  recording.history.survey_in_background();
  return recording;
}

}  // namespace rally
