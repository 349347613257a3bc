// Writes the fuzzers' first inputs into FOLDER/NAME: the shipped boards, the files in seeds/, and
// matches that the twin plays.
#include <filesystem>
#include <fstream>
#include <iostream>

#include "host/board/board_file.hpp"
#include "host/recording/recording.hpp"
#include "host/telemetry/news.hpp"
#include "tests/fuzz/frame_script.hpp"
#include "tests/support/places.hpp"
#include "twin/lab/layout.hpp"
#include "twin/lab/open_session.hpp"
#include "twin/lab/twin_link.hpp"

namespace rally {
namespace {

namespace fs = std::filesystem;

// Passes a twin's bytes on, and writes them down for the frame fuzzer.
class ScriptTap final : public Link {
 public:
  ScriptTap(std::unique_ptr<Link> twin, const fs::path& file)
      : twin_(std::move(twin)), script_(file, std::ios::binary) {}

  void send(std::span<const std::uint8_t> bytes) override { twin_->send(bytes); }

  BoardTime receive(Bytes& received, BoardTime deadline) override {
    const BoardTime now = twin_->receive(received, deadline);
    for (const std::uint8_t byte : received) {
      if (decoder_.feed(byte) == SerialDecoder::Result::packet) {
        write(decoder_.packet());
      }
    }
    return now;
  }

 private:
  void write(const Packet& packet) {
    ShortBytes<Packet::max_size> piece;
    append_packet(piece, packet);
    const int pause = packet.type == Codec<Progress>::type ? frame_script::a_second_later : 0;
    script_.put(static_cast<char>(piece.view().size() | pause |
                                  (has_running_count(packet) ? 0 : frame_script::own_count)));
    script_.write(reinterpret_cast<const char*>(piece.view().data()), std::ssize(piece.view()));
  }

  std::unique_ptr<Link> twin_;
  std::ofstream script_;
  SerialDecoder decoder_;
};

void write_match(const fs::path& file, const fs::path& recording, const Board& board, int seats,
                 std::uint64_t seed) {
  MatchSettings match{std::vector<std::string>(seats, "planner"), seed};
  match.round_limit = 1;
  match.starting_options = max_held_options;
  auto twin = std::make_unique<TwinLink>(lay_out(board, seed, seats, 1), WorldSettings{seed});
  Probe* probe = twin.get();
  Session session({.link = std::make_unique<ScriptTap>(std::move(twin), file),
                   .probe = probe,
                   .match = match,
                   .record_file = recording,
                   .facts = {{"source", "twin"}}});
  while (!session.client().finished()) {
    session.step(session.now() + std::chrono::seconds(1));
  }
}

// Changed bytes would hardly ever get past a chunk's packing and check sum, so this has none.
void write_unchunked(const fs::path& recording, const fs::path& file) {
  using mcap::Encoder;
  using mcap::Opcode;
  const McapReader reader(recording);
  Encoder out;
  out.raw(mcap::magic);
  Encoder facts;
  for (const auto& [key, value] : reader.metadata().at(recording_format::facts)) {
    facts.text(key).text(value);
  }
  out.record(Opcode::metadata, Encoder().text(recording_format::facts).list(facts));
  for (const auto& [id, channel] : reader.channels()) {
    out.record(Opcode::channel, Encoder().u16(id).u16(0).text(channel.topic).text("").list({}));
  }
  std::map<std::uint16_t, int> counts;
  reader.visit([&](const McapMessage& message) {
    // A few of each kind keep the input short.
    constexpr int few = 4;
    if (message.topic == recording_format::from_board ||
        (!message.topic.starts_with("/scene") && ++counts[message.channel] <= few)) {
      Encoder content;
      content.u16(message.channel).u32(message.sequence).u64(message.log_time_ns).u64(0);
      out.record(Opcode::message, content.raw(message.data));
    }
  });
  std::ofstream(file, std::ios::binary) << text_of(out.bytes());
}

void write_seek_point(const fs::path& recording, const fs::path& file) {
  const Recording whole = load_recording(recording);
  History::Position position;
  whole.history.seek(position, whole.history.end() * 3 / 4);
  std::ofstream(file, std::ios::binary) << text_of(packed(SeekPoint{0, position.tracker}));
}

void write_seeds(const fs::path& folder) {
  const auto options = fs::copy_options::recursive | fs::copy_options::overwrite_existing;
  fs::create_directories(folder / "frames");
  fs::create_directories(folder / "recordings");
  fs::copy(SOURCE_DIR "/tests/fuzz/seeds", folder, options);
  fs::copy(SOURCE_DIR "/assets/boards", folder / "boards", options);
  const Board board = load_board(SOURCE_DIR "/assets/boards/sprint.json");
  for (int seats = 1; seats <= 4; ++seats) {
    const std::string name = "match-" + std::to_string(seats);
    const fs::path recording = folder / "recordings" / name;
    write_match(folder / "frames" / name, recording, board, seats, seats);
    write_unchunked(recording, folder / "recordings" / (name + "-unchunked"));
    write_seek_point(recording, folder / "recordings" / (name + "-seek-point"));
  }
}

}  // namespace
}  // namespace rally

int main(int count, char** arguments) try {
  if (count != 2) {
    std::cerr << "usage: make_fuzz_seeds FOLDER\n";
    return 2;
  }
  rally::write_seeds(arguments[1]);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
