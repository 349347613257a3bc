// Draws the mesh over the dimmed 3D board, and says what lies under the mouse. It is drawn flat,
// so that its words stay sharp and upright from every side.
#pragma once

#include <variant>

#include "viewer/panels/pane.hpp"
#include "viewer/scene/network_map.hpp"
#include "viewer/scene/view.hpp"

namespace rally {

using MeshPart = std::variant<std::monostate, TilePoint, WireEdge>;

// The shares of errors that are green, amber and red. Even on a sound wire both ends now and then
// start together.
inline constexpr std::array error_steps{0.05, 0.15, 0.3};

Rgb error_color(double share);

void draw_cross(Pane& pane, Spot at, float reach, Rgb color);

class NetworkOverlay {
 public:
  // For the view that fills `area`. The map and the board must outlive it.
  NetworkOverlay(const NetworkMap& map, const Board& board, const View& view, const Rect& area)
      : map_(map), board_(board), view_(view), area_(area) {}

  void draw(Pane& pane, const std::vector<WireTraffic>& traffic) const;
  void highlight(Pane& pane, const MeshPart& part, Rgb color) const;
  // On the floor, round a robot that stands there.
  void encircle(Pane& pane, glm::vec2 centre, Rgb color) const;
  [[nodiscard]] MeshPart part_at(Spot mouse) const;

  // Where to click for it; none if it is out of sight.
  [[nodiscard]] std::optional<Spot> spot_of(const MeshPart& part) const;

  // Some tile in sight is too small for its coordinates.
  [[nodiscard]] bool abridged() const;

 private:
  struct Span {
    Spot from;
    Spot to;
    float tile_size = 0;

    [[nodiscard]] Spot at(float share) const {
      return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
    }
  };

  [[nodiscard]] std::optional<Spot> project(glm::vec2 on_table) const;
  [[nodiscard]] std::optional<Span> span_of(const WireEdge& edge) const;
  [[nodiscard]] float size_of(TilePoint tile) const;
  [[nodiscard]] glm::vec2 place_of(TilePoint device, Direction towards) const;
  void draw_wire(Pane& pane, const MapWire& wire) const;
  void draw_traffic(Pane& pane, const WireTraffic& traffic) const;
  void draw_host(Pane& pane, const MapWire& wire) const;
  void draw_tile(Pane& pane, const MapTile& tile) const;

  const NetworkMap& map_;
  const Board& board_;
  View view_;
  Rect area_;
};

}  // namespace rally
