// The seating's part in agent and remote seats.
#include "host/agents/agent_hall.hpp"
#include "host/match/seating.hpp"

namespace rally {
namespace {

// How often the hall is asked while board time goes on.
constexpr std::chrono::milliseconds hall_poll{20};

Seating::Pc pc_for(const AgentReport& report, bool gathering) {
  using Standing = AgentReport::Standing;
  if (report.standing == Standing::vacant || (gathering && report.standing != Standing::present)) {
    return Seating::Pc::none;
  }
  if (!report.person) {
    return Seating::Pc::bot;  // the hall sees to it that each turn is answered
  }
  return report.standing == Standing::gone ? Seating::Pc::gone : Seating::Pc::person;
}

}  // namespace

void Seating::open_hall() {
  if (!settings_.has_agents() && !settings_.has_remotes()) {
    return;
  }
  hall_ = settings_.agents ? settings_.agents : std::make_shared<AgentHall>(settings_);
  for (const Seat seat : hall_->seats()) {
    chairs_[seat].in_hall = true;
    if (settings_.seats[seat] == remote_seat) {
      remote_seats_.add(seat);
      set_client(seat, Pc::none);
    }
  }
}

bool Seating::attend(BoardTime now) {
  if (!hall_) {
    return true;
  }
  // Enough for a second hand, its program, and the word that it stands.
  constexpr int most_exchanges = 3;
  bool thinking = false;
  bool heard = true;
  for (int exchange = 0; heard && exchange < most_exchanges; ++exchange) {
    show_hall();
    thinking = !hall_->await_programs();
    if (thinking && hall_->stops_time()) {
      hall_due_ = now;
      hall_->set_awaited(false);
      return false;
    }
    heard = hear_hall();
  }
  const bool awaited = thinking || heard || remote_seats_.any();
  hall_due_ = awaited ? now + hall_poll : BoardTime::max();
  hall_->set_awaited(awaited);
  return !thinking;
}

void Seating::leave_hall() {
  if (hall_) {
    show_hall();
    hall_due_ = BoardTime::max();
    hall_->set_awaited(false);
  }
}

void Seating::show_hall() {
  for (const Seat seat : hall_->seats()) {
    hall_->show(shown(chairs_[seat]));
  }
}

bool Seating::hear_hall() {
  bool heard = false;
  for (const Seat seat : hall_->seats()) {
    Chair& chair = chairs_[seat];
    const AgentReport report = hall_->report(seat);
    chair.given_name = report.name;
    if (remote_seats_.has(seat)) {
      set_client(seat, pc_for(report, waiting()));
    }
    for (const AgentAnswer& answer : hall_->take_answers(seat)) {
      take(chair, answer);
      heard = true;
    }
  }
  return heard;
}

// The default program is no planner's, so that it never pays to fail.
void Seating::take(Chair& chair, const AgentAnswer& answer) {
  const auto* program =
      answer.action ? std::get_if<seat_action::Confirm>(&*answer.action) : nullptr;
  if (answer.action && program == nullptr) {
    act_for(chair.view.seat, *answer.action);
  } else if (!chair.view.turn || chair.view.confirmed) {
    return;
  } else if (program != nullptr) {
    confirm(chair, program->choices, Decision::Author::player, answer.reasoning);
  } else {
    const SeatTurn& turn = *chair.view.turn;
    Random random = random_for(turn.seat, turn.round, 1);
    Choices choices = filled_at_random(chair.view.draft, turn, random);
    choices.wishes.power_down = false;
    confirm(chair, choices, Decision::Author::stand_in, answer.reasoning);
  }
}

}  // namespace rally
