// The real window on a display of its own, worked with the mouse and read from screenshots.
#include "host/match/deck.hpp"
#include "host/telemetry/seat_colors.hpp"
#include "tests/end_to_end/window_driver.hpp"

namespace rally {
namespace {

TEST_F(Window, ShowsARaceWithoutACommandAndSavesNothing) {
  Process program = open({});
  see_a_race(program);
  EXPECT_THAT(program.stop(SIGINT), testing::FieldsAre(0, HasSubstr("4 Yellow"), testing::_));
  EXPECT_TRUE(std::filesystem::is_empty(folder.path(".")));
}

TEST_F(Window, ShowsAServedMatchWithoutABoardFile) {
  Process server = start({"serve", "--pty", "board", "--seats", "planner,planner", "--speed", "4"});
  wait_until_serving(server);
  Process watcher = open({"watch", "--port", "board", "--json", "--record", "m.mcap"});
  wait_for_round(watcher, "m.mcap", 1);
  see_a_race(watcher);
  EXPECT_EQ(json_of(watcher.stop(SIGTERM))["robots"].size(), 2U);
}

TEST_F(Window, PausesOnAClickAndScrubsBackAndForth) {
  Process program = open({"play", "--speed", "1"});
  const Image paused = pause(program);
  ASSERT_FALSE(cursor_is_at(0.25)(paused));

  // The knob, the clock and the view may each follow in a frame of its own.
  const auto has_moved = [](const Image& before, double share) {
    return [&before, share](const Image& screen) {
      return cursor_is_at(share)(screen) && changed(controls::clock, before, screen) > 0 &&
             changed(controls::view, before, screen) > few_pixels;
    };
  };
  drag(controls::timeline.at(0.9), controls::timeline.at(0.25));
  const Image early = see_at_rest(program, "the cursor is early", has_moved(paused, 0.25));

  // If it were not held, the clock would now run too fast to show the same time again.
  choose_speed(program, controls::speed_32);
  click(controls::timeline.at(0.75));
  const Image late = see_at_rest(program, "the cursor is late", has_moved(early, 0.75));
  click(controls::timeline.at(0.25));
  see(program, "it is paused at the early time again", [&](const Image& screen) {
    return is_paused(screen) && has_moved(late, 0.25)(screen) &&
           changed(controls::clock, early, screen) == 0 &&
           changed(controls::view, early, screen) < changed(controls::view, early, late);
  });
}

TEST_F(Window, SendsADraggedSliderToEveryRobot) {
  const ParameterInfo& aim_span = info(Parameter::aim_span);
  const double range = aim_span.maximum - aim_span.minimum;
  const double initial_share = (aim_span.initial - aim_span.minimum) / range;
  const Pixel bar = controls::aim_span.at((initial_share + 0.5) / 2);

  Process program = open({"play", "--speed", "1", "--record", "m.mcap"});
  pause(program);
  choose_speed(program, controls::speed_4);
  click(controls::tuning_tab);
  see(program, "the tuning tab is open", shows(controls::tuning_tab_line, palette::accent));
  drag(controls::aim_span.at(initial_share), controls::aim_span.at(0.5));
  see(program, "the value is pending, as the twin is held", shows(bar, palette::warning));
  click(controls::play_button);
  see(program, "the robots have confirmed it", shows(bar, palette::accent));
  ASSERT_EQ(program.stop(SIGTERM).status, 0);

  const Recording recorded = recording("m.mcap");
  EXPECT_EQ(recorded.damage, "");
  Parameters expected;
  expected.set(Parameter::aim_span, (aim_span.minimum + aim_span.maximum) / 2);
  for (Seat seat = 0; seat < 4; ++seat) {
    const Parameters& confirmed = recorded.history.latest().table[seat].parameters;
    EXPECT_EQ(confirmed[Parameter::aim_span], expected[Parameter::aim_span]);
    EXPECT_TRUE(confirmed == expected) << "another parameter has changed";
  }
}

TEST_F(Window, ShowsWhatABenchSliderDoesAndSendsItOnlyWhenAsked) {
  Process program = open({"tuning", "--robots", "1", "--record", "m.mcap"});
  const Image before =
      see(program, "the bench has a result", shows(controls::bench_worst_run, palette::accent));
  EXPECT_TRUE(before.part(controls::bench_floor).shows_a_scene());
  EXPECT_FALSE(before.has_color(controls::bench_time_arrow, palette::bad));

  click(controls::bench_pin);
  drag(controls::bench_speed.at(0.46), controls::bench_speed.at(-0.02));
  see(program, "the drive is slower than the baseline",
      shows(controls::bench_time_arrow, palette::bad));
  const auto speed_is = [](int speed) {
    return [=](const BoardState& state) {
      return state.table[0].found && state.table[0].parameters[Parameter::step_rate] == speed;
    };
  };
  const ParameterInfo& speed = info(Parameter::step_rate);
  wait_for_state(program, "m.mcap", "the robot is as it was", speed_is(speed.initial));
  click(controls::bench_send);
  wait_for_state(program, "m.mcap", "the robot has confirmed it", speed_is(speed.minimum));
  EXPECT_EQ(program.stop(SIGTERM).status, 0);
}

TEST_F(Window, OpensAReplayPausedAtATimeAndPlaysOn) {
  play({"--record", "m.mcap"});
  Process program = open({"replay", "m.mcap", "--at", "r2.3", "--speed", "1"});
  const Image opened = see(program, "it is paused", is_paused);
  EXPECT_TRUE(opened.part(controls::view).shows_a_scene());
  click(controls::play_button);
  see_a_race(program);
  EXPECT_EQ(program.stop(SIGTERM).status, 0);
}

class WindowWithPeople : public Window {
 protected:
  Process open_match(const std::string& seats) {
    return open({"play", "--seats", seats, "--seed", std::to_string(seed), "--speed", "32",
                 "--rounds", "1", "--record", "m.mcap"});
  }

