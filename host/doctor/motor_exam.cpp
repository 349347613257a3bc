// Works out how a robot's motors are wired, while the robot keeps within 2 mm of its field's
// centre:
//
// 1. Each motor alone must take the centre sensor off the centre LED.
// 2. Of the motors together and against each other, one way does so too, and the other turns the
//    robot on the spot.
// 3. The order in which it then meets the navigation LEDs says which way it turns.
// 4. A robot that has gone forwards must turn further to face the LED beside it than one that has
//    gone back.
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "host/board/board_places.hpp"
#include "host/doctor/robot_exam.hpp"

namespace rally {
namespace {

using Kind = RobotCheck::Kind;
using Part = Ailment::Part;
using Fitness = CheckedRobot::Fitness;

constexpr MotorSigns together{1, 1};
constexpr MotorSigns opposed{-1, 1};
constexpr std::array rocks{MotorSigns{1, 0}, MotorSigns{0, 1}, together, opposed};

// Of the centre sensor's counts; noise alone gives about half.
constexpr int least_swing = 80;

// Between the two peeks, where 61 are to be expected.
constexpr int least_parallax_steps = 10;

// `spin` and `travel` are 1 if the robot turned left and went forwards, and otherwise -1.
std::string wiring_trouble(bool turns_when_opposed, int spin, int travel) {
  const bool right = travel < 0;
  const bool left = right == turns_when_opposed;
  const char* reversed = left && right ? "both motors run"
                         : left        ? "the left motor runs"
                                       : "the right motor runs";
  if (spin == travel) {
    return left || right ? fmt::format("{} backwards; swap the two wires of one coil{}", reversed,
                                       left && right ? " on each" : "")
                         : "";
  }
  std::string trouble = "its left and right motor are swapped; exchange their plugs";
  if (left && right) {
    trouble += ". Both run backwards, too";
  } else if (left || right) {
    trouble += fmt::format(". The one now on the {} connector runs backwards, too",
                           left ? "left" : "right");
  }
  return trouble;
}

class MotorExam : public std::enable_shared_from_this<MotorExam> {
 public:
  MotorExam(Visit& visit, std::size_t robot) : visit_(visit), robot_(robot) {}

  void rock() {
    run({.kind = Kind::rock, .motors = rocks[swings_.size()]}, {{}, true}, &MotorExam::rocked);
  }

 private:
  void run(const RobotCheck& check, Leds leds, void (MotorExam::*then)(const TrialReadings&)) {
    check_robot(visit_, robot_, check, leds,
                [self = shared_from_this(), then](const std::optional<RobotCheckAnswer>& answer) {
                  if (answer) {
                    (*self.*then)(answer->readings);
                  }
                });
  }

  void rocked(const TrialReadings& readings) {
    swings_.push_back(readings.brightest - readings.darkest);
    if (swings_.size() == 2 && (swings_[0] < least_swing || swings_[1] < least_swing)) {
      blame(Part::motors,
            std::max(swings_[0], swings_[1]) < least_swing
                ? "neither motor turns; check their plugs and the driver"
                : fmt::format("the {} motor does not turn; check its plug and its gear",
                              swings_[0] < least_swing ? "left" : "right"));
    } else if (swings_.size() < rocks.size()) {
      rock();
    } else if (2 * std::min(swings_[2], swings_[3]) > std::max(swings_[2], swings_[3])) {
      give_up("it does not turn on the spot");
    } else {
      go_round(visit_, robot_, spin(), [self = shared_from_this()](const auto& round) {
        if (round) {
          self->went_round(*round);
        }
      });
    }
  }

  void went_round(const LedRound& round) {
    round_ = round;
    if (!round.facing) {
      blame(Part::front_sensor,
            "its front sensor sees none of the four LEDs round it; it is dead, unless they are");
      return;
    }
    judge_leds(visit_, robot().at, round);
    if (round.sense() == 0) {
      give_up("the LEDs round it do not show which way it turns");
    } else if (round.facing == LedRound::order.back()) {
      faced({});
    } else {
      face();
    }
  }

  void face() {
    run({.kind = Kind::seek, .motors = spin()}, centre_and(*round_.facing), &MotorExam::faced);
  }

  void faced(const TrialReadings& /*readings*/) {
    if (peeks_.size() == 2) {
      conclude();
      return;
    }
    const int leftwards = round_.found.has(turned(*round_.facing, -1)) ? 1 : -1;
    run({.kind = Kind::peek,
         .motors = leftwards == round_.sense() ? spin() : -spin(),
         .shift = peeks_.empty() ? travel() : -travel()},
        centre_and(turned(*round_.facing, -leftwards)), &MotorExam::peeked);
  }

  void peeked(const TrialReadings& readings) {
    if (shows_led(readings.brightest, readings)) {
      peeks_.push_back(readings.steps);
      face();
    } else {
      give_up("it has lost sight of the LED beside it");
    }
  }

  void conclude() {
    const int parallax = peeks_[0] - peeks_[1];
    const std::string trouble =
        wiring_trouble(turns_when_opposed(), round_.sense(), parallax > 0 ? 1 : -1);
    if (std::abs(parallax) < least_parallax_steps) {
      give_up("the LEDs do not show whether it goes forwards");
    } else if (!trouble.empty()) {
      blame(Part::motors, trouble);
    } else {
      robot().fitness = Fitness::fit;
      robot().heading = *round_.facing;
    }
  }

  void blame(Part part, const std::string& trouble) {
    robot().fitness = Fitness::unfit;
    visit_.blame_robot(part, robot_, trouble);
  }

  void give_up(const std::string& why) {
    visit_.blame_robot(Part::robot, robot_,
                       "its motors could not be tested, as " + why +
                           "; put it on the very centre of another field, and try again");
  }

  [[nodiscard]] bool turns_when_opposed() const { return swings_[3] < swings_[2]; }
  [[nodiscard]] MotorSigns spin() const { return turns_when_opposed() ? opposed : together; }
  [[nodiscard]] MotorSigns travel() const { return turns_when_opposed() ? together : opposed; }
  CheckedRobot& robot() { return visit_.page.robots[robot_]; }

  Visit& visit_;
  std::size_t robot_;
  std::vector<int> swings_;  // by `rocks`
  LedRound round_;
  std::vector<int> peeks_;
};

// Two neighbours that were put down off their centres might touch if both moved.
bool waits_for_a_neighbour(const CheckupPage& page, Point at) {
  return ((at.x + at.y) & 1) != 0 &&
         std::ranges::any_of(page.robots, [at](const CheckedRobot& other) {
           return steps_apart(other.at, at) == 1;
         });
}

void examine_robots(Visit& visit, bool those_that_waited) {
  for (std::size_t number = 0; number < visit.page.robots.size(); ++number) {
    const CheckedRobot& robot = visit.page.robots[number];
    if (waits_for_a_neighbour(visit.page, robot.at) != those_that_waited) {
      continue;
    }
    if (robot.battery.low()) {
      visit.blame_robot(Part::battery, number,
                        "its battery is too low to test its motors; charge it");
    } else {
      std::make_shared<MotorExam>(visit, number)->rock();
    }
  }
}

}  // namespace

void check_motors(Visit& visit) {
  examine_robots(visit, false);
}

void check_neighbours_motors(Visit& visit) {
  examine_robots(visit, true);
}

}  // namespace rally
