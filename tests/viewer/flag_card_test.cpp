// Registering flags in the window.
#include "tests/viewer/panel_driver.hpp"

namespace rally {
namespace {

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
    click(spot_above(field));
  }
  EXPECT_THAT(log.take(), ElementsAre("plug 7,3", "pull 2,2"));
  const Spot socket = spot_above({7, 3});
  drag({socket.x - 8, socket.y}, socket);
  snapshot.source = Source::port;
  click(spot_above({7, 3}));
  EXPECT_THAT(log.take(), IsEmpty());
}

}  // namespace
}  // namespace rally