  void see_turn_of(Process& program, Seat seat) {
    see(program, "it is the seat's turn", shows(controls::tray_edge, seat_colors[seat]));
  }

  // For each seat that a person plays, the places in the hand of the cards that the board played.
  std::vector<std::vector<int>> cards_played(Process& program) {
    wait_for_state(program, "m.mcap", "the round is over",
                   [](const BoardState& state) { return state.progress.phase == Phase::finished; });
    EXPECT_EQ(program.stop(SIGTERM).status, 0);
    const BoardState state = recording("m.mcap").history.latest();
    Robots fresh{};
    for (const Seat seat : seats_in_game(state.robots)) {
      fresh[seat].presence = Presence::playing;
    }
    const Deal deal = deal_round(seed, 1, fresh, {});
    std::vector<std::vector<int>> played;
    for (const Seat seat : state.lineup.attendance.people) {
      const std::vector<Card>& hand = deal.hands[seat];
      played.emplace_back();
      for (const Instruction instruction : state.programs[seat]) {
        played.back().push_back(std::ranges::find(hand, instruction.card) - hand.begin());
      }
    }
    return played;
  }

  static constexpr std::uint64_t seed = 5;
};

TEST_F(WindowWithPeople, PlaysTheCardsChosenWithTheMouse) {
  Process program = open_match("human,planner");
  see_turn_of(program, 0);
  const Image before = Image::of_screen(display());
  for (const int card : {2, 2, 0, 8, 5}) {
    click(controls::hand_card(card));
  }
  click(controls::register_card(1));
  drag(controls::hand_card(6), controls::register_card(4));
  click(controls::hand_card(3));
  drag(controls::register_card(2), controls::register_card(3));
  see(program, "it can be confirmed, and the board shows the way", [&](const Image& screen) {
    return screen.has_color(controls::confirm_button, palette::accent) &&
           changed(controls::view_over_tray, before, screen) > few_pixels;
  });
  click(controls::confirm_button);
  EXPECT_THAT(cards_played(program), testing::ElementsAre(std::vector{2, 3, 5, 8, 6}));
}

TEST_F(WindowWithPeople, PlaysTheCardsThatTwoPeopleChoseWithKeys) {
  Process program = open_match("human,planner,human");
  see_turn_of(program, 0);
  press({"s", "1", "1", "9", "BackSpace", "7", "4", "2", "6", "Return", "Return"});
  see_turn_of(program, 2);
  press({"9", "s", "2", "4", "6", "8", "1", "Return"});
  EXPECT_THAT(cards_played(program),
              testing::ElementsAre(std::vector{0, 6, 3, 1, 5}, std::vector{1, 3, 5, 7, 0}));
}

}  // namespace
}  // namespace rally
