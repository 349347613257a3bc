#include <gmock/gmock.h>
#include <malloc.h>
#include <sys/resource.h>

#include <csignal>

#include "../../support/refusal.hpp"
#include "../../support/scratch_folder.hpp"
#include "host/recording/json_bytes.hpp"
#include "host/recording/mcap_reader.hpp"
#include "host/recording/mcap_writer.hpp"

namespace rally {
namespace {

using mcap::Encoder;
using mcap::Opcode;
using testing::HasSubstr;
using Message = std::tuple<int, std::uint64_t, Bytes>;
using Messages = std::vector<Message>;

constexpr std::size_t chunks = 4;
constexpr std::size_t messages_per_chunk = 3;

Messages messages_of(const McapReader& reader) {
  Messages messages;
  reader.visit([&](const McapMessage& message) {
    messages.emplace_back(message.channel, message.log_time_ns,
                          Bytes(message.data.begin(), message.data.end()));
  });
  return messages;
}

class Mcap : public testing::Test {
 protected:
  Mcap() {
    McapWriter writer(folder.path("whole.mcap"), "test 1");
    writer.add_metadata("match", {{"seed", "7"}, {"empty", ""}});
    const std::array channels{writer.add_channel("/bytes", "raw"),
                              writer.add_channel("/events", "json", schema)};
    chunk_ends.push_back(folder.read("whole.mcap").size());
    for (std::size_t number = 0; number < chunks * messages_per_chunk; ++number) {
      const Bytes data(number, static_cast<std::uint8_t>(number));
      writer.write(channels[number % 2], number << 32, data);
      written.emplace_back(channels[number % 2], number << 32, data);
      if (written.size() % messages_per_chunk == 0) {
        writer.flush();
        chunk_ends.push_back(folder.read("whole.mcap").size());
      }
    }
    writer.add_metadata("result", {{"winner", "2"}});
    writer.close();
    whole = folder.read("whole.mcap");
  }

  McapReader open(std::string_view content) {
    // A new file each time: truncating an old one makes some file systems wait for the disk.
    std::filesystem::remove(folder.path("other.mcap"));
    return McapReader(folder.write("other.mcap", content));
  }

  McapReader open(const Encoder& content) {
    return open(std::string(content.bytes().begin(), content.bytes().end()));
  }

