// Players' programs as child processes, on paper and on the twin.
#include <fcntl.h>
#include <gmock/gmock.h>

#include <csignal>

#include "../support/refusal.hpp"
#include "../support/scratch_folder.hpp"
#include "host/agents/agent_hall.hpp"
#include "host/agents/child_process.hpp"
#include "host/agents/transcript.hpp"
#include "host/files/data_folder.hpp"
#include "host/files/json_value.hpp"
#include "host/match/paper_table.hpp"
#include "host/session/playback_thread.hpp"
#include "host/telemetry/names.hpp"
#include "matches.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using Words = std::vector<std::string>;

const std::string echo_join = R"(echo '{"type": "join", "protocol": 1, "name": "Script"}'; )";

// A shell script that joins, and does `answer` for each turn, with its number in $n and its line in
// $line. `legal` prints a program of the hand's first five cards.
Words script(const std::string& answer) {
  return {"sh", "-c",
          echo_join + R"(n=0
    legal() {
      cards=$(echo "$line" | grep -o '"card":[0-9]*' | head -5 | cut -d: -f2 | paste -sd,)
      echo "{\"type\": \"program\", \"turn\": $n, \"registers\": [$cards]$1}"
    }
    while read -r line; do case $line in '{"type":"turn"'*) n=$((n+1)); )" +
              answer + ";; esac; done"};
}

Words types_in(std::span<const Reasoning::Line> lines) {
  Words types;
  for (const TranscriptPassage& passage : passages_of(lines)) {
    types.emplace_back(passage.type);
  }
  return types;
}

struct AgentJournal final : MatchJournal {
  void note(const Keyframe& /*keyframe*/) override {}
  void note(const DealtHand& hand) override { hands.push_back(hand); }
  void note(const Decision& decision) override {
    if (decision.seat == 0) {
      decisions.push_back(decision);
    }
  }

  std::vector<DealtHand> hands;
  std::vector<Decision> decisions;  // of the first seat
};

class Agents : public testing::Test {
 protected:
  // The command has the first seats, and a planner the last.
  AgentErrors play(const Words& command, int agents = 1) {
    settings.seats.assign(agents, std::string(agent_seat));
    settings.seats.emplace_back("planner");
    settings.details.assign(agents, {.command = command});
    MatchSettings hosted = settings;
    hosted.agents = std::make_shared<AgentHall>(hosted, options);
    journal.decisions.clear();
    summary = play_on_paper(board, hosted, &journal);
    EXPECT_EQ(summary.progress.phase, Phase::finished);
    return hosted.agents->report(0).errors;
  }

