// The new-match dialog, driven with no window.
#include "../support/scratch_folder.hpp"
#include "host/board/board_file.hpp"
#include "tests/viewer/panel_driver.hpp"

namespace rally {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Spot new_match_button{230, 14};
constexpr Spot play_yourself{234, 606};
constexpr Spot start_button{1098, 612};
constexpr Spot abandon_button{950, 612};
constexpr Spot real_board{344, 179};
constexpr Spot sprint_board{270, 428};
constexpr Spot board_file{270, 550};
constexpr Spot join_role{270, 245};
constexpr Spot watch_role{369, 245};
constexpr Spot port_path{270, 343};
constexpr Spot baud_rate{360, 383};
constexpr Spot round_limit{1090, 219};
constexpr Spot two_option_cards{1107, 259};
constexpr Spot timer_box{1000, 306};
constexpr Spot stand_box{1000, 356};
constexpr Spot loop_box{1000, 406};
constexpr Spot seats_address{780, 510};
constexpr Spot answer_limit{780, 550};

// Across a seat's row.
constexpr float name_x = 530;
constexpr float kind_x = 800;
constexpr float remove_x = 877;

constexpr Spot in_row(int seat, float x) {
  return {x, 179.0F + 40.0F * static_cast<float>(seat)};
}

class Dialog : public Panels {
 protected:
  Dialog()
      : Panels({}, {.launch = [this](const SessionSpec& spec) { launch(spec); }, .demo = true}) {}

  void launch(const SessionSpec& spec) {
    if (!refusal.empty()) {
      throw std::invalid_argument(refusal);
    }
    launched.push_back(spec);
  }

  // `entry` counts down the list, from 0.
  void choose_player(int seat, int entry) {
    const Spot list = in_row(seat, kind_x);
    click(list);
    click({list.x, list.y + 34 + 19.0F * static_cast<float>(entry)});
  }

  bool is_open() { return workspace.lobby().dialog().is_open(); }

  // What is wrong; empty if it has started.
  std::string start() {
    click(start_button);
    return workspace.lobby().dialog().error();
  }

