#include "viewer/scene/network_map.hpp"

#include <algorithm>
#include <tuple>

#include "viewer/scene/table_space.hpp"
#include "viewer/scene/timing.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

std::pair<int, int> key_of(TilePoint tile) {
  return {tile.x, tile.y};
}

bool same_wire(const WireEdge& a, const WireEdge& b) {
  return a == b || a == other_end(b);
}

// False after a seek, and once the tile has restarted.
bool follows(const TileLinks& before, const TileLinks& now) {
  return now.told_at >= before.told_at && now.told_at - before.told_at < 2min &&
         std::ranges::equal(before.sides, now.sides, [](const SideInfo& a, const SideInfo& b) {
           return a.counts.frames <= b.counts.frames;
         });
}

class MapMaker {
 public:
  MapMaker(const Snapshot& snapshot, const WireTrends& trends)
      : snapshot_(snapshot), trends_(trends), board_(*snapshot.state.board) {
    for (const TileLinks& links : snapshot.state.links) {
      links_[key_of(links.tile)] = &links;
    }
  }

  [[nodiscard]] MapTile tile(TilePoint at) const {
    const BoardTile* laid = board_.tile(at);
    const TileLinks* links = links_of(at);
    return {at, laid != nullptr ? laid->top : std::nullopt, at == board_.parking,
            std::ranges::count(snapshot_.state.mesh.missing, at) > 0,
            links != nullptr ? std::optional(*links) : std::nullopt};
  }

  // Each wire between tiles is made from its south or west end.
  [[nodiscard]] std::optional<MapWire> wire(const WireEdge& edge) const {
    const WireEdge far = other_end(edge);
    const bool to_tile = has_tile(board_, far.tile);
    if (to_tile ? edge.side > Direction::east : !has_host(edge)) {
      return std::nullopt;
    }
    MapWire wire{.edge = leads_up(far) ? far : edge, .to_host = !to_tile, .cut = is_cut(edge)};
    wire.route = leads_up(wire.edge) && !wire.cut;
    for (const WireEdge& end : {edge, far}) {
      if (const TileLinks* links = links_of(end.tile)) {
        const WireCounts more = trends_.recent(*links, end.side);
        WireCounts sum = wire.recent.value_or(WireCounts{});
        sum.frames += more.frames;
        sum.repeats += more.repeats;
        sum.bad_frames += more.bad_frames;
        wire.recent = sum;
      }
    }
    return wire;
  }

 private:
  [[nodiscard]] const TileLinks* links_of(TilePoint at) const {
    const auto found = links_.find(key_of(at));
    return found == links_.end() ? nullptr : found->second;
  }

  [[nodiscard]] bool leads_up(const WireEdge& end) const {
    const TileLinks* links = links_of(end.tile);
    return links != nullptr && links->parent == end.side;
  }

  [[nodiscard]] bool has_host(const WireEdge& end) const {
    const TileLinks* links = links_of(end.tile);
    const auto& twin = snapshot_.faults_in_force;
    return (links != nullptr && links->sides[index(end.side)].state != SideState::nothing) ||
           (twin && std::ranges::count(twin->host_interfaces, end) > 0);
  }

  // A twin knows. Otherwise the latest alarm counts, and then the end that has reported last.
  [[nodiscard]] bool is_cut(const WireEdge& edge) const {
    if (const auto& twin = snapshot_.faults_in_force; twin && shows_twin_now(snapshot_)) {
      return std::ranges::any_of(twin->cut_wires,
                                 [&](const WireEdge& cut) { return same_wire(cut, edge); });
    }
    const Upset& upset = snapshot_.state.mesh.status.upset;
    if ((upset.kind == Upset::Kind::wire_cut || upset.kind == Upset::Kind::wire_mended) &&
        same_wire({upset.tile, upset.side}, edge)) {
      return upset.kind == Upset::Kind::wire_cut;
    }
    std::pair<BoardTime, bool> latest{long_ago, false};
    for (const WireEdge& end : {edge, other_end(edge)}) {
      if (const TileLinks* links = links_of(end.tile)) {
        latest = std::max(latest,
                          {links->told_at, links->sides[index(end.side)].state == SideState::cut});
      }
    }
    return latest.second;
  }

  const Snapshot& snapshot_;
  const WireTrends& trends_;
  const Board& board_;
  std::map<std::pair<int, int>, const TileLinks*> links_;
};

