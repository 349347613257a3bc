// Seeking in recordings and in live sessions, whole, cut and damaged.
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "../support/scratch_folder.hpp"
#include "host/recording/json_bytes.hpp"
#include "host/session/playback.hpp"
#include "host/telemetry/log_wording.hpp"
#include "host/telemetry/motion_estimate.hpp"
#include "tests/twin/matches.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::AnyOf;
using testing::HasSubstr;

Bytes all_of(const Tracker& tracker) {
  return packed(SeekPoint{0, tracker});
}

// One tracker that has had every byte of a file, and knows nothing of seek points.
class StraightPlay {
 public:
  explicit StraightPlay(const std::string& file) {
    McapReader(file).visit([this](const McapMessage& message) {
      if (message.topic == recording_format::from_board) {
        pieces.emplace_back(BoardTime(message.log_time_ns / 1000),
                            bytes_of_json(text_of(message.data)).value_or(Bytes()));
      }
    });
  }

  // Only forwards.
  const Tracker& at(BoardTime time) {
    for (; fed_ < pieces.size() && pieces[fed_].first <= time; ++fed_) {
      tracker_.feed(pieces[fed_].second, pieces[fed_].first);
    }
    return tracker_;
  }

  std::vector<std::pair<BoardTime, Bytes>> pieces;

 private:
  Tracker tracker_;
  std::size_t fed_ = 0;
};

// The second half does not rest on the packing, which might lose the same on both sides.
void expect_same(const Tracker& sought, const Tracker& straight) {
  ASSERT_TRUE(all_of(sought) == all_of(straight));
  const BoardState& a = sought.state();
  const BoardState& b = straight.state();
  ASSERT_TRUE(a.board && b.board ? *a.board == *b.board : a.board == b.board);
  ASSERT_TRUE(a.progress == b.progress && a.robots == b.robots && a.programs == b.programs &&
              a.progress_since == b.progress_since && a.shots.size() == b.shots.size());
  for (const Seat seat : all_seats) {
    const TableRobot& one = a.table[seat];
    const TableRobot& other = b.table[seat];
    ASSERT_TRUE(one.trip == other.trip && one.trail == other.trail && one.pace == other.pace &&
                one.parameters == other.parameters && one.status == other.status &&
                one.arrivals == other.arrivals && one.purpose_since == other.purpose_since);
  }
}

// Returns the times at which the history says that it is damaged.
std::vector<BoardTime> seek_about(const History& history, const std::string& whole_file) {
  StraightPlay straight(whole_file);
  std::vector<BoardTime> times;
  for (std::size_t piece = 0; piece < straight.pieces.size(); piece += 13) {
    times.push_back(straight.pieces[piece].first);
  }
  for (const SeekPlace& place : history.seek_places()) {
    times.insert(times.end(), {place.time - 1us, place.time, place.time + 1us});
  }
  std::erase_if(times, [&](BoardTime time) { return time > history.end(); });
  std::ranges::sort(times);
  Random random(1, Concern::test);
  History::Position position;
  std::vector<BoardTime> lost;
  for (const BoardTime time : times) {
    if (random.below(4) == 0) {
      history.seek(position, history.end() * random.below(100) / 100);
    }
    history.seek(position, time);
    if (position.lost_until) {
      lost.push_back(time);
    } else if (!testing::Test::HasFailure()) {
      SCOPED_TRACE(time.count());
      expect_same(position.tracker, straight.at(time));
    }
  }
  return lost;
}

class Recorded : public testing::Test {
 protected:
  // Paced, so that it is flushed as often as a live one.
  std::unique_ptr<Session> play(BoardTime length, const char* board = "foundry", int seats = 4) {
    SessionSpec spec = match_on(load_board(board), 3, seats);
    spec.match->loop = true;
    spec.match->starting_options = 3;
    spec.paced = true;
    spec.keeps_history = true;
    spec.record_file = record_file;
    spec.tell = [this](const std::string& sentence) { told.push_back(sentence); };
    auto session = open_session(spec).session;
    session->run_until(length);
    return session;
  }

  std::string other_file(std::string_view content) {
    std::filesystem::remove(folder.path("other.mcap"));
    return folder.write("other.mcap", content);
  }

  static void await_survey(const History& history) {
    while (history.surveying()) {
      std::this_thread::sleep_for(1ms);
    }
  }

