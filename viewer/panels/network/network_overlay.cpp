#include "viewer/panels/network/network_overlay.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/geometric.hpp>

#include "viewer/panels/icons.hpp"

namespace rally {
namespace {

// Of a tile on the screen, in points: from here on it has room for that much of its label.
constexpr float size_for_all = 55;
constexpr float size_for_hops = 30;

glm::vec2 vector_of(Spot spot) {
  return {spot.x, spot.y};
}

Spot spot_at(glm::vec2 vector) {
  return {vector.x, vector.y};
}

float distance(Spot a, Spot b) {
  return glm::distance(vector_of(a), vector_of(b));
}

glm::vec2 heading(Spot from, Spot to) {
  return (vector_of(to) - vector_of(from)) / std::max(distance(from, to), 0.01F);
}

void arrow_head(Pane& pane, Spot centre, glm::vec2 ahead, float size, Rgb color) {
  const glm::vec2 middle = vector_of(centre);
  const glm::vec2 across = left_of(ahead) * size * 0.8F;
  pane.polygon({spot_at(middle + ahead * size), spot_at(middle - ahead * size + across),
                spot_at(middle - ahead * size - across)},
               color);
}

void arrow(Pane& pane, Spot centre, glm::vec2 ahead, Rgb color) {
  pane.line({spot_at(vector_of(centre) - ahead * 5.5F), centre}, color, 1.5F);
  arrow_head(pane, spot_at(vector_of(centre) + ahead * 2.5F), ahead, 3.2F, color);
}

// One error among a handful of frames must not turn a wire red.
double shown_share(const MapWire& wire) {
  constexpr double enough_frames = 40;
  return wire.error_share() *
         std::min(wire.recent.value_or(WireCounts{}).frames / enough_frames, 1.0);
}

Rgb rim_of(const MapTile& tile) {
  if (tile.missing) {
    return palette::bad;
  }
  return tile.parking ? palette::gold : palette::faint;
}

}  // namespace

Rgb error_color(double share) {
  const auto between = [share](double from, double to) {
    return static_cast<float>(std::clamp((share - from) / (to - from), 0.0, 1.0));
  };
  const auto [green, amber, red] = error_steps;
  return mixed(mixed(palette::good, palette::warning, between(green, amber)), palette::bad,
               between(amber, red));
}

void draw_cross(Pane& pane, Spot at, float reach, Rgb color) {
  for (const float slope : {-reach, reach}) {
    pane.line({{at.x - reach, at.y - slope}, {at.x + reach, at.y + slope}}, color, 1 + reach / 4);
  }
}

std::optional<Spot> NetworkOverlay::project(glm::vec2 on_table) const {
  // Far enough beyond the edges for a wire that leaves the view.
  constexpr float reach = 4;
  const glm::vec4 clip = view_.table_to_clip * glm::vec4(on_table, 0, 1);
  if (std::max(std::abs(clip.x), std::abs(clip.y)) >= reach * clip.w) {
    return std::nullopt;
  }
  return Spot{(1 + clip.x / clip.w) * area_.width / 2, (1 - clip.y / clip.w) * area_.height / 2};
}

float NetworkOverlay::size_of(TilePoint tile) const {
  const auto across = [&](glm::vec2 half) {
    const auto from = project(centre_of(tile) - half);
    const auto to = project(centre_of(tile) + half);
    return from && to ? distance(*from, *to) : area_.height;
  };
  return (across({tile_side_mm / 2, 0}) + across({0, tile_side_mm / 2})) / 2;
}

// A host interface lies just beside the tile that it is plugged into.
glm::vec2 NetworkOverlay::place_of(TilePoint device, Direction towards) const {
  const bool host = !has_tile(board_, device);
  return centre_of(device) + unit(towards) * (host ? 0.3F * tile_side_mm : 0);
}

std::optional<NetworkOverlay::Span> NetworkOverlay::span_of(const WireEdge& edge) const {
  const WireEdge far = other_end(edge);
  const auto from = project(place_of(edge.tile, edge.side));
  const auto to = project(place_of(far.tile, far.side));
  return from && to ? std::optional(Span{*from, *to, size_of(edge.tile)}) : std::nullopt;
}

void NetworkOverlay::draw_wire(Pane& pane, const MapWire& wire) const {
  const auto span = span_of(wire.edge);
  if (!span) {
    return;
  }
  const float thickness = std::clamp(span->tile_size / 22, 1.6F, 4.0F);
  if (wire.cut) {
    const float reach = std::clamp(span->tile_size / 14, 4.0F, 7.0F);
    pane.line({span->from, span->to}, palette::bad, thickness / 2);
    pane.disc(span->at(0.5F), reach * 1.8F, palette::bad);
    draw_cross(pane, span->at(0.5F), reach * 0.8F, palette::panel);
    return;
  }
  // A spare wire that works well keeps in the background.
  const bool carries = wire.route || wire.to_host;
  const Rgb color = wire.recent ? error_color(shown_share(wire)) : palette::muted;
  const float fade = carries || shown_share(wire) > error_steps[0] ? 0.1F : 0.35F;
  pane.line({span->from, span->to}, mixed(color, palette::panel, fade), carries ? thickness : 1);
  if (wire.route && span->tile_size >= size_for_hops) {
    arrow_head(pane, span->at(0.5F), heading(span->from, span->to), 1.7F * thickness, color);
  }
}

void NetworkOverlay::draw_traffic(Pane& pane, const WireTraffic& traffic) const {
  auto span = span_of(traffic.from);
  if (!span) {
    return;
  }
  // Each direction keeps to its right, and runs only between the labels.
  const float size = std::clamp(span->tile_size / 20, 1.5F, 5.0F);
  const glm::vec2 aside = left_of(heading(span->from, span->to)) * size * 2.0F;
  span = Span{spot_at(vector_of(span->at(0.25F)) + aside),
              spot_at(vector_of(span->at(0.75F)) + aside)};
  if (traffic.glow > 0) {
    const Rgb color = traffic.packet ? palette::accent : palette::muted;
    const float radius = size * (traffic.packet ? 0.9F : 0.5F) * (0.4F + 0.6F * traffic.glow);
    pane.line({span->from, span->at(traffic.way)},
              mixed(palette::raised, color, 0.8F * traffic.glow), radius);
    pane.disc(span->at(traffic.way), radius,
              mixed(palette::raised, mixed(color, palette::text, 0.5F), traffic.glow));
  }
  if (traffic.mishap > 0) {
    draw_cross(pane, span->at(0.5F), 2 + size * traffic.mishap * 0.7F,
               mixed(palette::raised, palette::bad, 0.4F + 0.6F * traffic.mishap));
  }
}

void NetworkOverlay::draw_host(Pane& pane, const MapWire& wire) const {
  if (const auto span = span_of(wire.edge)) {
    const Rect plate = Rect{span->to.x, span->to.y}.middle(22, 18);
    pane.fill(plate, palette::accent, 4);
    pane.text(plate, icon::screen, {Font::tiny, palette::panel, Align::centre});
  }
}

void NetworkOverlay::draw_tile(Pane& pane, const MapTile& tile) const {
  const auto centre = project(centre_of(tile.at));
  if (!centre) {
    return;
  }
  const float size = size_of(tile.at);
  if (size < size_for_hops) {
    const bool plain = !tile.missing && !tile.parking;
    pane.dot(*centre, plain ? 2 : 7, plain ? palette::muted : rim_of(tile));
    return;
  }
  const bool whole = size >= size_for_all;
  const std::string place = fmt::format("{},{}", int{tile.at.x}, int{tile.at.y});
  const float width = whole ? std::max(35.0F, pane.text_width(place, Font::tiny) + 8) : 31;
  Rect plate = Rect{centre->x, centre->y}.middle(width, whole ? 28 : 15);
  pane.fill(plate, mixed(palette::panel, palette::bad, tile.missing ? 0.3F : 0), 4);
  pane.outline(plate, rim_of(tile), 4);
  if (whole) {
    pane.text(plate.cut_top(14, -2), place, {Font::tiny, palette::text, Align::centre});
  }
  Rect row = plate.middle(27, plate.height);
  const Rect emblem = row.cut_left(11);
  if (tile.parking) {
    pane.text(emblem, "P", {Font::tiny, palette::gold, Align::centre});
  } else if (const auto top =
                 tile.top ? project(centre_of(tile.at) + unit(*tile.top) * 10.0F) : std::nullopt) {
    arrow(pane, emblem.centre(), heading(*centre, *top), palette::paper);
  }
  pane.text(row.inset(-5, 0), tile.links && !tile.missing ? std::to_string(tile.links->hops) : "?",
            {Font::tiny, palette::gold, Align::centre});
}

void NetworkOverlay::draw(Pane& pane, const std::vector<WireTraffic>& traffic) const {
  for (const MapWire& wire : map_.wires) {
    if (!wire.cut) {
      draw_wire(pane, wire);
    }
  }
  for (const WireTraffic& each : traffic) {
    draw_traffic(pane, each);
  }
  for (const MapWire& wire : map_.wires) {
    if (wire.cut) {
      draw_wire(pane, wire);
    }
    if (wire.to_host) {
      draw_host(pane, wire);
    }
  }
  for (const MapTile& tile : map_.tiles) {
    draw_tile(pane, tile);
  }
}

std::optional<Spot> NetworkOverlay::spot_of(const MeshPart& part) const {
  if (const auto* tile = std::get_if<TilePoint>(&part)) {
    return project(centre_of(*tile));
  }
  const auto* edge = std::get_if<WireEdge>(&part);
  const auto span = edge != nullptr ? span_of(*edge) : std::nullopt;
  if (!span) {
    return std::nullopt;
  }
  return has_tile(board_, other_end(*edge).tile) ? span->at(0.5F) : span->to;
}

void NetworkOverlay::highlight(Pane& pane, const MeshPart& part, Rgb color) const {
  if (const auto* tile = std::get_if<TilePoint>(&part)) {
    const auto corners = corners_of(area_of(*tile));
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
      const auto from = project(corners[corner]);
      const auto to = project(corners[(corner + 1) % corners.size()]);
      if (from && to) {
        pane.line({*from, *to}, color, 2);
      }
    }
  } else if (const auto spot = spot_of(part)) {
    pane.ring(*spot, 16, color, 2);
  }
}

