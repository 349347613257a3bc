#include "host/doctor/doctor.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "host/doctor/visit.hpp"

namespace rally {
namespace {

// So often that the lease holds on a served twin too, whose time runs faster than the PC's.
constexpr BoardTime between_reminders = BoardTime(examination_lease_us) / 50;

}  // namespace

using Job = CheckupRequest::Job;

Doctor::Doctor() = default;
Doctor::~Doctor() = default;

std::deque<Doctor::Stage> Doctor::stages_of(const CheckupRequest& request) {
  const std::initializer_list<Stage> walk{{"Looking for a tile", find_root, 2},
                                          {"Counting the tiles", find_tiles}};
  const Stage end{"Restarting the tiles", end_examination, 2};
  std::deque<Stage> stages = walk;
  const auto add = [&stages](std::initializer_list<Stage> more) {
    stages.insert(stages.end(), more);
  };
  if (request.job == Job::examine) {
    add({{"Testing the wires", begin_examination, 0},
         {"Testing the wires", try_wires, 2},
         {"Testing the wires", try_wires_back, 2},
         {"Testing the wires", judge_wires},
         {"Looking for robots", find_robots, 12},
         {"Testing the centre LEDs and their sensors", check_centres},
         {"Testing the robots' motors", check_motors, 16},
         {"Testing the robots' motors", check_neighbours_motors, 16},
         {"Giving the robots their ids", name_robots}});
    if (request.tour) {
      add({{"Lighting all LEDs", light_all}, {"Driving over all LEDs", tour_leds, 200}});
    }
    add({{"Testing the switches", check_switches, request.switches ? 20.0 : 1.0},
         {"Summing up", sum_up, 0}});
  } else if (request.job == Job::upload) {
    add({{"Fitting the board to the table", fit_table, 0},
         {"Sending the fields", begin_examination, 0},
         {"Sending the fields", write_fields},
         {"Writing the tiles' flash", store_tiles, 2},
         {"Writing the tiles' flash", store_parking_tile},
         end});
    add(walk);
    add({{"Reading the fields back", read_fields}, {"Comparing", verify_upload, 0}});
  } else {
    add({request.job == Job::blink ? Stage{"Blinking", blink_tile, 8}
                                   : Stage{"Reading the fields", read_fields}});
  }
  add({end});
  return stages;
}

void Doctor::take(const CheckupRequest& request) {
  if (request.job == Job::point_out) {
    to_point_out_ = request.tile;
  } else if (request.job == Job::stop) {
    // Once only the restart is left, there is nothing to stop.
    if (busy() && !stages_.empty()) {
      give_up(visit_->request.job == Job::upload
                  ? "it was stopped, and some tiles may have their new fields; upload again"
                  : "it was stopped");
    }
  } else if (!busy()) {
    begin_visit(request, {.job = request.job, .running = true});
    stages_ = stages_of(request);
    all_weight_ = weight_done_ = weight_now_ = 0;
    for (const Stage& stage : stages_) {
      all_weight_ += stage.weight;
    }
  }
}

void Doctor::refuse(Job job, const std::string& why) {
  begin_visit({}, {.job = job, .problem = why});
}

void Doctor::begin_visit(const CheckupRequest& request, CheckupPage page) {
  page.restarts = visit_ ? visit_->page.restarts : 0;
  visit_ = std::make_unique<Visit>(request, std::move(page));
  page_.reset();
}

bool Doctor::busy() const {
  return visit_ && visit_->page.running;
}

void Doctor::heard(const Packet& packet, BoardTime now) {
  if (packet.id == Questioner::spare_id && decode<TileChecked>(packet)) {
    blinking_ = packet.source.tile;
    blinks_since_ = now;
  }
  if (!busy()) {
    return;
  }
  page_.reset();
  // Reminders have no id.
  if (const auto checked = decode<TileChecked>(packet);
      checked && (packet.id == 0 || !visit_->examining)) {
    lease_ends_at_ = checked->refused ? now : now + BoardTime(examination_lease_us);
  }
  try {
    if (visit_->overhear) {
      visit_->overhear(packet);
    }
    visit_->questioner.heard(packet, now);
  } catch (const std::runtime_error& error) {
    give_up(error.what());
  }
}

BoardTime Doctor::poll(BoardTime now, Outbox& outbox) {
  if (const auto tile = std::exchange(to_point_out_, std::nullopt)) {
    outbox.send(blink_order(*tile));
  }
  const BoardTime blink_due = follow_blink(now);
  while (busy()) {
    try {
      return std::min(advance(now, outbox), blink_due);
    } catch (const std::runtime_error& error) {
      give_up(error.what());
    }
  }
  return blink_due;
}

// A tile tells only that it has begun.
BoardTime Doctor::follow_blink(BoardTime now) {
  constexpr BoardTime half(Blink::half_us);
  const auto halves = (now - blinks_since_) / half;
  if (halves >= Blink::halves) {
    blinking_.reset();
  }
  if (const auto lit = halves % 2 == 0 ? blinking_ : std::nullopt; lit != lit_tile_) {
    lit_tile_ = lit;
    page_.reset();
  }
  return blinking_ ? blinks_since_ + (halves + 1) * half : BoardTime::max();
}

BoardTime Doctor::advance(BoardTime now, Outbox& outbox) {
  // From then on the tiles take no orders, and sound parts would be blamed for that.
  if (visit_->examining && now >= lease_ends_at_) {
    visit_->examining = false;
    throw std::runtime_error(
        "the tiles have restarted or come apart, or have not heard this PC for 10 s; try again, "
        "and on a served twin with --speed 10 or less");
  }
  BoardTime next = visit_->questioner.poll(now, outbox);
  while (busy() && visit_->questioner.idle()) {
    begin_stage();
    next = visit_->questioner.poll(now, outbox);
  }
  if (visit_->examining && now >= reminder_at_) {
    outbox.send(encode(parking_address, Examination{Examination::Step::go_on}));
    reminder_at_ = now + between_reminders;
  }
  return visit_->examining ? std::min(next, reminder_at_) : next;
}

void Doctor::begin_stage() {
  CheckupPage& page = visit_->page;
  page_.reset();
  page.prompt.clear();
  visit_->overhear = nullptr;
  visit_->stage_share = 0;
  weight_done_ += std::exchange(weight_now_, 0);
  if (stages_.empty()) {
    page.running = false;
    page.board = page.problem.empty() ? visit_->read : nullptr;
    return;
  }
  const Stage stage = stages_.front();
  stages_.pop_front();
  page.activity = stage.activity;
  weight_now_ = stage.weight;
  stage.begin(*visit_);
}

// Every job's last stage ends the examination, and cannot fail.
void Doctor::give_up(const std::string& why) {
  page_.reset();
  visit_->page.problem = why;
  visit_->questioner.drop_all();
  while (stages_.size() > 1) {
    stages_.pop_front();
  }
}

std::shared_ptr<const CheckupPage> Doctor::page() const {
  if (!page_ && (visit_ || lit_tile_)) {
    auto page = std::make_shared<CheckupPage>(visit_ ? visit_->page : CheckupPage{Job::point_out});
    page->lit_tile = lit_tile_;
    page->share = busy() ? (weight_done_ + weight_now_ * visit_->stage_share) / all_weight_ : 1;
    page_ = std::move(page);
  }
  return page_;
}

}  // namespace rally