  ScratchFolder folder;
  const std::string file = folder.path("match.mcap");
  std::string record_file = file;
  std::vector<std::string> told;
};

TEST_F(Recorded, EverySeekGivesTheStateOfStraightPlay) {
  const auto session = play(9min);
  session->record().flush();
  ASSERT_GT(session->history().seek_places().size(), 18) << "some must be read back";
  EXPECT_THAT(seek_about(session->history(), file), testing::IsEmpty()) << "live";
  EXPECT_THAT(seek_about(load_recording(file).history, file), testing::IsEmpty()) << "no index";
  session->close();
  const Recording recording = open_recording(file);
  EXPECT_THAT(seek_about(recording.history, file), testing::IsEmpty()) << "by the index";
  await_survey(recording.history);
  EXPECT_FALSE(recording.history.damaged());
  EXPECT_EQ(log_text(recording.history.log()), log_text(session->history().log()));
  EXPECT_EQ(packed(RecordingIndex{.marks = *recording.history.marks()}),
            packed(RecordingIndex{.marks = *session->history().marks()}));
}

TEST_F(Recorded, ASessionWithoutAFileSeeksBackJustAsFar) {
  play(7min)->close();
  record_file.clear();
  EXPECT_THAT(seek_about(play(7min)->history(), file), testing::IsEmpty());
}

TEST_F(Recorded, ASeekPointMayFallWhileTheBoardDescribesItself) {
  play(20s)->close();
  Tracker straight;
  Tracker restored;
  int while_sketching = 0;
  for (const auto& [time, bytes] : StraightPlay(file).pieces) {
    straight.feed(bytes, time);
    restored.feed(bytes, time);
    if (bytes.back() == encode_serial({}).view().back()) {
      restored = unpack_seek_point(all_of(restored)).value_or(SeekPoint{}).tracker;
      while_sketching += straight.sketch() != nullptr ? 1 : 0;
    }
    ASSERT_NO_FATAL_FAILURE(expect_same(restored, straight));
  }
  EXPECT_GT(while_sketching, 0);
  EXPECT_TRUE(restored.state().board);
}

TEST_F(Recorded, SeekingKeepsTheBoardsPointer) {
  play(2min)->close();
  const Recording recording = load_recording(file);
  History::Position position;
  recording.history.seek(position, 100s);
  const auto board = position.tracker.state().board;
  recording.history.seek(position, 50s);
  EXPECT_EQ(position.tracker.state().board, board);
}

TEST_F(Recorded, AReplayHasTheTwinsTruePoses) {
  const auto session = play(3min);
  session->close();
  const Recording recording = load_recording(file);
  ASSERT_TRUE(Playback(recording, "", 1).snapshot()->true_poses);
  double replay_off_mm = 0;
  double replay_off_rad = 0;
  double estimate_off_mm = 0;
  History::Position position;
  for (BoardTime time = 10s; time < 170s; time += 30ms) {
    recording.history.seek(position, time);
    for (const Seat seat : first_seats(4)) {
      const Pose live = session->history().true_pose(seat, time).value_or(Pose{});
      const auto off_mm = [&](const Pose& pose) {
        return std::hypot(pose.x_mm - live.x_mm, pose.y_mm - live.y_mm);
      };
      const Pose replayed = recording.history.true_pose(seat, time).value_or(Pose{-1e3});
      replay_off_mm = std::max(replay_off_mm, off_mm(replayed));
      replay_off_rad = std::max(
          replay_off_rad,
          std::abs(std::remainder(replayed.heading_rad - live.heading_rad, 2 * std::numbers::pi)));
      estimate_off_mm = std::max(estimate_off_mm,
                                 off_mm(estimate_pose(position.tracker.state().table[seat], time)));
    }
  }
  EXPECT_LT(replay_off_mm, 2);
  EXPECT_LT(replay_off_rad, 0.15);
  EXPECT_GT(estimate_off_mm, 2 * replay_off_mm);
}

