#include "host/recording/recorder.hpp"

#include <utility>

#include "host/recording/match_notes.hpp"
#include "host/telemetry/summary.hpp"

namespace rally {
namespace {

constexpr const char* rounds_schema =
    R"({"type":"object","properties":{"finished":{"type":"boolean"},"rounds":{"type":"integer"},)"
    R"("seconds":{"type":"number"},"digest":{"type":"string"},"robots":{"type":"array","items":)"
    R"({"type":"object","properties":{"at":{"type":"array","items":{"type":"integer"}},)"
    R"("facing":{"type":"string"},"damage":{"type":"integer"},"lives":{"type":"integer"},)"
    R"("checkpoints":{"type":"integer"},"state":{"type":"string"}}}}}})";

constexpr const char* serial_encoding = "rallytwin-serial";

}  // namespace

Recorder::Recorder(const std::string& file, SessionFacts facts, BoardTime flush_interval)
    : writer_(file, "rallytwin " RALLYTWIN_VERSION),
      from_board_(writer_.add_channel(recording_format::from_board, serial_encoding)),
      to_board_(writer_.add_channel(recording_format::to_board, serial_encoding)),
      hands_(writer_.add_channel(recording_format::hands, "json",
                                 {"rallytwin.Hand", "jsonschema", note_schema<DealtHand>()})),
      choices_(writer_.add_channel(recording_format::choices, "json",
                                   {"rallytwin.Choices", "jsonschema", note_schema<Decision>()})),
      keyframes_(
          writer_.add_channel(recording_format::keyframes, "json",
                              {"rallytwin.Keyframe", "jsonschema", note_schema<Keyframe>()})),
      rounds_(writer_.add_channel(recording_format::rounds, "json",
                                  {"rallytwin.Summary", "jsonschema", rounds_schema})),
      flush_interval_(flush_interval) {
  facts[recording_format::version_key] = std::to_string(recording_format::version);
  writer_.add_metadata(recording_format::facts, facts);
  writer_.flush();
}

void Recorder::write(std::uint16_t channel, BoardTime time, ByteView bytes) {
  writer_.write(channel, std::chrono::nanoseconds(time).count(), bytes);
  flush_at_ = flush_at_.value_or(time + flush_interval_);
}

void Recorder::write(std::uint16_t channel, BoardTime time, const std::string& text) {
  write(channel, time, ByteView(reinterpret_cast<const std::uint8_t*>(text.data()), text.size()));
}

void Recorder::write_note(std::uint16_t channel, BoardTime time, const std::string& text) {
  write(channel, time, text);
  has_new_notes_ = true;
}

void Recorder::note(BoardTime time, const Keyframe& keyframe) {
  write_note(keyframes_, time, note_json(keyframe));
}

void Recorder::note(BoardTime time, const DealtHand& hand) {
  write_note(hands_, time, note_json(hand));
}

void Recorder::note(BoardTime time, const Decision& decision) {
  write_note(choices_, time, note_json(decision));
}

void Recorder::flush_notes() {
  if (std::exchange(has_new_notes_, false)) {
    writer_.flush();
  }
}

void Recorder::tick(BoardTime time, const BoardState& state) {
  const Phase phase = state.progress.phase;
  if (state.current && state.progress != noted_ &&
      (phase == Phase::programming || phase == Phase::finished)) {
    noted_ = state.progress;
    write(rounds_, time, summary_json(summary_of(state, time)));
  }
  if (flush_at_ && time >= *flush_at_) {
    flush_at_.reset();
    writer_.flush();
  }
}

void Recorder::close(std::optional<TwinFaults> faults) {
  if (faults) {
    writer_.add_metadata(recording_format::twin_faults,
                         {{"contacts", std::to_string(faults->contacts)},
                          {"strays", std::to_string(faults->strays)}});
  }
  writer_.close();
}

}  // namespace rally
