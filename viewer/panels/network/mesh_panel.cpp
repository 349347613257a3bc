#include "viewer/panels/network/mesh_panel.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/telemetry/names.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/network/firmware_wording.hpp"
#include "viewer/panels/network/network_wording.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/panels/wording.hpp"

namespace rally {
namespace {

constexpr float line_height = 22;

// In the order of `SideState`.
constexpr std::array side_words{"nothing", "tile", "host", "cut"};

struct PartCard {
  Pane& pane;
  Rect& rest;
  const Snapshot& snapshot;
  const NetworkMap& map;
  const CommandSink& send;

  void fact(const char* name, std::string_view value, Rgb color = palette::text) const {
    Rect row = rest.cut_top(line_height);
    pane.text(row.cut_left(92), name, {Font::small, palette::muted});
    pane.text(row, value, {Font::small, color});
  }

  void cells(std::string_view name, const std::array<std::string, 3>& values,
             const TextStyle& style) const {
    Rect row = rest.cut_top(line_height);
    pane.text(row.cut_left(120), name, {style.font, style.color});
    for (int column = 0; column < 3; ++column) {
      pane.text(row.column(column, 3), values[column], {style.font, style.color, Align::right});
    }
  }

  void counts_heading(const char* name) const {
    rest.cut_top(6);
    cells(name, {"SENT", "REPEATS", "BAD"}, {Font::tiny, palette::muted});
  }

  void counts(std::string_view name, const WireCounts& numbers, Rgb color = palette::paper) const {
    cells(name,
          {std::to_string(numbers.frames), std::to_string(numbers.repeats),
           std::to_string(numbers.bad_frames)},
          {Font::small, color});
  }

  void action(Rect& row, const char* icon, const char* label, const Fault& fault) const {
    if (button(pane, row.cut_left(148, 8),
               {.name = label, .icon = icon, .label = label, .look = Look::framed})) {
      send(command::InjectFault{fault});
    }
  }

  void show(const MapTile& tile) const {
    pane.text(rest.cut_top(28, 4), tile_name(tile.at, tile.parking), {Font::strong});
    if (snapshot.faults_in_force) {
      Rect row = rest.cut_top(28, 8);
      action(row, icon::power, "Restart", fault::RestartTile{tile.at});
    }
    if (tile.missing) {
      fact("State", "cannot be reached", palette::bad);
    }
    if (tile.top) {
      fact("Rotation",
           fmt::format("{}°, top to the {}", 90 * index(*tile.top), compass_text(*tile.top)));
    }
    fact("Reported", tile.links ? age_text(tile.links->told_at, snapshot.time) : "not yet");
    if (!tile.links) {
      return;
    }
    const auto parent = tile.links->parent;
    fact("Route", parent ? fmt::format("{}, first {}", counted(tile.links->hops, "hop"),
                                       compass_text(*parent))
                         : "all routes end here");
    counts_heading("SINCE POWER-ON");
    for (const Direction side : all_directions) {
      const SideInfo& info = tile.links->sides[index(side)];
      const Rgb ink = info.state == SideState::nothing ? palette::faint : palette::paper;
      counts(fmt::format("{}: {}", compass_text(side), side_words[static_cast<int>(info.state)]),
             info.counts, info.state == SideState::cut ? palette::bad : ink);
    }
  }

  void actions(const MapWire& wire, const FaultsInForce& faults) const {
    const bool cut = std::ranges::any_of(
        faults.cut_wires, [&](const WireEdge& edge) { return map.wire(edge) == &wire; });
    Rect row = rest.cut_top(28, 8);
    action(row, cut ? icon::wrench : icon::ban, cut ? "Mend" : "Cut",
           fault::CutWire{wire.edge, !cut});
    const auto host = std::ranges::find(faults.host_interfaces, wire.edge);
    if (host != faults.host_interfaces.end()) {
      action(row, icon::power, "Restart",
             fault::RestartHostInterface{static_cast<int>(host - faults.host_interfaces.begin())});
    }
  }

