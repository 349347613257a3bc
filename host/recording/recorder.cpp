#include "host/recording/recorder.hpp"

#include <utility>

#include "host/bots/reasoning.hpp"
#include "host/recording/json_bytes.hpp"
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

void finish(McapWriter& writer, const History& history, std::optional<TwinFaults> faults) {
  if (faults) {
    writer.add_metadata(recording_format::twin_faults,
                        {{"contacts", std::to_string(faults->contacts)},
                         {"strays", std::to_string(faults->strays)}});
  }
  writer.add_attachment(recording_format::index,
                        packed(RecordingIndex{writer.size(), history.end(), history.seek_places(),
                                              *history.marks()}));
  writer.close();
}

}  // namespace

Recorder::Recorder(const std::string& file, SessionFacts facts, BoardTime flush_interval)
    : writer_(file, "rallytwin " RALLYTWIN_VERSION),
      from_board_(writer_, recording_format::from_board, "rallytwin.Bytes", json_bytes_schema),
      to_board_(writer_, recording_format::to_board, "rallytwin.Bytes", json_bytes_schema),
      hands_(writer_, recording_format::hands, "rallytwin.Hand", note_schema<DealtHand>()),
      choices_(writer_, recording_format::choices, "rallytwin.Choices", note_schema<Decision>()),
      reasoning_(writer_, recording_format::reasoning, "rallytwin.Reasoning",
                 note_schema<SeatReasoning>()),
      keyframes_(writer_, recording_format::keyframes, "rallytwin.Keyframe",
                 note_schema<Keyframe>()),
      rounds_(writer_, recording_format::rounds, "rallytwin.Summary", rounds_schema),
      seek_points_(writer_, recording_format::seek_points, "rallytwin.Bytes", json_bytes_schema),
      open_channels_(writer_),
      flush_interval_(flush_interval) {
  facts[recording_format::version_key] = std::to_string(recording_format::version);
  writer_.add_metadata(recording_format::facts, facts);
}

void Recorder::from_board(BoardTime time, ByteView bytes) {
  from_board_.write(time, json_of_bytes(bytes));
}

void Recorder::to_board(BoardTime time, ByteView bytes) {
  to_board_.write(time, json_of_bytes(bytes));
}

void Recorder::write_note(JsonChannel& channel, BoardTime time, const std::string& json) {
  channel.write(time, json);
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

// In a chunk of its own, so that reading the stretch before it need not unpack the one after.
std::uint64_t Recorder::write_seek_point(BoardTime time, SeekPoint point) {
  flush(time);
  const std::uint64_t start = writer_.size();
  seek_points_.write(time, json_of_bytes(packed(std::move(point))));
  open_channels_.write_poses(time, true);
  writer_.flush();
  return start;
}

void Recorder::flush_notes() {
  if (std::exchange(has_new_notes_, false)) {
    writer_.flush();
  }
}

void Recorder::flush(BoardTime time) {
  flushed_at_ = time;
  open_channels_.write_poses(time, false);
  writer_.flush();
}

void Recorder::tick(BoardTime time, const BoardState& state) {
  const Phase phase = state.progress.phase;
  if (state.current && state.progress != noted_ &&
      (phase == Phase::programming || phase == Phase::finished)) {
    noted_ = state.progress;
    rounds_.write(time, summary_json(summary_of(state, time)));
  }
  open_channels_.tick(time, state);
  if (time - flushed_at_ >= flush_interval_) {
    flush(time);
  }
}

void Recorder::close(BoardTime time, const History& history, std::optional<TwinFaults> faults) {
  flush(time);
  finish(writer_, history, faults);
}

std::string Recorder::closed_copy(BoardTime time, const History& history,
                                  std::optional<TwinFaults> faults) {
  flush(time);
  return writer_.closed_copy([&](McapWriter& copy) { finish(copy, history, faults); });
}

}  // namespace rally