  const McapSchema schema{"Event", "jsonschema", "{}"};
  ScratchFolder folder;
  Messages written;
  std::vector<std::size_t> chunk_ends;  // after the head of the file, and after each flush
  std::string whole;
};

TEST_F(Mcap, ReadsWhatWasWritten) {
  const McapReader reader = open(whole);
  EXPECT_EQ(reader.condition(), McapCondition::whole);
  EXPECT_EQ(reader.library(), "test 1");
  EXPECT_EQ(reader.channels().at(1), (McapChannel{"/bytes", "raw"}));
  EXPECT_EQ(reader.channels().at(2), (McapChannel{"/events", "json", schema}));
  EXPECT_EQ(reader.metadata().at("match"), (McapMetadata{{"seed", "7"}, {"empty", ""}}));
  EXPECT_EQ(reader.metadata().at("result").at("winner"), "2");
  EXPECT_EQ(messages_of(reader), written);
}

TEST_F(Mcap, SummaryLeadsToEveryChunk) {
  const Bytes file(whole.begin(), whole.end());
  const ByteView covered = ByteView(file).first(file.size() - 12);
  mcap::Decoder footer(ByteView(file).last(28));
  const ByteView summary = covered.subspan(footer.u64());
  EXPECT_EQ(file.at(footer.u64()), static_cast<int>(Opcode::summary_offset));
  EXPECT_EQ(footer.u32(), mcap::checksum(summary));

  std::vector<std::size_t> starts;
  for (mcap::Decoder records(summary); !records.rest().empty();) {
    const Opcode opcode = records.opcode();
    mcap::Decoder fields(records.raw(records.u64()));
    if (opcode == Opcode::chunk_index) {
      EXPECT_EQ(fields.u64() >> 32, starts.size() * messages_per_chunk);
      EXPECT_EQ(fields.u64() >> 32, (starts.size() + 1) * messages_per_chunk - 1);
      starts.push_back(fields.u64());
    }
  }
  EXPECT_EQ(starts, std::vector(chunk_ends.begin(), chunk_ends.end() - 1));
}

TEST_F(Mcap, FileCutAnywhereGivesAllThatWasFlushed) {
  for (std::size_t size = mcap::magic.size(); size < whole.size(); ++size) {
    const McapReader reader = open(whole.substr(0, size));
    ASSERT_EQ(reader.condition(), McapCondition::cut) << size;
    const Messages messages = messages_of(reader);
    const auto flushes = std::count_if(chunk_ends.begin() + 1, chunk_ends.end(),
                                       [&](std::size_t end) { return end <= size; });
    ASSERT_GE(messages.size(), flushes * messages_per_chunk) << size;
    ASSERT_EQ(messages, Messages(written.begin(), written.begin() + messages.size())) << size;
  }
}

TEST_F(Mcap, DamagedByteCostsAtMostItsChunk) {
  for (std::size_t at = chunk_ends.front(); at < chunk_ends.back(); ++at) {
    for (const int flipped_bits : {0x01, 0x80, 0xFF}) {
      std::string damaged = whole;
      damaged[at] = static_cast<char>(damaged[at] ^ flipped_bits);
      const McapReader reader = open(damaged);
      ASSERT_EQ(reader.condition(), McapCondition::damaged) << at;
      const auto chunk = std::upper_bound(chunk_ends.begin(), chunk_ends.end(), at) - 1;
      Messages others = written;
      const auto lost = others.begin() + (chunk - chunk_ends.begin()) * messages_per_chunk;
      others.erase(lost, lost + messages_per_chunk);
      ASSERT_THAT(messages_of(reader), testing::AnyOf(written, others)) << at;
    }
  }
}

TEST_F(Mcap, WalksFromAnyChunkAndNumbersEachChannelsMessages) {
  const mcap::Source source(folder.path("whole.mcap"));
  const McapChannels channels = open(whole).channels();
  std::vector<std::uint32_t> numbers;
  walk_mcap(source, {chunk_ends[1], chunk_ends[2], &channels}, [&](const McapMessage& message) {
    EXPECT_EQ(message.record_start, chunk_ends[1]);
    numbers.push_back(message.sequence);
    return true;
  });
  EXPECT_THAT(numbers, testing::ElementsAre(2, 3, 3));
}

TEST(JsonBytes, AreBase64AndComeBack) {
  EXPECT_EQ(json_of_bytes(bytes_of("fooba")), R"({"data":"Zm9vYmE="})");
  EXPECT_EQ(json_of_bytes(bytes_of("f")), R"({"data":"Zg=="})");
  for (Bytes bytes; bytes.size() < 260; bytes.push_back(bytes.size() * 7)) {
    ASSERT_EQ(bytes_of_json(json_of_bytes(bytes)), bytes);
  }
  for (const char* bad : {"", R"({"data":"})", R"({"data":"Z g"})", R"({"other":"Zg=="})"}) {
    EXPECT_EQ(bytes_of_json(bad), std::nullopt) << bad;
  }
}

TEST_F(Mcap, ReadsPlainChunksAndSkipsHugeOnes) {
  Encoder records;
  records.record(Opcode::channel, Encoder().u16(0).u16(0).text("/a").text("raw").list({}));
  records.record(Opcode::message, Encoder().u16(0).u32(0).u64(5).u64(5).u8(42));
  Encoder file;
  file.raw(mcap::magic);
  for (const std::uint64_t claimed : {std::uint64_t{1} << 60, records.size()}) {
    Encoder chunk;
    chunk.u64(5).u64(5).u64(claimed).u32(0).text("").u64(records.size()).raw(records.bytes());
    file.record(Opcode::chunk, chunk);
  }
  EXPECT_EQ(messages_of(open(file)), (Messages{{0, 5, {42}}}));
}

TEST_F(Mcap, EndsFullChunksAndClosesByItself) {
  {
    McapWriter writer(folder.path("long.mcap"), "");
    writer.write(writer.add_channel("/a", "raw"), 0, Bytes(2 << 20));
    EXPECT_EQ(messages_of(McapReader(folder.path("long.mcap"))).size(), 1U);
  }
  EXPECT_EQ(McapReader(folder.path("long.mcap")).condition(), McapCondition::whole);
}

TEST_F(Mcap, RefusesWhatIsNoRecording) {
  EXPECT_THAT(refusal_of([&] { open("plain text"); }), HasSubstr("other.mcap is not a recording"));
  EXPECT_THAT(refusal_of([&] { open(""); }), HasSubstr("not a recording"));
  EXPECT_THAT(refusal_of([&] { McapReader{folder.path("")}; }), HasSubstr("not a recording"));
  EXPECT_THAT(refusal_of([&] { McapReader{folder.path("none")}; }), HasSubstr("No such file"));
  EXPECT_THAT(refusal_of([&] { McapWriter(folder.path("no/a"), ""); }), HasSubstr("cannot record"));
}

TEST_F(Mcap, AWriterTakesNoMoreMemoryAsItsChunksAddUp) {
  McapWriter writer(folder.path("long.mcap"), "");
  const std::uint16_t channel = writer.add_channel("/a", "raw");
  const auto heap_after = [&](int more_chunks) {
    for (int number = 0; number < more_chunks; ++number) {
      writer.write(channel, 1, {});
      writer.flush();
    }
    const auto heap = ::mallinfo2();
    return heap.uordblks + heap.hblkhd;
  };
  const std::size_t early = heap_after(10);
  EXPECT_LT(heap_after(5000), early + 10'000);
}

TEST_F(Mcap, WhatWentThroughAPipeIsWhole) {
  std::array<int, 2> ends{};
  ASSERT_EQ(::pipe(ends.data()), 0);
  const Descriptor out(ends[0]);
  const Descriptor in(ends[1]);
  McapWriter writer("/proc/self/fd/" + std::to_string(in.number()), "");
  const std::uint16_t channel = writer.add_channel("/a", "raw");
  writer.write(channel, 1, {});
  writer.close();

  std::string piped(writer.size(), '\0');
  ASSERT_EQ(::read(out.number(), piped.data(), piped.size()), piped.size());
  const McapReader reader = open(piped);
  EXPECT_EQ(reader.condition(), McapCondition::whole);
  EXPECT_EQ(messages_of(reader), (Messages{{channel, 1, {}}}));
}

TEST_F(Mcap, FullDiskThrowsAndKeepsWhatWasFlushed) {
  McapWriter writer(folder.path("full.mcap"), "");
  const std::uint16_t channel = writer.add_channel("/a", "raw");
  writer.write(channel, 1, {});
  writer.flush();
  writer.write(channel, 2, {});

  rlimit usual{};
  ::getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{folder.read("full.mcap").size() + 20, usual.rlim_max};
  const auto usual_handler = std::signal(SIGXFSZ, SIG_IGN);
  ::setrlimit(RLIMIT_FSIZE, &tight);
  EXPECT_THROW(writer.flush(), std::runtime_error);
  ::setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, usual_handler);

  EXPECT_THROW(writer.write(channel, 3, {}), std::runtime_error);
  writer.close();
  const McapReader reader(folder.path("full.mcap"));
  EXPECT_EQ(reader.condition(), McapCondition::cut);
  EXPECT_EQ(messages_of(reader), (Messages{{channel, 1, {}}}));
}

}  // namespace
}  // namespace rally
