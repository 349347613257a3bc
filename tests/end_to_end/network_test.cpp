// The Network workspace in the real window.
#include "tests/end_to_end/window_driver.hpp"

namespace rally {
namespace {

TEST_F(Window, CutsAWireThatTheBoardRoutesRoundAndMendsIt) {
  Process program = open({"play", "--board", "foundry", "--speed", "4", "--record", "m.mcap"});
  const auto wait_for_upset = [&](const std::string& what, Upset::Kind kind) {
    wait_for_state(program, "m.mcap", what, [kind](const BoardState& state) {
      return state.mesh.status.upset.kind == kind && !state.mesh.paused() && !state.links.empty();
    });
  };
  const auto shows_the_cut = shows(controls::foundry_wire_mark, palette::bad);
  see(program, "it plays", is_playing);
  click(controls::network_workspace);
  see(program, "the mesh is shown", shows(controls::mesh_tab_line, palette::accent));
  click(controls::foundry_wire);
  const Image whole = see(program, "the wire is selected", [](const Image& screen) {
    return screen.has_color(controls::cut_or_mend, mixed(palette::surface, palette::raised, 0.6F));
  });
  EXPECT_FALSE(shows_the_cut(whole));

  click(controls::cut_or_mend);
  see(program, "the wire is drawn as cut", shows_the_cut);
  wait_for_upset("the board has routed round it", Upset::Kind::wire_cut);
  click(controls::cut_or_mend);
  see(program, "the wire is whole again", std::not_fn(shows_the_cut));
  wait_for_upset("the board uses it again", Upset::Kind::wire_mended);
  EXPECT_EQ(program.stop(SIGINT).status, 0);
}

}  // namespace
}  // namespace rally
