#include "host/bots/reasoning.hpp"

#include "../support/scratch_folder.hpp"
#include "host/bots/weights.hpp"
#include "host/recording/saved_rounds.hpp"
#include "host/session/playback.hpp"
#include "matches.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

class BotsReasoning : public testing::Test {
 protected:
  void open(std::vector<std::string> seats) {
    SessionSpec spec = match_on(load_board("foundry"), 3);
    spec.match->seats = std::move(seats);
    spec.match->details = {{std::make_shared<const BotWeights>(BotWeights{.life = 7})}};
    spec.keeps_history = true;
    spec.record_file = file;
    session = open_session(spec).session;
    playback.emplace(*session, 1);
    playback->apply(command::WatchReasoning{});
  }

  std::shared_ptr<const Snapshot> run_until(int round, Phase phase) {
    auto snapshot = playback->snapshot();
    while (snapshot->state.progress.round < round || snapshot->state.progress.phase != phase ||
           (phase == Phase::running && snapshot->state.progress.registers_done < 1)) {
      playback->advance(200ms);
      snapshot = playback->snapshot();
    }
    return snapshot;
  }

  ScratchFolder folder;
  std::string file = folder.write("match.mcap", "");
  std::unique_ptr<Session> session;
  std::optional<Playback> playback;
};

TEST_F(BotsReasoning, IsSecretUntilTheCardsArePlayed) {
  open({"planner", "human"});
  run_until(1, Phase::programming);
  playback->advance(5s);
  const auto dealt = playback->snapshot();
  EXPECT_FALSE(dealt->reasoning->seats[0]);
  const SeatTurn& turn = *dealt->own_seats[0].turn;
  Random random(1, Concern::test);
  playback->apply(command::Act{
      1, seat_action::Confirm{1, filled_at_random(first_choices(turn), turn, random)}});
  const auto played = run_until(1, Phase::running);
  EXPECT_EQ(played->reasoning->seats[0].value().plan.front(), turn.robots[0].at);
  EXPECT_FALSE(played->reasoning->seats[1]);
  run_until(2, Phase::programming);
  playback->advance(5s);
  EXPECT_EQ(playback->snapshot()->reasoning->round, 1);
}

TEST_F(BotsReasoning, FollowsTheSlidersAndIsTheSameInAReplay) {
  open({"planner", "potential", "random"});
  const auto weight = [](const Snapshot& snapshot) {
    return snapshot.reasoning->seats[0].value().weights.at(1).value;
  };
  const auto first = run_until(1, Phase::running);
  EXPECT_EQ(weight(*first), 7);
  playback->apply(command::Act{
      0, seat_action::Retune{std::make_shared<const BotWeights>(BotWeights{.life = 33})}});
  const auto third = run_until(3, Phase::running);
  EXPECT_EQ(weight(*third), 33);
  session->close();

  const Recording recording = load_recording(file);
  Playback replay(recording, "", 1);
  replay.apply(command::WatchReasoning{});
  for (const auto& live : {third, first}) {
    replay.apply(command::Seek{live->time});
    const auto seen = replay.snapshot();
    EXPECT_EQ(weight(*seen), weight(*live));
    for (const Seat seat : first_seats(3)) {
      EXPECT_EQ(seen->reasoning->seats[seat].value().note,
                live->reasoning->seats[seat].value().note);
      EXPECT_EQ(seen->reasoning->seats[seat].value().plan,
                live->reasoning->seats[seat].value().plan);
    }
  }
  EXPECT_EQ(round_to_resume(file).start.settings.details.at(0).weights->life, 33);
}

}  // namespace
}  // namespace rally