void NetworkOverlay::encircle(Pane& pane, glm::vec2 centre, Rgb color) const {
  constexpr int pieces = 24;
  constexpr float radius_mm = 36;
  for (int piece = 0; piece < pieces; ++piece) {
    const auto from = project(centre + unit(2 * pi * piece / pieces) * radius_mm);
    const auto to = project(centre + unit(2 * pi * (piece + 1) / pieces) * radius_mm);
    if (from && to) {
      pane.line({*from, *to}, color, 2);
    }
  }
}

MeshPart NetworkOverlay::part_at(Spot mouse) const {
  MeshPart nearest;
  TilePoint beside;
  float least = area_.height;
  const auto consider = [&](const MeshPart& part, TilePoint tile) {
    if (const auto spot = spot_of(part); spot && distance(*spot, mouse) < least) {
      least = distance(*spot, mouse);
      nearest = part;
      beside = tile;
    }
  };
  for (const MapTile& tile : map_.tiles) {
    consider(tile.at, tile.at);
  }
  for (const MapWire& wire : map_.wires) {
    consider(wire.edge, wire.edge.tile);
  }
  return least < std::max(size_of(beside) / 2, 12.0F) ? nearest : MeshPart{};
}

bool NetworkOverlay::abridged() const {
  return std::ranges::any_of(map_.tiles, [&](const MapTile& tile) {
    const auto spot = project(centre_of(tile.at));
    return spot && spot->x > 0 && spot->x < area_.width && spot->y > 0 && spot->y < area_.height &&
           size_of(tile.at) < size_for_all;
  });
}

}  // namespace rally