  std::vector<SessionSpec> launched;
  std::string refusal;
};

TEST_F(Dialog, OpensFromTheHeaderTheInvitationAndTheKeysAndKeepsThemToItself) {
  for (const Spot button : {new_match_button, play_yourself}) {
    click(button);
    EXPECT_TRUE(is_open());
    press(Shortcut::close_help);
    EXPECT_FALSE(is_open());
  }
  press(Shortcut::new_match);
  press(Shortcut::play);
  EXPECT_TRUE(is_open());
  EXPECT_THAT(log.take(), IsEmpty());
  EXPECT_THAT(launched, IsEmpty());
}

TEST_F(Dialog, StartsAPersonAgainstBotsWithANewSecretSeedEachTime) {
  for (int match = 0; match < 2; ++match) {
    press(Shortcut::new_match);
    EXPECT_EQ(start(), "");
    EXPECT_FALSE(is_open());
    snapshot.tunable = false;  // that match has failed, so there is none to ask about
  }
  ASSERT_EQ(launched.size(), 2U);
  EXPECT_THAT(launched[0].match->seats, ElementsAre("human", "planner", "planner", "planner"));
  EXPECT_NE(launched[0].match->seed, launched[1].match->seed);
  EXPECT_GT(launched[0].match->seed | launched[1].match->seed, 1ULL << 32);
  EXPECT_NE(std::get<TwinSpec>(launched[0].board).settings.seed, launched[0].match->seed);
}

TEST_F(Dialog, PassesOnEveryEntry) {
  press(Shortcut::new_match);
  for (const Spot spot : {sprint_board, in_row(3, remove_x), in_row(3, name_x), two_option_cards,
                          timer_box, stand_box, loop_box}) {
    click(spot);
  }
  choose_player(1, 0);
  choose_player(2, 4);
  type(in_row(1, name_x), " 100%s ##x ");
  type(round_limit, "12");
  ASSERT_EQ(start(), "");
  const MatchSettings& match = *launched.at(0).match;
  EXPECT_EQ(std::get<TwinSpec>(launched[0].board).board, load_board("sprint"));
  EXPECT_THAT(match.seats, ElementsAre("human", "human", "random", "planner"));
  EXPECT_THAT(match.names, ElementsAre("", "100%s ##x", "", ""));
  EXPECT_EQ(match.round_limit, 12);
  EXPECT_EQ(match.starting_options, 2);
  EXPECT_TRUE(match.timer && match.variants.stand);
  EXPECT_FALSE(match.loop) << "people vote instead";
}

TEST_F(Dialog, SeatsAgentsAndRemotePlayers) {
  snapshot.tunable = false;
  press(Shortcut::new_match);
  choose_player(0, 5);
  choose_player(1, 5);
  choose_player(2, 6);
  type(in_row(1, name_x), "python3 'my agent.py");
  EXPECT_THAT(start(), HasSubstr("leaves a quote open"));
  type(in_row(1, name_x), "python3 'my agent.py'");
  type(answer_limit, "0");
  EXPECT_THAT(start(), HasSubstr("the answer limit must be"));
  type(answer_limit, "1.5");
  ASSERT_EQ(start(), "");
  const MatchSettings match = *launched.at(0).match;
  EXPECT_THAT(match.seats, ElementsAre("agent", "agent", "remote", "planner"));
  EXPECT_THAT(match.details[0].command, ElementsAre("example"));
  EXPECT_THAT(match.details[1].command, ElementsAre("python3", "my agent.py"));
  EXPECT_EQ(match.answer_limit.count(), 1500);
  EXPECT_EQ(launched[0].relay, nullptr) << "the session then listens on loopback";
}

TEST_F(Dialog, KeepsTheAddressOfRemoteSeatsFromMatchToMatchAndNoLonger) {
  snapshot.tunable = false;
  press(Shortcut::new_match);
  choose_player(0, 6);
  type(seats_address, "here");
  EXPECT_THAT(start(), HasSubstr("is no address"));
  type(seats_address, "127.0.0.1:0");
  ASSERT_EQ(start(), "");
  press(Shortcut::new_match);
  ASSERT_EQ(start(), "");
  const std::weak_ptr<Relay> relay = launched.at(0).relay;
  ASSERT_FALSE(relay.expired());
  EXPECT_EQ(launched.at(1).relay, relay.lock());
  launched.clear();
  EXPECT_TRUE(relay.expired());
}

TEST_F(Dialog, LoopsBotsAlone) {
  press(Shortcut::new_match);
  choose_player(0, 1);
  click(loop_box);
  ASSERT_EQ(start(), "");
  EXPECT_TRUE(launched.at(0).match->loop);
}

TEST_F(Dialog, SaysWhatIsWrongAndKeepsTheEntries) {
  ScratchFolder folder;
  Board board = Board::plain(6, 6);
  board.field({4, 4})->checkpoint = 1;
  board.field({0, 0})->dock = 1;
  save_board(board, folder.path("one_dock.json"));

  press(Shortcut::new_match);
  type(in_row(0, name_x), "A name that is far too long");
  EXPECT_THAT(start(), HasSubstr("too long"));
  type(in_row(0, name_x), "Host");
  type(round_limit, "many");
  EXPECT_THAT(start(), HasSubstr("the round limit must be a whole number"));
  type(round_limit, "7");
  click(board_file);
  enter(folder.write("bad.json", "{"));
  EXPECT_THAT(workspace.shell().files.choice().error(), HasSubstr("bad.json"));
  press(ImGuiKey_Escape);
  click(board_file);
  enter(folder.path("one_dock.json"));
  EXPECT_THAT(start(), HasSubstr("too few for 4 seats"));
  click({sprint_board.x, sprint_board.y - 30});
  refusal = "it is busy";
  EXPECT_THAT(start(), HasSubstr("it is busy"));
  EXPECT_TRUE(is_open());
  EXPECT_THAT(launched, IsEmpty());

  refusal.clear();
  ASSERT_EQ(start(), "");
  EXPECT_EQ(launched.at(0).match->names[0], "Host");
  EXPECT_EQ(launched[0].match->round_limit, 7);
}

TEST_F(Dialog, AsksBeforeItAbandonsPeopleAndADoubleClickIsNoAnswer) {
  snapshot.own_seats = {OwnSeat{}};
  press(Shortcut::new_match);
  click(start_button);
  click(start_button);
  EXPECT_THAT(launched, IsEmpty());
  click(start_button);
  click(abandon_button);
  EXPECT_EQ(launched.size(), 1U);

  snapshot.timeline.marks = std::make_shared<std::vector<Mark>>(1, Mark{Mark::Kind::finish});
  press(Shortcut::new_match);
  click(start_button);
  EXPECT_EQ(launched.size(), 2U);
}

TEST_F(Dialog, LeadsJoinsOrWatchesOnAPort) {
  snapshot.tunable = false;
  press(Shortcut::new_match);
  click(real_board);
  EXPECT_THAT(start(), HasSubstr("choose a port"));
  type(port_path, "board");
  type(baud_rate, "57600");
  choose_player(1, 7);
  ASSERT_EQ(start(), "");
  for (const Spot role : {join_role, watch_role}) {
    press(Shortcut::new_match);
    click(role);
    ASSERT_EQ(start(), "");
  }
  EXPECT_THAT(std::get<PortSpec>(launched.at(2).board),
              testing::FieldsAre("board", 57600, default_patience));
  EXPECT_THAT(launched[0].match->seats, ElementsAre("human", "client", "planner", "planner"));
  EXPECT_EQ(launched[0].joining, Joining::never);
  EXPECT_THAT(launched[1].match->seats, ElementsAre("human"));
  EXPECT_EQ(launched[1].joining, Joining::always);
  EXPECT_FALSE(launched[2].match);
}

TEST(MatchForm, KeepsAShortCourseWithinTheBoard) {
  MatchForm form = form_after(
      SessionSpec{TwinSpec{load_board("refinery")}, MatchSettings{.variants = {.course = 3}}});
  EXPECT_EQ(spec_from(form).match->variants.course, 3);
  form.choose_board(3);
  ASSERT_EQ(form.checkpoints(), 2);
  EXPECT_EQ(spec_from(form).match->variants.course, 0);
}

}  // namespace
}  // namespace rally
