#include "host/board/generate/building_site.hpp"

#include <algorithm>

#include "host/board/edit/board_edits.hpp"

namespace rally {
namespace {

constexpr int most_closed_sides = 2;

int closed_sides(const Board& board, Point at) {
  return static_cast<int>(std::ranges::count_if(
      all_directions, [&](Direction side) { return edge_between(board, at, side) != Edge{}; }));
}

}  // namespace

BuildingSite::BuildingSite(Board bare, int copies)
    : board_(std::move(bare)),
      copies_(copies),
      plots_(static_cast<std::size_t>(board_.width) * board_.height) {}

int BuildingSite::stamp(const Motif& motif) {
  const int copies = motif.single ? 1 : copies_;
  changes_.clear();
  for (int copy = 0; copy < copies; ++copy) {
    if (!add(turned_copy(motif, copy * 4 / copies))) {
      for (; !changes_.empty(); changes_.pop_back()) {
        plots_[place_of(changes_.back().at)] = changes_.back().plot;
        *board_.field(changes_.back().at) = changes_.back().field;
      }
      return 0;
    }
  }
  return copies * motif.elements;
}

bool BuildingSite::contains(Point at) const {
  return at.x >= 0 && at.y >= 0 && at.x < board_.width && at.y < board_.height;
}

bool BuildingSite::is_floor(Point at) const {
  return contains(at) && board_.field(at)->floor != Floor::pit;
}

bool BuildingSite::has_room_for_bulk(Point at) const {
  return is_floor(at) && plots_[place_of(at)].use <= (crowded_ ? Use::beside_bulk : Use::free);
}

bool BuildingSite::is_landing(Point at) const {
  return contains(at) && plots_[place_of(at)].use == Use::landing;
}

Motif BuildingSite::turned_copy(Motif motif, int quarters) const {
  const auto turn = [&](Point& at) {
    if (quarters >= 2) {
      at = {board_.width - 1 - at.x, board_.height - 1 - at.y};
    }
    if (quarters % 2 == 1) {
      at = {at.y, board_.width - 1 - at.x};
    }
  };
  for (Motif::Print& print : motif.prints) {
    turn(print.at);
    print.field = turned(print.field, quarters);
  }
  for (Motif::Fitting& fitting : motif.fittings) {
    turn(fitting.at);
    fitting.side = turned(fitting.side, quarters);
  }
  std::ranges::for_each(motif.landings, turn);
  std::ranges::for_each(motif.dangers, turn);
  return motif;
}

BuildingSite::Plot& BuildingSite::change(Point at) {
  changes_.push_back({at, plots_[place_of(at)], *board_.field(at)});
  return plots_[place_of(at)];
}

void BuildingSite::claim(Point at, Use use) {
  if (contains(at) && plots_[place_of(at)].use < use) {
    change(at).use = use;
  }
}

bool BuildingSite::add(const Motif& motif) {
  if (!add_prints(motif)) {
    return false;
  }
  for (const Point at : motif.landings) {
    if (!is_floor(at)) {
      return false;
    }
    claim(at, Use::landing);
  }
  for (const Point at : motif.dangers) {
    if (!is_floor(at) || is_dangerous(at) || plots_[place_of(at)].use == Use::reserved) {
      return false;
    }
    change(at).dangerous = true;
  }
  return std::ranges::all_of(motif.fittings,
                             [this](const Motif::Fitting& one) { return add_fitting(one); });
}

bool BuildingSite::add_prints(const Motif& motif) {
  for (const Motif::Print& print : motif.prints) {
    const bool may_touch = crowded_ || (motif.joins && &print == &motif.prints.front());
    const Use bulk_limit = may_touch ? Use::beside_bulk : Use::free;
    if (!is_floor(print.at) ||
        plots_[place_of(print.at)].use > (motif.bulky ? bulk_limit : Use::landing)) {
      return false;
    }
    claim(print.at, Use::printed);
    *board_.field(print.at) = print.field;
  }
  for (const Motif::Print& print : motif.prints) {
    for (const Direction side : all_directions) {
      claim(print.at.towards(side), motif.bulky ? Use::beside_bulk : Use::free);
    }
  }
  return true;
}

bool BuildingSite::add_fitting(const Motif::Fitting& fitting) {
  const auto [at, side, edge] = fitting;
  const Point beyond = at.towards(side);
  if (!is_floor(at) || edge_between(board_, at, side) != Edge{}) {
    return false;
  }
  if (edge == Edge{}) {
    change(at).kept_open[index(side)] = true;
    if (contains(beyond)) {
      change(beyond).kept_open[index(opposite(side))] = true;
    }
    return true;
  }
  if (change(at).kept_open[index(side)]) {
    return false;
  }
  board_.field(at)->edge(side) = edge;
  return closed_sides(board_, at) <= most_closed_sides &&
         (!contains(beyond) || closed_sides(board_, beyond) <= most_closed_sides);
}

}  // namespace rally
