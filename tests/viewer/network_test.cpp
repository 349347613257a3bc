// The Network workspace: its map, its panels, and its picture.
#include <epoxy/gl.h>

#include <backends/imgui_impl_opengl3.h>

#include "firmware/protocol/hold_messages.hpp"
#include "host/doctor/checkup.hpp"
#include "tests/viewer/panel_driver.hpp"
#include "viewer/panels/network/firmware_wording.hpp"
#include "viewer/panels/network/network_wording.hpp"
#include "viewer/render/headless_context.hpp"
#include "viewer/render/render_target.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr Spot network_button{160, 40};
constexpr Spot first_action{1020, 158};
constexpr Spot faults_tab{1210, 78};
constexpr Spot firmware_tab{1110, 78};
constexpr Spot lost_slider_end{1226, 178};
constexpr Spot first_restart{1140, 412};
constexpr Spot first_drain{1226, 412};
constexpr Spot first_remedy{1234, 553};
constexpr Spot text_filter{100, 469};
constexpr Spot follow_button{856, 469};
constexpr Spot top_row{500, 518};

constexpr WireEdge some_wire{{1, 1}, Direction::east};

// Each tile's route goes west, and along the rim south to the parking tile.
std::vector<TileLinks> reports_on(const Board& board, BoardTime time) {
  std::vector<TileLinks> all{{board.parking, 0, std::nullopt, {}, time}};
  for (const TilePoint at : board.tile_points()) {
    const Direction parent = at.x == 0 && at.y > 0 ? Direction::south : Direction::west;
    all.push_back({at, at.x + at.y + 1, parent, {}, time});
  }
  return all;
}

class Network : public Panels {
 protected:
  Network() {
    snapshot.time = snapshot.timeline.end;
    snapshot.state.links = reports_on(*snapshot.state.board, snapshot.time);
    snapshot.faults_in_force = {.host_interfaces = {{{0, 3}, Direction::west}}};
    snapshot.messages = std::make_shared<MessagePage>();
    click(network_button);
  }

  NetworkMap map() {
    trends.observe(snapshot.state);
    return network_map(snapshot, trends);
  }

  Spot spot_of(const MeshPart& part) {
    const Rect place = workspace.view_place();
    const NetworkMap now = map();
    const Spot spot = NetworkOverlay(now, *snapshot.state.board, workspace.view().seen, place)
                          .spot_of(part)
                          .value();
    return {spot.x + place.x, spot.y + place.y};
  }

  SideInfo& side_of(const WireEdge& end, BoardTime told_at) {
    TileLinks& links = *std::ranges::find(snapshot.state.links, end.tile, &TileLinks::tile);
    links.told_at = told_at;
    return links.sides[index(end.side)];
  }

  template <class Wanted>
  Wanted injected() {
    return std::get<Wanted>(log.last<command::InjectFault>().fault);
  }

  WireTrends trends;
};

TEST_F(Network, TheMapHasEachWireOnceAndATreeOfRoutes) {
  const NetworkMap now = map();
  EXPECT_EQ(now.tiles.size(), 17);
  EXPECT_EQ(now.wires.size(), 24 + 1 + 1);
  EXPECT_EQ(std::ranges::count_if(now.wires, &MapWire::route), 16);
  EXPECT_EQ(std::ranges::count_if(now.wires, &MapWire::to_host), 1);
  EXPECT_EQ(now.wire(some_wire)->edge, other_end(some_wire));
}

TEST_F(Network, ErrorsAreRecentOnes) {
  const auto share_at = [&](BoardTime time, WireCounts counts) {
    side_of(some_wire, time).counts = counts;
    return map().wire(some_wire)->error_share();
  };
  EXPECT_DOUBLE_EQ(share_at(1s, {100, 65530, 0}), 1);
  EXPECT_DOUBLE_EQ(share_at(3s, {200, 4, 8}), 0.1);
  EXPECT_DOUBLE_EQ(share_at(14s, {300, 4, 8}), 0);
  EXPECT_DOUBLE_EQ(share_at(16s, {50, 1, 0}), 0.02) << "the tile has restarted";
}

TEST_F(Network, APortShowsWhatTilesTellAndSaysWhatItCannot) {
  snapshot.source = Source::port;
  snapshot.faults_in_force.reset();
  side_of(some_wire, 101s).state = SideState::cut;
  EXPECT_TRUE(map().wire(some_wire)->cut);
  side_of(other_end(some_wire), 102s).state = SideState::tile;
  EXPECT_FALSE(map().wire(some_wire)->cut);
  EXPECT_EQ(network_limits(snapshot, map()), "A real board cannot show its packets in flight.");

  click(spot_of(some_wire));
  click(first_action);
  click(faults_tab);
  click(lost_slider_end);
  EXPECT_EQ(log.count<command::InjectFault>(), 0);

  snapshot.source = Source::recording;
  snapshot.tunable = false;
  snapshot.state.links.clear();
  EXPECT_THAT(network_limits(snapshot, map()), HasSubstr("No hop counts"));
}

