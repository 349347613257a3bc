// The card of agent and remote seats, and a program's lines in the Strategy tab.
#include "host/agents/agent_report.hpp"
#include "host/bots/reasoning.hpp"
#include "host/session/public_view.hpp"
#include "tests/viewer/drawn_vertices.hpp"
#include "tests/viewer/panel_driver.hpp"
#include "viewer/panels/player_tags.hpp"

namespace rally {
namespace {

constexpr Spot copy_address{552, 505};
constexpr Spot copy_second_token{552, 569};
constexpr Spot start_now{530, 601};
constexpr Spot folded_card{60, 610};
constexpr Spot copy_lines{1232, 196};
constexpr Spot turn_row{1100, 223};

class AgentSeatsInTheWindow : public Panels {
 protected:
  AgentSeatsInTheWindow() {
    // The desktop's own is not for tests.
    ImGui::GetIO().ClipboardUserData = &clipboard;
    ImGui::GetIO().SetClipboardTextFn = [](void* to, const char* text) {
      *static_cast<std::string*>(to) = text;
    };
  }

  std::string drawn() {
    settle();
    return drawn_vertices();
  }

  void show(const AgentPage& page) { snapshot.agents = std::make_shared<const AgentPage>(page); }

  void show_lines(const std::string& turn) {
    ReasoningPage page{.round = 1};
    page.seats[0] = {.player = "Example",
                     .lines = {{false, turn}, {true, R"({"type": "program", "note": "%s ##"})"}}};
    snapshot.reasoning = std::make_shared<const ReasoningPage>(page);
  }

  std::string clipboard;
};

TEST_F(AgentSeatsInTheWindow, TheCardHandsOutAddressAndTokensAndStartsWithoutTheRest) {
  snapshot.state.progress = {Phase::starting};
  snapshot.state.lineup.attendance.open.add(1);
  show({.address = "127.0.0.1:7420",
        .seats = {{.seat = 0, .token = "aaaa", .standing = AgentReport::Standing::present},
                  {.seat = 1, .token = "bbbb"}}});
  click(copy_address);
  EXPECT_EQ(clipboard, "127.0.0.1:7420");
  click(copy_second_token);
  EXPECT_EQ(clipboard, "bbbb");
  click(start_now);
  EXPECT_TRUE(std::holds_alternative<seat_action::StartNow>(log.acts().at(0).action));
  EXPECT_EQ(public_view(snapshot).agents, nullptr);

  snapshot.state.progress = {Phase::programming, 1};
  click(start_now);
  EXPECT_EQ(log.acts().size(), 1) << "it has folded";
}

TEST_F(AgentSeatsInTheWindow, ThePlayersTabTellsAnAgentFromABotAndWhenItThinks) {
  snapshot.state.progress = {Phase::programming, 2};
  snapshot.state.lineup.attendance = {.people = {0b0001}};
  snapshot.time = snapshot.timeline.end = std::chrono::minutes(2);
  AgentReport agent{.seat = 1, .standing = AgentReport::Standing::present};
  show({.seats = {agent}});
  EXPECT_EQ(player_tag(snapshot, 1).words, "Agent");
  EXPECT_EQ(player_tag(snapshot, 2).words, "Bot");
  const auto activity = [this](Seat seat) {
    return activity_tag(snapshot, seat).value_or(Tag{}).words;
  };
  EXPECT_EQ(activity(1), "Ready");
  agent.thinking = true;
  show({.seats = {agent}});
  EXPECT_EQ(activity(1), "Thinking…");
  EXPECT_EQ(activity(2), "Ready");
  snapshot.time = std::chrono::minutes(1);
  EXPECT_EQ(activity(1), "Ready") << "that is an earlier round";
}

TEST_F(AgentSeatsInTheWindow, TheCardKeepsAnErrorFromAPersonWhoStillPrograms) {
  const auto drawn_with = [this](const char* error) {
    show({.seats = {{.seat = 1, .errors = {.latest = error}}}});
    return drawn();
  };
  drawn_with("none");
  click(folded_card);
  EXPECT_TRUE(drawn_with("Card 840 is used twice") != drawn_with("Card 70 is used twice"));
  snapshot.own_seats = {{.turn = SeatTurn{}}};
  EXPECT_TRUE(drawn_with("Card 840 is used twice") == drawn_with("Card 70 is used twice"));
}

TEST_F(AgentSeatsInTheWindow, TheStrategyTabUnfoldsAndCopiesTheLinesButNoCardOnAFlywheel) {
  const auto tells_the_hand = [this] {
    show_lines(R"({"type":"turn","hand":[840]})");
    const std::string one = drawn();
    show_lines(R"({"type":"turn","hand":[70]})");
    return one != drawn();
  };
  click(strategy_tab);
  EXPECT_FALSE(tells_the_hand());
  click(turn_row);
  EXPECT_TRUE(tells_the_hand());
  click(copy_lines);
  EXPECT_EQ(
      clipboard,
      "  {\"type\":\"turn\",\"hand\":[70]}\n> {\"type\": \"program\", \"note\": \"%s ##\"}\n");

  snapshot.state.robots[0].options.add({Option::flywheel});
  EXPECT_TRUE(tells_the_hand());
  snapshot.own_seats = {{.seat = 1}};
  EXPECT_FALSE(tells_the_hand());
}

}  // namespace
}  // namespace rally