  std::shared_ptr<const Board> board = std::make_shared<const Board>(load_board("foundry"));
  MatchSettings settings{.seed = 77'123'456'789, .round_limit = 2, .answer_limit = 60s};
  std::string stderr_text;
  AgentHallOptions options{.hear_stderr = [this](Seat /*seat*/, std::string_view line) {
    stderr_text += std::string(line) + "\n";
  }};
  AgentJournal journal;
  Summary summary;
  ScratchFolder folder;
};

TEST_F(Agents, TheExamplePlaysTheSameMatchOnPaperAndOnTheTwin) {
  settings.round_limit = 4;
  settings.starting_options = 2;
  EXPECT_EQ(error_counts_text(play({"example"}, 2)), "");
  const Decision& first = journal.decisions.at(0);
  EXPECT_EQ(first.author, Decision::Author::player);
  EXPECT_EQ(first.reasoning->player, "Example");
  EXPECT_EQ(first.reasoning->note, "Heading for checkpoint 1");
  EXPECT_EQ(first.reasoning->measurements.at(1).name, "forecasts");
  EXPECT_GT(first.reasoning->measurements.at(1).value, 20);
  EXPECT_EQ(first.reasoning->plan.size(), 6);

  SessionSpec spec = match_on(*board, 1);
  spec.match = settings;
  const Summary on_twin = play_out(spec);
  EXPECT_EQ(on_twin.progress, summary.progress);
  EXPECT_EQ(on_twin.lineup.names[1], checked_name("Example"));
}

TEST_F(Agents, EachKindOfBadAnswerIsNamedAndGetsTheSameDefaultProgram) {
  struct Case {
    Words command;
    std::string counts;
    std::string words;
  };
  const std::string program = R"(echo "{\"type\": \"program\", \"turn\": $n, )";
  const std::vector<Case> cases{
      {script(program + R"(\"registers\": []}")"), "2 illegal", "round 1: Register 1 is empty"},
      {script(R"(legal ', "keep": 10')"), "2 illegal", "Only a flywheel"},
      {script(R"(echo "{\"type\": \"recompile\", \"turn\": $n}")"), "2 illegal", "recompiled"},
      {script(R"(legal ', "colour": 1')"), "2 malformed", R"("colour": unknown key)"},
      {script(R"(echo '{"type": ')"), "2 malformed", "not valid JSON"},
      {script(R"(printf '{%70000s}\n' '')"), "2 oversized", "longer than 64 KiB"},
      {script("echo 'Out of ideas' >&2; exit 3"), "1 missing, 1 crash",
       R"(ended with status 3, after writing "Out of ideas")"},
      {script("kill -9 $$"), "1 missing, 1 crash", "signal 9"},
      {script("exec yes"), "101 malformed, 1 missing, 1 flood", R"("y" is no JSON object)"},
      {{"sh", "-c", R"(echo '{"type": "join", "protocol": 2}')"},
       "1 malformed, 2 missing",
       "speaks protocol 1, not 2"},
      {{folder.path("absent")}, "2 missing, 1 crash", "cannot start"}};
  std::set<std::uint64_t> digests;
  for (const Case& bad : cases) {
    SCOPED_TRACE(bad.words);
    const AgentErrors errors = play(bad.command);
    EXPECT_EQ(error_counts_text(errors), bad.counts);
    EXPECT_THAT(errors.first, HasSubstr(bad.words));
    EXPECT_EQ(journal.decisions.at(0).author, Decision::Author::stand_in);
    EXPECT_NE(journal.decisions.at(0).reasoning->error, "");
    digests.insert(summary.progress.digest);
  }
  EXPECT_EQ(digests.size(), 1);
  EXPECT_EQ(stderr_text, "Out of ideas\n");
}

TEST_F(Agents, ASilentProgramIsLateAndThenGivenUp) {
  settings.round_limit = 4;
  settings.answer_limit = 20ms;
  options.limits.start = 60s;
  const AgentErrors errors = play(script(":"));
  EXPECT_EQ(error_counts_text(errors), "3 late, 1 missing");
  EXPECT_THAT(errors.first, HasSubstr("no program came within 0.02 s"));

  options.limits.start = 20ms;
  EXPECT_THAT(play({"sh", "-c", "cat >/dev/null"}).first, HasSubstr(R"(no "join" came)"));
}

TEST_F(Agents, AProgramThatAsksAndNeverReadsIsEnded) {
  options.limits.unread_bytes = 100 << 10;
  const AgentErrors errors = play(script(R"(exec yes '{"type": "forecast", "turn": 1}')"));
  EXPECT_EQ(error_counts_text(errors), "1 missing, 1 unread");
}

TEST_F(Agents, AStrayPrintCostsNoTurn) {
  settings.round_limit = 1;
  EXPECT_EQ(error_counts_text(play(script("echo thinking; echo; legal"))), "1 malformed");
  EXPECT_EQ(journal.decisions.at(0).author, Decision::Author::player);
}

TEST_F(Agents, ABadMeasurementCostsNoTurn) {
  settings.round_limit = 1;
  const AgentErrors errors = play(script(R"(legal ', "note": "Hm", "measurements": {"a": "x"}')"));
  EXPECT_EQ(error_counts_text(errors), "1 malformed");
  EXPECT_THAT(errors.first, HasSubstr("that remark is left out"));
  EXPECT_EQ(journal.decisions.at(0).author, Decision::Author::player);
  EXPECT_EQ(journal.decisions.at(0).reasoning->note, "Hm");
}

TEST(AgentConversation, NamesTheTurnThatWasAnsweredInPlaceOfTheOpenOne) {
  Conversation talk(0, "", {});
  talk.begin_match(std::make_shared<const AgentMatch>(AgentMatch{load_board("sprint")}));
  talk.connect(0s);
  talk.hear("{\"type\": \"join\", \"protocol\": 1}\n", 0s);
  talk.show({.turn = SeatTurn{.round = 1}}, 0s);
  talk.show({.turn = SeatTurn{.round = 2}}, 0s);
  talk.hear("{\"type\": \"program\", \"turn\": 1}\n", 1s);
  talk.tick(6s);
  EXPECT_THAT(talk.report().errors.latest,
              HasSubstr(R"(except for turn 1; answer sooner, and with "turn": 2)"));
  talk.show({.turn = SeatTurn{.round = 3}}, 6s);
  talk.tick(12s);
  EXPECT_THAT(talk.report().errors.latest, HasSubstr("round 3: no program came within 5 s; "));
}

TEST_F(Agents, AreReportedWhileTheTwinIsPaused) {
  SessionSpec spec = match_on(*board, 1);
  spec.keeps_history = true;
  spec.waits_for_agents = false;
  spec.match->seats = {std::string(agent_seat), "planner"};
  spec.match->answer_limit = 60s;
  spec.match->details = {
      {.command = {"sh", "-c", echo_join + R"(until [ -e "$0" ]; do sleep 0.01; done)",
                   folder.path("end")}}};
  const std::unique_ptr<Session> session = open_session(spec).session;
  Playback playback(*session, 1);
  playback.skip_to_race();
  playback.apply(command::SetPaused{true});
  const PlaybackThread thread(playback);
  const auto comes_to = [&thread](AgentReport::Standing standing) {
    const auto has = [&] { return thread.latest()->agents->seats.at(0).standing == standing; };
    for (int tries = 0; tries < 3000 && !has(); ++tries) {
      std::this_thread::sleep_for(10ms);
    }
    return has();
  };
  ASSERT_TRUE(comes_to(AgentReport::Standing::present));
  const BoardTime paused_at = thread.latest()->time;
  folder.write("end", "");
  EXPECT_TRUE(comes_to(AgentReport::Standing::gone));
  EXPECT_EQ(thread.latest()->time, paused_at);
}

TEST_F(Agents, ThinkAtOnce) {
  // Neither answers before the other has its turn.
  const std::string meet = "touch " + folder.path("$$") + "; until [ $(ls " + folder.path("") +
                           " | wc -l) = 2 ]; do sleep 0.01; done; legal";
  settings.round_limit = 1;
  EXPECT_EQ(error_counts_text(play(script(meet), 2)), "");
}

TEST_F(Agents, HaveThreeDescriptorsAndDoNotOutliveTheMatch) {
  const Descriptor inheritable(fcntl(STDERR_FILENO, F_DUPFD, 40));
  settings.round_limit = 1;
  play(script("[ -e /proc/$$/fd/" + std::to_string(inheritable.number()) +
              " ] || echo $$ >&2; legal; trap '' TERM; exec sleep 600"));
  ASSERT_NE(stderr_text, "");
  EXPECT_EQ(kill(std::stoi(stderr_text), 0), -1);
}

TEST_F(Agents, SeeNoCardOfAnotherBeforeItIsPublicAndNeverTheSeed) {
  settings.round_limit = 1;
  Words command = script("legal");
  command.back() = "tee " + folder.path("heard") + " | { " + command.back() + "; }";
  play(command);
  const std::string heard = folder.read("heard");
  const std::string secret_part = heard.substr(0, heard.find(R"({"type":"programs")"));
  for (const DealtHand& hand : journal.hands) {
    for (const Card card : hand.cards) {
      EXPECT_EQ(
          secret_part.find(fmt::format(R"("card":{},)", card.priority())) != std::string::npos,
          hand.seat == 0);
    }
  }
  EXPECT_THAT(heard, testing::Not(HasSubstr(std::to_string(settings.seed))));
  Words types;
  std::istringstream lines(heard);
  for (std::string line; std::getline(lines, line);) {
    types.push_back(JsonValue::parse(line).member("type").text());
  }
  EXPECT_THAT(types,
              testing::ElementsAre("welcome", "match", "turn", "settled", "programs", "register",
                                   "register", "register", "register", "register", "result"));
}

TEST_F(Agents, AForecastComesTrueForARobotThatIsAloneAndABadOneCostsNoTurn) {
  settings.seats = {std::string(agent_seat)};
  settings.details = {{.command = script(R"(echo '{"type": "forecast"}'
                                            legal | sed s/program/forecast/; legal)")}};
  play_on_paper(board, settings, &journal);
  const Reasoning& first = *journal.decisions.at(0).reasoning;
  EXPECT_EQ(first.error, "");
  const auto forecasts = passages_of(first.lines).at(4).lines;
  ASSERT_EQ(forecasts.size(), 4);
  EXPECT_THAT(forecasts[1].text, HasSubstr(R"("fault":)"));
  const JsonValue forecast = JsonValue::parse(forecasts[3].text);
  const auto steps = forecast.member("steps").items();
  const auto registers = passages_of(journal.decisions.at(1).reasoning->lines).at(2).lines;
  ASSERT_EQ(steps.size(), registers_per_round);
  ASSERT_EQ(registers.size(), registers_per_round);
  const auto pose_in = [](const JsonValue& entry) {
    const auto at = entry.member("at").items();
    return std::tuple(at[0].integer(), at[1].integer(), entry.member("facing").text());
  };
  for (std::size_t slot = 0; slot < steps.size(); ++slot) {
    const JsonValue event = JsonValue::parse(registers[slot].text);
    EXPECT_EQ(pose_in(steps[slot]), pose_in(event.member("robots").items()[0]));
  }
}

TEST_F(Agents, MayRecompile) {
  settings.round_limit = 1;
  settings.starting_options = max_held_options;
  settings.seats.resize(2);
  while (!starting_state(*board, settings).robots[0].options.holds(Option::recompile)) {
    ++settings.seed;
  }
  const AgentErrors errors = play(
      script(R"(if [ $n = 1 ]; then echo '{"type": "recompile", "turn": 1}'; else legal; fi)"));
  EXPECT_EQ(error_counts_text(errors), "");
  EXPECT_TRUE(journal.hands.back().recompiled);
  EXPECT_EQ(journal.decisions.at(0).choices.program[0].card, journal.hands.back().cards[0]);
  EXPECT_THAT(
      types_in(journal.decisions.at(0).reasoning->lines),
      testing::ElementsAre("join", "welcome", "match", "turn", "recompile", "turn", "program"));
}

TEST_F(Agents, TheViewerGetsEveryLineBothWaysLiveAndInAReplay) {
  SessionSpec spec = match_on(*board, 1, 2);
  spec.match->seats[0] = agent_seat;
  spec.match->round_limit = 2;
  spec.match->answer_limit = 60s;
  spec.match->details = {{.command = {"sh", "-c", R"(tee "$1" | python3 "$0" | tee "$2")",
                                      data_folder() / "assets/agents/example.py",
                                      folder.path("sent"), folder.path("answered")}}};
  spec.keeps_history = true;
  spec.record_file = folder.path("match.mcap");
  // Of both rounds, by whether it is from the agent.
  const auto text_in = [](Playback& playback) {
    std::array<std::string, 2> text;
    playback.apply(command::WatchReasoning{});
    const auto marks = playback.snapshot()->timeline.marks;
    for (const Mark& mark : *marks) {
      if (mark.kind == Mark::Kind::register_start && mark.number == 1) {
        playback.apply(command::Seek{mark.time});
        const Reasoning reasoning = playback.snapshot()->reasoning->seats[0].value();
        EXPECT_THAT(reasoning.note, HasSubstr("Heading for checkpoint"));
        EXPECT_EQ(reasoning.measurements.size(), 2);
        for (const Reasoning::Line& line : reasoning.lines) {
          text[line.from_agent ? 1 : 0] += line.text + '\n';
        }
      }
    }
    return text;
  };
  std::array<std::string, 2> live;
  {
    const auto session = open_session(spec).session;
    run_until(*session, [&] { return session->client().finished(); });
    Playback playback(*session, 1);
    live = text_in(playback);
    session->close();
  }
  const std::string sent = folder.read("sent");
  EXPECT_TRUE(live[0] == sent.substr(0, sent.rfind(R"({"type":"settled")")));
  EXPECT_TRUE(live[1] == folder.read("answered"));
  const Recording recording = load_recording(spec.record_file);
  Playback replay(recording, "", 1);
  EXPECT_TRUE(text_in(replay) == live);
}

TEST(AgentTranscript, OfVeryManyLinesKeepsTheFirstAndTheLastAndCountsTheRest) {
  Transcript transcript;
  transcript.add(false, R"({"type":"turn"})");
  const std::string forecast = fmt::format("{:1024}", R"({"type" : "forecast"})");
  for (int count = 0; count < 1000; ++count) {
    transcript.add(count % 2 == 0, forecast);
  }
  transcript.add(true, R"({"turn": 1, "type": "program"})");
  std::vector<Reasoning::Line> lines;
  transcript.move_to(lines);
  EXPECT_THAT(types_in(lines), testing::ElementsAre("turn", "forecast", "", "forecast", "program"));
  EXPECT_EQ(lines.size(), 257);
  EXPECT_EQ(std::ranges::find_if(lines, is_gap)->text, "[746 lines left out]");
}

TEST(AgentProtocol, CarriesEveryTurnAndChoiceWhole) {
  struct Echo final : MatchJournal {
    void note(const Keyframe& keyframe) override { robots = keyframe.robots; }
    void note(const DealtHand& hand) override { hands[hand.seat] = hand.cards; }
    void note(const Decision& decision) override {
      const SeatTurn turn{decision.seat, decision.round, robots, hands[decision.seat]};
      const OwnSeat view{decision.seat, turn, decision.choices};
      const OwnSeat read = read_turn(JsonValue::parse(turn_line(1, view, {-6, 3})), {-6, 3});
      EXPECT_TRUE(read.turn == view.turn);
      EXPECT_TRUE(read.draft == view.draft);
      twists += std::ranges::count_if(read.draft.program, needs_partner, &Instruction::twist);
    }

    Robots robots{};
    std::array<std::vector<Card>, max_robots> hands;
    std::ptrdiff_t twists = 0;
  } echo;
  const auto board = std::make_shared<const Board>(load_board("foundry"));
  play_on_paper(board, {Words(8, "random"), 3, 8, {}, {}, max_held_options}, &echo);
  EXPECT_GT(echo.twists, 0);
}

TEST(AgentCommand, IsSplitWithoutAShell) {
  const Words words{"my program", "it's", "$HOME;", "", "a\"b"};
  EXPECT_EQ(command_words(R"( 'my program'  "it's" $HOME; '' a'"'b)"), words);
  EXPECT_EQ(command_words(command_text(words)), words);
  EXPECT_THAT(refusal_of([] { command_words("run 'this"); }), HasSubstr("quote open"));
  ScratchFolder folder;
  EXPECT_THAT(refusal_of([&] { check_command({folder.write("a.py", "")}); }),
              HasSubstr("put its interpreter first"));
}

}  // namespace
}  // namespace rally
