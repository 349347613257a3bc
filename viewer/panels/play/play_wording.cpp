#include "viewer/panels/play/play_wording.hpp"

#include <fmt/core.h>

#include "host/telemetry/listing.hpp"
#include "host/telemetry/names.hpp"
#include "viewer/panels/standing.hpp"

namespace rally {

std::string advice_for(const ProgramEditor& editor) {
  const SeatTurn& turn = editor.turn();
  const std::optional<int> free = editor.first_free();
  if (turn.robot().down) {
    return "Choose whether it stays down for another round, and confirm.";
  }
  if (turn.hand.empty()) {
    return "Damage has locked all five registers. Powering down would repair it all.";
  }
  if (free == 0 && turn.must_move_first) {
    return "Choose which way to face, and begin with a Move or Back card.";
  }
  if (free == 0 && turn.may_face) {
    return "Choose which way to face, then click cards in the order in which to play them.";
  }
  if (free == 0) {
    return "Click cards in the order in which to play them. Head for the flag with the yellow "
           "arrow.";
  }
  if (free == flywheel_place) {
    return "Click one more card to keep it on the flywheel, or confirm.";
  }
  return free ? "Click a register to take its card back, or drag cards to swap them."
              : "Confirm if the ghost ends where you want to be.";
}

std::string outcome_text(const ProgramPreview& preview) {
  int damage = 0;
  bool checkpoint = false;
  for (const PreviewStep& step : preview.steps) {
    damage += step.damage;
    checkpoint = checkpoint || !step.checkpoints.empty();
  }
  if (preview.wins) {
    return "This wins the race!";
  }
  if (!preview.steps.empty() && preview.steps.back().destroyed) {
    return fmt::format("Destroyed in register {}!", preview.steps.size());
  }
  if (damage > 0) {
    return fmt::format("{}{} damage", checkpoint ? "Checkpoint, and " : "Takes ", damage);
  }
  return checkpoint ? "Takes a checkpoint!" : "";
}

std::string waiting_text(const Lineup& lineup, const Robots& robots) {
  std::vector<std::string> names;
  for (const Seat seat : still_to_program(lineup.attendance, robots)) {
    names.push_back(player_name(lineup, seat));
  }
  return names.empty() ? "" : "Waiting for " + listed_with_and(names);
}

}  // namespace rally