TEST_F(Network, AFrameTravelsAndThenFadesByTheViewersClock) {
  snapshot.frames_on_wires = {{some_wire.tile, some_wire.side, 48, 99s, 99s + 4ms}};
  const auto at = [&](BoardTime time) {
    snapshot.time = time;
    return wire_traffic(snapshot);
  };
  EXPECT_TRUE(at(99s - 1ms).empty());
  EXPECT_FLOAT_EQ(at(99s + 1ms).at(0).way, 0.25F);
  EXPECT_GT(at(99s + 100ms).at(0).glow, 0.5F);
  EXPECT_EQ(at(99s + 100ms).at(0).mishap, 0);
  snapshot.frames_on_wires[0].fate = FrameOnWire::Fate::lost;
  EXPECT_GT(at(99s + 100ms).at(0).mishap, 0.5F);
  snapshot.timeline.speed = 0.01;
  EXPECT_TRUE(at(99s + 100ms).empty());
}

TEST_F(Network, TheBoardIsAskedOnlyWhileItIsShown) {
  EXPECT_TRUE(log.last<command::WatchNetwork>().wanted);
  snapshot.messages.reset();
  for (int frames = 0; frames < 30; ++frames) {
    frame();
  }
  EXPECT_EQ(log.count<command::WatchNetwork>(), 2) << "a new session is asked again";
  press(Shortcut::other_workspace);
  EXPECT_FALSE(log.last<command::WatchNetwork>().wanted);
}

TEST_F(Network, AClickSelectsWhatIsCutMendedOrRestarted) {
  click(spot_of(some_wire));
  click(first_action);
  EXPECT_EQ(injected<fault::CutWire>().wire, other_end(some_wire));
  EXPECT_TRUE(injected<fault::CutWire>().cut);
  snapshot.faults_in_force.value().cut_wires = {some_wire};
  click(first_action);
  EXPECT_FALSE(injected<fault::CutWire>().cut);

  click(spot_of(TilePoint{2, 3}));
  click(first_action);
  EXPECT_EQ(injected<fault::RestartTile>().tile, (TilePoint{2, 3}));
  click(spot_of(WireEdge{{0, 3}, Direction::west}));
  click({first_action.x + 156, first_action.y});
  EXPECT_EQ(injected<fault::RestartHostInterface>().number, 0);
}

TEST_F(Network, ATileIsToldOnceToBlinkWhenItIsSelected) {
  click(spot_of(TilePoint{2, 3}));
  EXPECT_EQ(log.count<command::Examine>(), 1);
  EXPECT_EQ(log.last<command::Examine>().request->job, CheckupRequest::Job::point_out);
  EXPECT_EQ(log.last<command::Examine>().request->tile, TilePoint(2, 3));
}

TEST_F(Network, FaultsAreInjectedAndUndone) {
  snapshot.faults_in_force.value().wires.corrupt = 0.02;
  click(faults_tab);
  click(lost_slider_end);
  EXPECT_NEAR(injected<fault::SetWireNoise>().shares.lost, 0.3, 0.01);
  EXPECT_EQ(injected<fault::SetWireNoise>().shares.corrupt, 0.02);
  click(first_restart);
  EXPECT_EQ(injected<fault::RestartRobot>().seat, 0);
  click(first_drain);
  EXPECT_LT(injected<fault::DrainBattery>().charge_percent, 10);
  EXPECT_EQ(standing_faults(snapshot, map()).at(0).words, "Wires: 2 % corrupt");
  click(first_remedy);
  EXPECT_EQ(injected<fault::SetWireNoise>().shares, FrameShares{});
}

TEST_F(Network, TheFirmwareTabAsksWhatIsClickedAndOnlyWhileItIsShown) {
  const auto asked = [&] { return log.last<command::Inspect>().query; };
  EXPECT_EQ(log.count<command::Inspect>(), 0);
  click(firmware_tab);
  EXPECT_EQ(asked()->device, DeviceId(snapshot.state.board->parking));
  click(spot_of(TilePoint{3, 3}));
  EXPECT_EQ(asked()->device, DeviceId(TilePoint{3, 3}));
  snapshot.poses[1] = pose_on({5, 5}, Direction::north);
  click(spot_above({5, 5}, 30));
  EXPECT_EQ(asked()->device, DeviceId(Seat{1}));
  press(Shortcut::show_match);
  EXPECT_FALSE(asked());
}

