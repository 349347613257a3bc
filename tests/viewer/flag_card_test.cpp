// Registering flags in the window, and the laser LEDs in its floor.
#include "tests/viewer/panel_driver.hpp"
#include "viewer/scene/laser_leds.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;
using Step = FlagRegistrationState::Step;

constexpr Spot set_flags_button{810, 75};
constexpr Spot confirm_button{90, 194};
constexpr Spot cancel_button{215, 194};

class FlagCard : public Panels {
 protected:
  void begin_plugging() {
    snapshot.source = Source::twin;
    snapshot.flag_registration = {Step::plugging, {Point{2, 2}}, {}, 1, snapshot.state.board};
  }

  Spot spot_of(Point field) {
    settle();
    const Rect view = workspace.view_place();
    const glm::vec2 at = view_of(camera(), *snapshot.state.board, view.width / view.height)
                             .on_screen({centre_of(field), 0});
    return {view.x + (at.x + 1) * view.width / 2, view.y + (1 - at.y) * view.height / 2};
  }
};

TEST_F(FlagCard, IsOfferedOnlyBetweenMatches) {
  snapshot.tunable = false;  // or other buttons would stand there
  click(set_flags_button);
  EXPECT_THAT(log.take(), IsEmpty());
  snapshot.can_register_flags = true;
  click(set_flags_button);
  EXPECT_THAT(log.take(), ElementsAre("register flags"));
}

TEST_F(FlagCard, ConfirmsOnlyAWholeCourse) {
  begin_plugging();
  click(confirm_button);
  click(cancel_button);
  snapshot.flag_registration.fewest = 2;
  click(confirm_button);
  EXPECT_THAT(log.take(), ElementsAre("confirm flags", "cancel flags"));
}

TEST_F(FlagCard, AClickPlugsOrPullsOnATwinButADragDoesNot) {
  Board board = *snapshot.state.board;
  board.field({7, 3})->socket = true;
  snapshot.state.board = std::make_shared<const Board>(board);
  begin_plugging();
  for (const Point field : {Point{7, 3}, Point{8, 3}, Point{2, 2}}) {
    click(spot_of(field));
  }
  EXPECT_THAT(log.take(), ElementsAre("plug 7,3", "pull 2,2"));
  const Spot socket = spot_of({7, 3});
  drag({socket.x - 8, socket.y}, socket);
  snapshot.source = Source::port;
  click(spot_of({7, 3}));
  EXPECT_THAT(log.take(), IsEmpty());
}

TEST(LaserLeds, FollowBeamsOverHolesUpToARobotWhileProgrammingAndInTheLaserStage) {
  Board board = Board::plain(9, 3);
  board.set_tile({1, 0}, std::nullopt);
  board.field({2, 1})->edge(Direction::west).beams = 1;
  Snapshot snapshot;
  snapshot.state.board = std::make_shared<const Board>(board);
  snapshot.state.robots[0] = {.presence = Presence::playing, .at = {7, 1}};
  const auto lit = [&] { return laser_leds(snapshot, fixtures_of(board)); };
  const auto beam = ElementsAre(LitPair{{2, 1}, Direction::east}, LitPair{{6, 1}, Direction::east});
  snapshot.state.progress.phase = Phase::programming;
  EXPECT_THAT(lit(), beam);
  snapshot.state.progress.phase = Phase::running;
  EXPECT_THAT(lit(), IsEmpty());
  snapshot.state.stage = Stage::lasers;
  EXPECT_THAT(lit(), beam);
  snapshot.time = 1s;
  snapshot.state.shots = {{{7, 1}, {7, 2}, Direction::north, 0, std::nullopt, 1, 1s}};
  EXPECT_THAT(lit(), ElementsAre(LitPair{{7, 2}, Direction::north}));
}

}  // namespace
}  // namespace rally
