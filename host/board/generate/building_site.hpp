// A board that is being generated. Motifs are stamped on it whole or not at all, together with
// their turned copies, and never spoil what is there.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "host/board/board.hpp"

namespace rally {

struct Motif {
  struct Print {
    Point at;
    Field field;
  };
  struct Fitting {
    Point at;
    Direction side;
    Edge edge;  // an empty one keeps the way open
  };

  std::vector<Print> prints;
  std::vector<Fitting> fittings;
  std::vector<Point> landings;  // that must stay safe to be carried or pushed on to
  std::vector<Point> dangers;   // under a beam or a pusher
  bool bulky = false;           // it keeps a field away from others of its sort, and off landings
  bool joins = false;           // its first print feeds a belt, and so may lie beside that
  bool single = false;          // it has no turned copies
  int elements = 0;             // that count towards the density
};

class BuildingSite {
 public:
  // `bare` has its south-west field at (0, 0). With its turned copies a motif is there `copies`
  // times: 1, 2, or on a square 4.
  BuildingSite(Board bare, int copies);

  // The elements that it has added with all copies, or 0 if there is no room.
  int stamp(const Motif& motif);

  // Nothing comes on it, and no beam or pusher acts on it.
  void reserve(Point at) { plots_[place_of(at)].use = Use::reserved; }
  // Lets bulky motifs touch, for densities that leave no other way.
  void set_crowded(bool crowded) { crowded_ = crowded; }

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] int copies() const { return copies_; }
  [[nodiscard]] bool is_floor(Point at) const;
  [[nodiscard]] bool has_room_for_bulk(Point at) const;
  [[nodiscard]] bool is_landing(Point at) const;
  [[nodiscard]] bool is_dangerous(Point at) const { return plots_[place_of(at)].dangerous; }

 private:
  // Each allows less than the one before.
  enum class Use : std::uint8_t { free, beside_bulk, landing, printed, reserved };

  struct Plot {
    Use use = Use::free;
    bool dangerous = false;
    std::array<bool, 4> kept_open{};
  };

  struct Before {
    Point at;
    Plot plot;
    Field field;
  };

  [[nodiscard]] bool contains(Point at) const;
  [[nodiscard]] std::size_t place_of(Point at) const { return at.y * board_.width + at.x; }
  [[nodiscard]] Motif turned_copy(Motif motif, int quarters) const;
  Plot& change(Point at);
  void claim(Point at, Use use);
  bool add(const Motif& motif);
  bool add_prints(const Motif& motif);
  bool add_fitting(const Motif::Fitting& fitting);

  Board board_;
  int copies_;
  bool crowded_ = false;
  std::vector<Plot> plots_;
  std::vector<Before> changes_;  // of the motif in hand, to take it back
};

}  // namespace rally
