// A snapshot in the middle of a match, and commands as text, for the tests of the panels.
#pragma once

#include <algorithm>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "host/session/snapshot.hpp"
#include "viewer/panels/tuning.hpp"

namespace rally {

// Paused at 45 s of 100 s, in register 3 of round 1. Registers start every 10 s from 20 s to 60 s.
inline Snapshot sample_match(int seats = 4) {
  using std::chrono::seconds;
  std::vector<Mark> marks{{Mark::Kind::round, seconds(15), 1}};
  for (int number = 1; number <= registers_per_round; ++number) {
    marks.push_back({Mark::Kind::register_start, seconds(10 + 10 * number), 1, number});
  }
  marks.push_back({Mark::Kind::checkpoint, seconds(68), 1, 2, 1});
  marks.push_back({Mark::Kind::round, seconds(70), 2});

  Board board = Board::plain(12, 12);
  board.field({2, 2})->checkpoint = 1;
  board.field({9, 9})->checkpoint = 2;

  Snapshot snapshot;
  snapshot.timeline = {seconds(100), true, true, 1, std::make_shared<std::vector<Mark>>(marks)};
  snapshot.time = seconds(45);
  snapshot.tunable = true;
  snapshot.state.board = std::make_shared<Board>(board);
  snapshot.state.current = true;
  snapshot.state.progress = {Phase::running, 1, 2};
  for (int seat = 0; seat < seats; ++seat) {
    snapshot.state.robots[seat] = {.presence = Presence::playing, .lives = 3};
    snapshot.state.programs[seat] = {{{Card{1}}, {Card{7}}, {Card{8}}, {Card{43}}, {Card{84}}}};
    snapshot.state.table[seat].found = true;
    snapshot.tuning[seat].found = true;
    snapshot.tuning[seat].status.parameters_read = true;
  }
  return snapshot;
}

class CommandLog {
 public:
  CommandSink sink() {
    return [this](const Command& sent) {
      all_.push_back(sent);
      if (const auto* act = std::get_if<command::Act>(&sent)) {
        acts_.push_back(*act);
      } else if (const auto* rule = std::get_if<command::Rule>(&sent)) {
        rulings_.push_back(rule->request);
      } else if (!std::holds_alternative<command::Measure>(sent) &&
                 !std::holds_alternative<command::WatchReasoning>(sent)) {
        lines_.push_back(text_of(sent));
      }
    };
  }

  // All that were sent for people's seats, which `take` leaves out.
  [[nodiscard]] const std::vector<command::Act>& acts() const { return acts_; }

  // Likewise.
  [[nodiscard]] const std::vector<RulingRequest>& rulings() const { return rulings_; }

  template <class Kind>
  [[nodiscard]] int count() const {
    return std::ranges::count_if(all_,
                                 [](const auto& c) { return std::holds_alternative<Kind>(c); });
  }

  // Throws if none was sent.
  template <class Kind>
  [[nodiscard]] Kind last() const {
    std::optional<Kind> latest;
    for (const Command& sent : all_) {
      latest = std::holds_alternative<Kind>(sent) ? std::get<Kind>(sent) : latest;
    }
    return latest.value();
  }

  // Those sent since the last call.
  std::vector<std::string> take() { return std::exchange(lines_, {}); }

 private:
  static std::string text_of(const Command& sent) {
    std::ostringstream text;
    if (const auto* pause = std::get_if<command::SetPaused>(&sent)) {
      text << (pause->paused ? "pause" : "play");
    } else if (const auto* seek = std::get_if<command::Seek>(&sent)) {
      text << "seek " << std::chrono::round<std::chrono::seconds>(seek->time).count();
    } else if (const auto* speed = std::get_if<command::SetSpeed>(&sent)) {
      text << "speed " << speed->speed;
    } else if (const auto* hold = std::get_if<command::Hold>(&sent)) {
      text << (hold->held ? "hold" : "release");
    } else if (const auto* swap = std::get_if<command::SwapBattery>(&sent)) {
      text << name_of(swap->seat) << " swap";
    } else if (const auto* set = std::get_if<command::SetParameter>(&sent)) {
      text << name_of(set->seat) << ' ' << info(set->parameter).name << ' ' << set->value;
    } else if (const auto* whole = std::get_if<command::SetParameters>(&sent)) {
      text << name_of(whole->seat) << " set";
      for (const Parameter parameter : differences(whole->parameters, {})) {
        text << ' ' << info(parameter).name << ' ' << whole->parameters[parameter];
      }
    } else if (const auto* flag = std::get_if<command::SetFlag>(&sent)) {
      text << (flag->plugged ? "plug " : "pull ") << int{flag->at.x} << ',' << int{flag->at.y};
    } else if (std::holds_alternative<command::RegisterFlags>(sent)) {
      text << "register flags";
    } else if (std::holds_alternative<command::ConfirmFlags>(sent)) {
      text << "confirm flags";
    } else if (std::holds_alternative<command::CancelFlags>(sent)) {
      text << "cancel flags";
    } else if (const auto* store = std::get_if<command::StoreParameters>(&sent)) {
      text << name_of(store->seat) << " store";
    } else if (const auto* reset = std::get_if<command::ResetTrims>(&sent)) {
      text << name_of(reset->seat) << " reset trims";
    } else if (const auto* drive = std::get_if<command::StartTestDrive>(&sent)) {
      text << name_of(drive->seat) << " drive " << drive->moves;
    } else if (std::holds_alternative<command::StopTestDrive>(sent)) {
      text << "stop driving";
    } else {
      text << "command " << sent.index();
    }
    return text.str();
  }

  static std::string name_of(std::optional<Seat> seat) {
    return seat ? "seat " + std::to_string(*seat) : "all";
  }

  std::vector<Command> all_;
  std::vector<std::string> lines_;
  std::vector<command::Act> acts_;
  std::vector<RulingRequest> rulings_;
};

}  // namespace rally