float fading(BoardTime age, double span_s) {
  return static_cast<float>(std::clamp(1 - Seconds(age).count() / span_s, 0.0, 1.0));
}

}  // namespace

void WireTrends::observe(const BoardState& state) {
  // A report comes in two halves, and the second completes the first.
  constexpr BoardTime halves_apart = 80ms;
  for (const TileLinks& links : state.links) {
    std::deque<TileLinks>& reports = reports_[key_of(links.tile)];
    if (!reports.empty() && !follows(reports.back(), links)) {
      reports.clear();
    } else if (!reports.empty() && links.told_at - reports.back().told_at < halves_apart) {
      reports.pop_back();
    }
    reports.push_back(links);
    while (reports.size() > 2 && links.told_at - reports[1].told_at >= span) {
      reports.pop_front();
    }
  }
}

WireCounts WireTrends::recent(const TileLinks& links, Direction side) const {
  constexpr unsigned bad_frames_mask = 0x3fff;
  const WireCounts& now = links.sides[index(side)].counts;
  const auto reports = reports_.find(key_of(links.tile));
  if (reports == reports_.end() || reports->second.size() < 2) {
    return now;
  }
  const WireCounts& before = reports->second.front().sides[index(side)].counts;
  return {now.frames - before.frames, static_cast<std::uint16_t>(now.repeats - before.repeats),
          static_cast<std::uint16_t>((now.bad_frames - before.bad_frames) & bad_frames_mask)};
}

double MapWire::error_share() const {
  const WireCounts counts = recent.value_or(WireCounts{});
  return std::min(1.0,
                  std::max(counts.repeats, counts.bad_frames) / std::max<double>(counts.frames, 1));
}

const MapTile* NetworkMap::tile(TilePoint at) const {
  const auto found = std::ranges::find(tiles, at, &MapTile::at);
  return found == tiles.end() ? nullptr : &*found;
}

const MapWire* NetworkMap::wire(const WireEdge& either_end) const {
  const auto found = std::ranges::find_if(
      wires, [&](const MapWire& wire) { return same_wire(wire.edge, either_end); });
  return found == wires.end() ? nullptr : &*found;
}

bool shows_twin_now(const Snapshot& snapshot) {
  return snapshot.faults_in_force && shows_now(snapshot);
}

NetworkMap network_map(const Snapshot& snapshot, const WireTrends& trends) {
  NetworkMap map;
  if (!snapshot.state.board) {
    return map;
  }
  const MapMaker maker(snapshot, trends);
  for (const TilePoint at : table_tiles(*snapshot.state.board)) {
    map.tiles.push_back(maker.tile(at));
    for (const Direction side : all_directions) {
      if (const auto wire = maker.wire({at, side})) {
        map.wires.push_back(*wire);
      }
    }
  }
  return map;
}

std::vector<WireTraffic> wire_traffic(const Snapshot& snapshot) {
  // A twin keeps its frames for two seconds.
  const double glow_s = std::min(0.35 * snapshot.timeline.speed, 1.0);
  const double mishap_s = std::min(1.5 * snapshot.timeline.speed, 1.8);
  std::map<std::tuple<int, int, Direction>, WireTraffic> wires;
  for (const FrameOnWire& frame : snapshot.frames_on_wires) {
    const BoardTime age = snapshot.time - frame.end;
    if (frame.start > snapshot.time || fading(age, mishap_s) == 0) {
      continue;
    }
    WireTraffic& traffic = wires[{frame.from.x, frame.from.y, frame.side}];
    const bool arrives =
        frame.fate == FrameOnWire::Fate::arrived || frame.fate == FrameOnWire::Fate::duplicated;
    const float way =
        1 - fading(snapshot.time - frame.start, Seconds(frame.end - frame.start).count());
    traffic.from = {frame.from, frame.side};
    if (!arrives && way >= 0.5F) {
      traffic.mishap = fading(age, mishap_s);
    }
    // An acknowledgement does not put out the glow of a packet.
    if (frame.type || !traffic.packet || traffic.glow == 0) {
      traffic.way = arrives ? way : std::min(way, 0.5F);
      traffic.glow = fading(age, glow_s);
      traffic.packet = frame.type.has_value();
    }
  }
  std::vector<WireTraffic> all;
  all.reserve(wires.size());
  for (const auto& [key, traffic] : wires) {
    all.push_back(traffic);
  }
  return all;
}

}  // namespace rally
