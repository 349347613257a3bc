// Has the sound robots drive over every navigation LED, and back to where they stood. Each takes
// one field at a time towards the nearest LED that is left, and enters only a field that no other
// is on or is leaving, so they never touch.
#include <algorithm>
#include <deque>
#include <set>
#include <tuple>

#include "host/doctor/robot_exam.hpp"

namespace rally {
namespace {

constexpr std::array tour_motions{Motion{MotionKind::forward, 1}, Motion{MotionKind::left},
                                  Motion{MotionKind::right}, Motion{MotionKind::about}};

class LedTour : public std::enable_shared_from_this<LedTour> {
 public:
  explicit LedTour(Visit& visit)
      : visit_(visit), motions_left_(20 * fields_per_tile * std::ssize(visit.page.tiles)) {
    for (const CheckedRobot& robot : visit.page.robots) {
      tourists_.push_back({robot.at, robot.at});
    }
  }

  void begin() {
    for (std::size_t number = 0; number < tourists_.size(); ++number) {
      if (robot(number).fitness == CheckedRobot::Fitness::fit && robot(number).identity.plays()) {
        drive(number, {MotionKind::centre});
      }
    }
  }

 private:
  struct Tourist {
    Point home;
    Point entering;  // its own field while it stands
    bool ready = false;
    bool busy = false;
  };

  struct Stand {
    Point at;
    Direction heading = Direction::north;
    std::optional<Motion> first;  // on the way here
  };

  void drive(std::size_t number, Motion motion) {
    Tourist& tourist = tourists_[number];
    tourist.entering = motion.destination(robot(number).at, robot(number).heading);
    tourist.ready = false;
    tourist.busy = true;
    check_robot(visit_, number, {.kind = RobotCheck::Kind::drive, .motion = motion}, all_leds,
                [self = shared_from_this(), number, motion](const auto& answer) {
                  if (answer) {
                    self->arrived(number, motion, answer->readings);
                  } else {
                    self->rest(number, false);
                  }
                });
  }

  void arrived(std::size_t number, Motion motion, const TrialReadings& readings) {
    CheckedRobot& driver = robot(number);
    driver.at = tourists_[number].entering;
    driver.heading = motion.heading_after(driver.heading);
    if (motion.kind == MotionKind::centre) {
      rest(number, true);
      return;
    }
    const bool ahead = sound(driver.at, driver.heading, readings.brightest, readings);
    const bool behind = motion.fields == 0 ||
                        sound(driver.at, opposite(driver.heading), readings.entered, readings);
    if (ahead && behind && !readings.cut_short) {
      rest(number, true);
    } else {
      look_closely(number);
    }
  }

  // False if the LED seems dead, and that is news.
  bool sound(Point at, Direction side, int reading, const TrialReadings& readings) {
    if (shows_led(reading, readings) && !readings.cut_short) {
      tested(at).add(side);
    }
    return tested(at).has(side);
  }

  // A robot that is off its line sees no LED either. A round also tells its heading anew.
  void look_closely(std::size_t number) {
    go_round(visit_, number, {-1, 1}, [self = shared_from_this(), number](const auto& round) {
      if (round && round->facing) {
        judge_leds(self->visit_, self->robot(number).at, *round);
        self->robot(number).heading = *round->facing;
        self->drive(number, {MotionKind::centre});
        return;
      }
      if (round) {
        self->visit_.blame_robot(Ailment::Part::robot, number,
                                 "it finds none of the four LEDs round it; they are dead, or its "
                                 "wheels or its front sensor have failed");
      }
      self->rest(number, false);
    });
  }

  // One that is not `ready` has dropped out, and keeps its fields.
  void rest(std::size_t number, bool ready) {
    tourists_[number].ready = ready;
    tourists_[number].busy = false;
    send_on();
    if (!homeward_ && std::ranges::none_of(tourists_, &Tourist::busy)) {
      homeward_ = true;
      send_on();
    }
    visit_.stage_share = static_cast<double>(leds_tested(visit_.page)) / all_leds_of(visit_.page);
  }

  // Robots that make way for each other for ever are stopped by the count.
  void send_on() {
    for (std::size_t number = 0; number < tourists_.size() && motions_left_ > 0; ++number) {
      if (const auto motion = tourists_[number].ready ? next_motion(number) : std::nullopt) {
        --motions_left_;
        drive(number, *motion);
      }
    }
  }

  std::optional<Motion> next_motion(std::size_t number) {
    if (homeward_ && robot(number).at == tourists_[number].home) {
      return std::nullopt;
    }
    std::deque<Stand> open{{robot(number).at, robot(number).heading}};
    std::set<std::tuple<int, int, Direction>> reached;
    for (; !open.empty(); open.pop_front()) {
      for (const Motion motion : tour_motions) {
        const Stand& from = open.front();
        const Stand to{motion.destination(from.at, from.heading),
                       motion.heading_after(from.heading), from.first.value_or(motion)};
        if (!is_free(to.at, number)) {
          continue;
        }
        if (homeward_ ? to.at == tourists_[number].home : shows_more(to, motion)) {
          return to.first;
        }
        if (reached.emplace(to.at.x, to.at.y, to.heading).second) {
          open.push_back(to);
        }
      }
    }
    return std::nullopt;
  }

  bool shows_more(const Stand& end, Motion motion) {
    return !tested(end.at).has(end.heading) ||
           (motion.fields > 0 && !tested(end.at).has(opposite(end.heading)));
  }

  bool is_free(Point at, std::size_t number) {
    for (std::size_t other = 0; other < tourists_.size(); ++other) {
      if (other != number && (robot(other).at == at || tourists_[other].entering == at)) {
        return false;
      }
    }
    const CheckedTile* tile = visit_.tile(tile_of(at));
    return tile != nullptr && has_field(tile->talking, number_in_tile(at));
  }

  CheckedRobot& robot(std::size_t number) { return visit_.page.robots[number]; }

  SmallSet<Direction>& tested(Point at) {
    return visit_.tile(tile_of(at))->tested_leds[number_in_tile(at)];
  }

  Visit& visit_;
  std::vector<Tourist> tourists_;  // as the page's robots
  std::ptrdiff_t motions_left_;
  bool homeward_ = false;
};

}  // namespace

// So no robot drives in the dark, whatever packet is lost.
void light_all(Visit& visit) {
  for (const CheckedTile& tile : visit.page.tiles) {
    visit.order(tile.at, CheckTile{every_field, all_leds});
  }
}

void tour_leds(Visit& visit) {
  std::make_shared<LedTour>(visit)->begin();
}

}  // namespace rally