  void show(const MapWire& wire) const {
    pane.text(rest.cut_top(28, 4), wire_name(wire.edge, wire.to_host), {Font::strong});
    if (snapshot.faults_in_force) {
      actions(wire, *snapshot.faults_in_force);
    }
    if (wire.cut) {
      fact("State", "cut", palette::bad);
    } else if (wire.recent && !wire.to_host) {
      fact("State",
           wire.route ? "on a route to the parking tile" : "on no route to the parking tile");
    }
    if (!wire.recent) {
      fact("Reported", "not yet");
      return;
    }
    fact("Errors", fmt::format("{:.1f} % of recent frames", 100 * wire.error_share()),
         error_color(wire.error_share()));
    counts_heading("FRAMES");
    counts("Lately", *wire.recent);
    for (const WireEdge& end : {wire.edge, other_end(wire.edge)}) {
      if (const MapTile* tile = map.tile(end.tile); tile != nullptr && tile->links) {
        counts(fmt::format("In all, at {},{}", int{end.tile.x}, int{end.tile.y}),
               tile->links->sides[index(end.side)].counts);
      }
    }
  }
};

void key(Pane& pane, Rect& rest, bool with_packets) {
  heading(pane, rest.cut_top(20, 2), "KEY");
  const auto entry = [&](const char* words) {
    Rect row = rest.cut_top(line_height);
    const Rect sample = row.cut_left(36, 10);
    pane.text(row, words, {Font::small, palette::muted});
    return sample;
  };
  const TextStyle tiny{Font::tiny, palette::text, Align::centre};
  pane.text(entry("A tile's coordinates"), "2,1", tiny);
  pane.text(entry("Where its top side points"), icon::up, tiny);
  pane.text(entry("Its hops from the parking tile, P"), "3",
            {Font::tiny, palette::gold, Align::centre});
  pane.fill(entry("A route to the parking tile").middle(36, 4), palette::good);
  const Rect scale = entry("Recent errors: under 5 %, 15 %, over 30 %").middle(36, 4);
  for (int step = 0; step < 3; ++step) {
    pane.fill(scale.column(step, 3), error_color(error_steps[step]));
  }
  const Spot cut = entry("A cut wire").centre();
  pane.disc(cut, 8, palette::bad);
  draw_cross(pane, cut, 3.5F, palette::panel);
  pane.text(entry("A host interface"), icon::screen, {Font::tiny, palette::accent, Align::centre});
  if (with_packets) {
    const Rect frames = entry("A packet, and an acknowledgement");
    pane.disc(frames.column(0, 2).centre(), 4, palette::accent);
    pane.disc(frames.column(1, 2).centre(), 2.5F, palette::muted);
    draw_cross(pane, entry("A frame that was lost or spoilt").centre(), 4, palette::bad);
  }
}

}  // namespace

void mesh_panel(Pane& pane, const Snapshot& snapshot, const NetworkMap& map,
                const MeshPart& selected, const CommandSink& send) {
  Rect rest = pane.area().inset(16, 12);
  const PartCard card{pane, rest, snapshot, map, send};
  const auto* at = std::get_if<TilePoint>(&selected);
  const auto* edge = std::get_if<WireEdge>(&selected);
  if (const MapTile* tile = at != nullptr ? map.tile(*at) : nullptr) {
    card.show(*tile);
  } else if (const MapWire* wire = edge != nullptr ? map.wire(*edge) : nullptr) {
    card.show(*wire);
  } else {
    prose(pane, rest,
          snapshot.faults_in_force
              ? "Click a tile or a wire to see its counters, and to restart or cut it."
              : "Click a tile or a wire to see its counters.",
          palette::paper);
  }
  rest.cut_top(10);
  if (const std::string limits = network_limits(snapshot, map); !limits.empty()) {
    remark(pane, rest, icon::info, palette::accent, limits);
  }
  key(pane, rest, snapshot.faults_in_force.has_value());
  pane.extend_to(rest.y + 8);
}

}  // namespace rally