void cut_at_every(std::size_t stride, ScratchFolder& folder) {
  const std::string whole = folder.read("match.mcap");
  StraightPlay straight(folder.path("match.mcap"));
  const std::string cut = folder.write("cut.mcap", whole);
  // From the end, since a file is quicker to shorten than to write.
  std::map<BoardTime, Bytes> endings;
  BoardTime end = BoardTime::max();
  for (std::size_t size = whole.size() - 1; size < whole.size(); size -= stride) {
    std::filesystem::resize_file(cut, size);
    try {
      const Recording recording = open_recording(cut);
      ASSERT_THAT(recording.damage, HasSubstr("cut short")) << size;
      ASSERT_LE(recording.history.end(), std::exchange(end, recording.history.end())) << size;
      History::Position position;
      recording.history.seek(position, end);
      endings[end] = all_of(position.tracker);
    } catch (const std::invalid_argument& error) {
      ASSERT_EQ(end, 0s) << "only a file without its head is refused";
      ASSERT_THAT(error.what(), AnyOf(HasSubstr("cut or damaged"), HasSubstr("not a recording")));
    }
  }
  EXPECT_GT(endings.size(), 5);
  for (const auto& [time, state] : endings) {
    EXPECT_TRUE(time == 0s || state == all_of(straight.at(time))) << time.count();
  }
}

TEST_F(Recorded, CutAnywhereItOpensOrIsRefusedClearly) {
  play(24s, "sprint", 1)->close();
  cut_at_every(17, folder);
}

TEST_F(Recorded, DISABLED_CutAtEveryByteItOpensOrIsRefusedClearly) {
  play(45s, "sprint", 2)->close();
  cut_at_every(1, folder);
}

TEST_F(Recorded, AKilledRecorderLosesLessThanASecond) {
  const auto session = play(0s);
  while (session->now() < 40s) {
    session->run_until(session->now() + 100ms);
    const BoardTime saved = load_recording(file).history.end();
    session->history().replay(saved + 1us, BoardTime::max(), [&](BoardTime time, ByteView) {
      EXPECT_LT(session->now() - time, 1s);
    });
  }
}

TEST_F(Recorded, AfterDamageTheReplayGoesOnAtTheNextSeekPoint) {
  play(3min)->close();
  const std::vector<SeekPlace> places = load_recording(file).history.seek_places();
  const auto [from, to] = std::pair(places[3], places[4]);
  // In the middle of a stretch, in its seek point, and right across the next.
  for (const auto& [start, length] :
       {std::pair<std::size_t, std::size_t>((from.record_start + to.record_start) / 2, 3000),
        {from.record_start + 100, 3000},
        {from.record_start - 3000, to.record_start - from.record_start + 3200}}) {
    const std::string content = folder.read("match.mcap").replace(start, length, length, 'x');
    const std::string damaged = other_file(content);
    for (const auto read : {load_recording, open_recording}) {
      const Recording recording = read(damaged);
      const std::vector<BoardTime> lost = seek_about(recording.history, file);
      ASSERT_FALSE(lost.empty());
      EXPECT_GE(lost.front(), places[2].time);
      EXPECT_LT(lost.back(), length > 3000 ? places[5].time : to.time);
      await_survey(recording.history);
      Playback playback(recording, "", 1);
      EXPECT_EQ(playback.snapshot()->problem, damage_notice);
      playback.apply(command::Seek{lost.back()});
      EXPECT_THAT(playback.snapshot()->problem, HasSubstr("stands still until"));
      const EventLog log = recording.history.log();
      EXPECT_GT(log[log.size() - 1].time, 150s);
    }
    EXPECT_EQ(folder.read("other.mcap"), content);
  }
}

TEST_F(Recorded, AFullDiskStopsTheRecordingAndNotTheMatch) {
  const auto session = play(1min);
  rlimit usual{};
  ::getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{folder.read("match.mcap").size() + 20, usual.rlim_max};
  const auto usual_handler = std::signal(SIGXFSZ, SIG_IGN);
  ::setrlimit(RLIMIT_FSIZE, &tight);
  session->run_until(7min);
  ::setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, usual_handler);

  EXPECT_THAT(told, testing::ElementsAre(HasSubstr("recording has stopped at 1:0")));
  EXPECT_THAT(Playback(*session, 1).snapshot()->problem, HasSubstr("recording has stopped"));
  EXPECT_THROW(session->close(), std::runtime_error);
  EXPECT_THAT(load_recording(file).damage, HasSubstr("cut short"));
  record_file = folder.path("whole.mcap");
  play(7min)->close();
  EXPECT_THAT(seek_about(session->history(), record_file), testing::IsEmpty());
}

}  // namespace
}  // namespace rally
