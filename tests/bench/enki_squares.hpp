// The peer of `drive_step`: four robots of our size in the Enki simulator. Each drives round a
// square of one field with next to no controller, and reads two points of the floor at every step.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace Enki {
class World;
}

namespace rally {

class EnkiSquares {
 public:
  EnkiSquares();
  ~EnkiSquares();

  // Takes steps of 1.25 ms, and returns how many the robots took in all.
  std::int64_t step(int count);

  // Throws unless every robot has driven its square and seen the floor.
  void check() const;

 private:
  class Robot;

  std::unique_ptr<Enki::World> world_;
  std::vector<const Robot*> robots_;  // the world owns them
};

}  // namespace rally