TEST_F(Network, AnOldReadingSaysWhyItIsOld) {
  DevicePage page{.device = Seat{0},
                  .robot = {{{.mode = RobotMode::listening}, snapshot.time - 2s}}};
  snapshot.timeline.paused = false;
  EXPECT_EQ(why_stale(snapshot, page), "");
  EXPECT_EQ(mode_of({}, page), RobotMode::listening);
  EXPECT_EQ(mode_of({.trip = Trip{}}, page), RobotMode::moving);
  page.robot.value().at -= 5s;
  EXPECT_EQ(age_text(page.robot.value().at, snapshot.time), "7 s ago");
  EXPECT_THAT(why_stale(snapshot, page), HasSubstr("only while it stands"));
  snapshot.tunable = false;
  EXPECT_THAT(why_stale(snapshot, page), HasSubstr("PC at the board"));
}

TEST_F(Network, MutingIsRemembered) {
  press(Shortcut::mute);
  EXPECT_TRUE(workspace.shell().settings.muted);
  click({workspace.view_place().right() - 102, 76});
  EXPECT_FALSE(workspace.shell().settings.muted);
}

TEST_F(Network, TheTableFiltersScrollsSeeksAndFollows) {
  auto page = std::make_shared<MessagePage>();
  for (std::uint64_t second = 1; second <= 100; ++second) {
    page->rows.push_back({second, std::chrono::seconds(second), true, encode({}, Hold{})});
  }
  snapshot.messages = page;
  const auto asked = [&] { return log.last<command::WatchNetwork>().messages; };
  wheel(top_row, 2);
  EXPECT_EQ(asked().around, 94s);
  log.take();
  click(top_row);
  EXPECT_THAT(log.take(), ElementsAre("seek 89"));
  click(follow_button);
  EXPECT_FALSE(asked().around);
  type(text_filter, "held");
  EXPECT_EQ(asked().filter.text, "held");
}

class NetworkPicture : public Network {
 protected:
  NetworkPicture() { ImGui_ImplOpenGL3_Init("#version 330 core"); }
  ~NetworkPicture() override { ImGui_ImplOpenGL3_Shutdown(); }

  void draw() {
    ImGui_ImplOpenGL3_NewFrame();
    settle();
    const Rect place = workspace.view_place();
    view.draw(snapshot, workspace.view().seen,
              {0, static_cast<int>(size_px.y - place.bottom()), static_cast<int>(place.width),
               static_cast<int>(place.height)},
              workspace.layers());
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  }

  // Of the pixels around `spot`.
  [[nodiscard]] int pixels_like(Rgb color, Spot spot) const {
    constexpr int side = 30;
    std::array<std::array<std::uint8_t, 4>, std::size_t{side} * side> pixels{};
    glReadPixels(static_cast<int>(spot.x) - side / 2,
                 static_cast<int>(size_px.y - spot.y) - side / 2, side, side, GL_RGBA,
                 GL_UNSIGNED_BYTE, pixels.data());
    return static_cast<int>(std::ranges::count_if(pixels, [color](const auto& pixel) {
      const auto off = [&](int channel) {
        return std::abs(pixel[channel] - static_cast<int>(color >> (16 - 8 * channel) & 0xff));
      };
      return std::max({off(0), off(1), off(2)}) < 45;
    }));
  }

  HeadlessContext context;
  RenderTarget target{1280, 720};
  BoardView view;
};

TEST_F(NetworkPicture, ShowsRoutesErrorsCutsAndPackets) {
  const WireEdge noisy{{2, 0}, Direction::east};
  const WireEdge busy{{0, 2}, Direction::east};
  draw();
  for (const WireEdge& wire : {some_wire, noisy, busy}) {
    EXPECT_GT(pixels_like(palette::good, spot_of(wire)), 40);
    EXPECT_EQ(pixels_like(palette::bad, spot_of(wire)), 0);
    EXPECT_EQ(pixels_like(palette::accent, spot_of(wire)), 0);
  }
  snapshot.faults_in_force.value().cut_wires = {some_wire};
  side_of(noisy, 101s).counts = {100, 15, 0};
  snapshot.frames_on_wires = {{busy.tile, busy.side, 48, 100s - 3ms, 100s + 1ms}};
  draw();
  EXPECT_GT(pixels_like(palette::bad, spot_of(some_wire)), 150);
  EXPECT_GT(pixels_like(palette::warning, spot_of(noisy)), 40);
  EXPECT_GT(pixels_like(palette::accent, spot_of(busy)), 5);
}

}  // namespace
}  // namespace rally
