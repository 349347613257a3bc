// Starting matches from the real window, and the spectator's beside it.
#include "host/board/board_file.hpp"
#include "host/telemetry/seat_colors.hpp"
#include "tests/end_to_end/window_driver.hpp"

namespace rally {
namespace {

class LobbyWindow : public Window {
 protected:
  void type(Pixel field, const std::string& text) {
    click(field);
    output_of({"xdotool", "type", text}, {.display = display()});
  }

  // Without a window manager, both lie in the same place.
  void raise(Process& program, const std::string& title) {
    program.wait_until(title + " is in front", [&] {
      const Words command{"xdotool",     "search", "--onlyvisible", "--name", "^" + title + "$",
                          "windowraise", "%1",     "windowfocus"};
      return Process(command, {.display = display()}).finish().status == 0;
    });
  }

  Image see_dialog(Process& program) {
    return see(program, "the dialog is open", shows(controls::start_button, palette::accent));
  }

  Image see_first_hand(Process& program) {
    return see(program, "it is Red's turn", shows(controls::tray_edge, seat_colors[0]));
  }

  Image see_spectator_at_rest(Process& program) {
    raise(program, "rallytwin spectator");
    return see(program, "it waits for Red, and nothing moves", [&](const Image& screen) {
      return screen.has_color(controls::first_of_two_tags, palette::warning) &&
             screen.pixels_unlike(Image::of_screen(display())) == 0;
    });
  }

  // Belts and flags move with the twin's clock, so the board has only one flag, at its far edge.
  Process open_with_spectator(const std::string& seed) {
    Board board = Board::plain(9, 9);
    board.field({4, 3})->dock = 1;
    board.field({2, 2})->dock = 2;
    board.field({0, 8})->checkpoint = 1;
    save_board(board, folder.path("plain.json"));
    return open({"play", "--board", "plain.json", "--seats", "human,planner", "--seed", seed,
                 "--speed", "32", "--rounds", "1", "--spectator", "--record", seed + ".mcap"});
  }
};

TEST_F(LobbyWindow, StartsAMatchFromTheDemoAndSumsUpThatOne) {
  Process program = open({});
  see(program, "it invites", shows(controls::play_yourself, palette::accent));
  click(controls::play_yourself);
  see_dialog(program);
  click(controls::sprint_board);
  click(controls::remove_last_seat);
  type(controls::first_name, "Host");
  click(controls::start_button);
  see_first_hand(program);
  const Ending ending = program.stop(SIGTERM);
  EXPECT_EQ(ending.status, 0);
  EXPECT_THAT(ending.out, HasSubstr("1 Host    checkpoints 0/2"));
  EXPECT_THAT(ending.out, testing::Not(HasSubstr("Yellow")));
}

TEST_F(LobbyWindow, GoesFromTheTwinToAPortOnceThatOpensAndKeepsBothRecordings) {
  Process program = open({"play", "--seats", "planner", "--record", "m.mcap", "--json"});
  see(program, "it plays", is_playing);
  press({"ctrl+n"});
  const Image empty = see_dialog(program);
  click(controls::real_board);
  type(controls::port_path, "board");
  click(controls::start_button);
  see(program, "it says that there is no such port", [&](const Image& screen) {
    return changed(controls::dialog_message, empty, screen) > few_pixels;
  });
  EXPECT_FALSE(exists("m-2.mcap"));

  Process server = start({"serve", "--pty", "board", "--robots", "1", "--speed", "16"});
  wait_until_serving(server);
  click(controls::start_button);
  see_first_hand(program);

  // The port is now its own, and a person is playing.
  press({"ctrl+n"});
  see_dialog(program);
  type(controls::first_name, "Host");
  click(controls::start_button);
  see(program, "it asks", shows(controls::abandon_button, palette::warning));
  click(controls::abandon_button);
  see_first_hand(program);
  EXPECT_EQ(json_of(program.stop(SIGTERM))["robots"][0]["name"], "Host");
  for (const char* name : {"m.mcap", "m-2.mcap", "m-3.mcap"}) {
    EXPECT_EQ(recording(name).damage, "");
  }
}

TEST_F(LobbyWindow, ShowsASpectatorNeitherHandNorDraftAndPlaysOnWithoutIt) {
  Process earlier = open_with_spectator("1");
  const Image other_deal = see_spectator_at_rest(earlier);
  EXPECT_EQ(earlier.stop(SIGTERM).status, 0);

  Process program = open_with_spectator("2");
  const Image dealt = see_spectator_at_rest(program);
  EXPECT_TRUE(dealt.part(controls::view).shows_a_scene());
  EXPECT_EQ(changed(controls::spectator_strip, other_deal, dealt), 0);
  EXPECT_EQ(changed(controls::spectator_overview, other_deal, dealt), 0);

  raise(program, ".* - rallytwin");
  const Image hand = see_first_hand(program);
  press({"1", "2", "3", "4", "5"});
  see(program, "the player sees the ghost", [&](const Image& screen) {
    return screen.has_color(controls::confirm_button, palette::accent) &&
           changed(controls::view_over_tray, hand, screen) > few_pixels;
  });
  const Image drafted = see_spectator_at_rest(program);
  for (const Patch& patch :
       {controls::spectator_strip, controls::spectator_overview, controls::spectator_near_floor}) {
    EXPECT_EQ(changed(patch, dealt, drafted), 0);
  }

  raise(program, ".* - rallytwin");
  click(controls::spectator_button);
  see(program, "its menu is open", shows(controls::spectator_off, palette::raised));
  click(controls::spectator_off);
  program.wait_until("the spectator window is gone", [&] {
    const Words search{"xdotool", "search", "--name", "spectator"};
    return Process(search, {.display = display()}).finish().status != 0;
  });
  click(controls::confirm_button);
  wait_for_state(program, "2.mcap", "the round is played",
                 [](const BoardState& state) { return state.progress.phase == Phase::finished; });
  EXPECT_EQ(program.stop(SIGTERM).status, 0);
}

}  // namespace
}  // namespace rally
