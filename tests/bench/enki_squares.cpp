#include "tests/bench/enki_squares.hpp"

#include <enki/robots/DifferentialWheeled.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

#include "twin/world/dimensions.hpp"

namespace rally {
namespace {

// Enki measures in centimetres.
constexpr double base_cm = dimension::wheel_base_mm / 10;
constexpr double side_cm = dimension::field_mm / 10;
constexpr double quarter_turn_cm = base_cm * std::numbers::pi / 4;
constexpr double speed_cm_s = 4;
constexpr double step_s = 0.00125;

// Each robot has a tile to itself.
constexpr int tiles_per_side = 2;
constexpr double tile_cm = 3 * side_cm;

// Bright squares on a dark floor, at 2.5 mm a texel.
Enki::World::GroundTexture dotted_floor() {
  constexpr unsigned side = tiles_per_side * 60;
  std::vector<std::uint32_t> texels;
  for (unsigned row = 0; row < side; ++row) {
    for (unsigned column = 0; column < side; ++column) {
      const bool bright = row % 10 < 5 && column % 10 < 5;
      texels.push_back(bright ? 0xffffffff : 0xff000000);
    }
  }
  return {side, side, texels.data()};
}

}  // namespace

class EnkiSquares::Robot : public Enki::DifferentialWheeled {
 public:
  Robot(const Enki::World& world, const Enki::Point& corner, bool turning)
      : DifferentialWheeled(base_cm, /*maxSpeed=*/10, /*noiseAmount=*/0),
        world_(world),
        corner_(corner),
        turning_(turning),
        leg_left_cm_(leg_cm()) {
    setCylindric(dimension::robot_radius_mm / 10, /*height=*/3, /*mass=*/50);
    pos = corner;
    angle = turning ? -std::numbers::pi / 2 : 0;
  }

  void controlStep(double seconds) override {
    const Enki::Vector left(-std::sin(angle), std::cos(angle));
    light_ += world_.getGroundColor(pos + left).r() + world_.getGroundColor(pos - left).r();

    rightSpeed = std::min(speed_cm_s, leg_left_cm_ / seconds);
    leftSpeed = turning_ ? -rightSpeed : rightSpeed;
    leg_left_cm_ -= rightSpeed * seconds;
    if (leg_left_cm_ < 1e-9) {
      turning_ = !turning_;
      leg_left_cm_ = leg_cm();
    }
    DifferentialWheeled::controlStep(seconds);
  }

  [[nodiscard]] bool did_its_job() const {
    const double diagonal_cm = side_cm * std::numbers::sqrt2;
    return rightOdometry > 4 * side_cm && light_ > 0 && (pos - corner_).norm() < diagonal_cm + 0.01;
  }

 private:
  [[nodiscard]] double leg_cm() const { return turning_ ? quarter_turn_cm : side_cm; }

  const Enki::World& world_;
  Enki::Point corner_;
  bool turning_;
  double leg_left_cm_;
  double light_ = 0;
};

EnkiSquares::EnkiSquares()
    : world_(std::make_unique<Enki::World>(tiles_per_side * tile_cm, tiles_per_side * tile_cm,
                                           Enki::Color::gray, dotted_floor())) {
  for (int number = 0; number < tiles_per_side * tiles_per_side; ++number) {
    const int column = number % tiles_per_side;
    const int row = number / tiles_per_side;
    const Enki::Point corner(column * tile_cm + side_cm, row * tile_cm + side_cm);
    // One starts with its turn, which keeps the mix of driving and turning steadier.
    auto robot = std::make_unique<Robot>(*world_, corner, number == 2);
    robots_.push_back(robot.get());
    world_->addObject(robot.release());
  }
}

EnkiSquares::~EnkiSquares() = default;

std::int64_t EnkiSquares::step(int count) {
  for (int done = 0; done < count; ++done) {
    world_->step(step_s);
  }
  return count * std::ssize(robots_);
}

void EnkiSquares::check() const {
  for (const Robot* robot : robots_) {
    if (!robot->did_its_job()) {
      throw std::runtime_error("Enki's robots did not drive their squares, so its time is void");
    }
  }
}

}  // namespace rally
