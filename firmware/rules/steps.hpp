// What one field does with one record. Tiles forward the outcome over the mesh; the host's
// forecast loops the same function over a whole board.
#pragma once

#include "firmware/rules/field.hpp"
#include "firmware/rules/records.hpp"

namespace rally {

// For the rules, whatever is not board: beyond the rim, a missing tile, the parking tile.
inline constexpr Field no_field{Floor::pit};

// Damage that is mended by ending the round on `field`.
int repairs_of(const Field& field);

// Ending the round on `field` gives `robot` an option card instead.
bool earns_option(const Robot& robot, const Field& field);

// `field` is the one at `target_of(request)`. `robots` must hold those that stand on it; a robot
// that leaves or is destroyed becomes absent there.
Outcome step(const Request& request, const Field& field, Robots& robots);

class WholeFloor {
 public:
  // `no_field` where there is none.
  [[nodiscard]] virtual const Field& field_at(Point at) const = 0;

 protected:
  ~WholeFloor() = default;
};

// Every step of a request, where all the fields are at hand.
Reply follow(const Request& request, const WholeFloor& floor, Robots& robots);

}  // namespace rally
