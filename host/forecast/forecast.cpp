#include "host/forecast/forecast.hpp"

#include "firmware/rules/steps.hpp"

namespace rally {

Forecast::Forecast(const Board& board)
    : board_(board),
      checkpoints_(static_cast<int>(board.checkpoints().size())),
      conductor_(*this, survey_) {
  for (const TilePoint at : board.tile_points()) {
    survey_.add_tile(at, facts_of_tile(board.tile(at)->fields));
  }
  for (const Point at : board.field_points()) {
    if (const Field& field = *board.field(at); field.floor == Floor::portal) {
      survey_.add_portal(field.portal_color, at);
    }
  }
}

void Forecast::restore(const GameState& state) {
  variants_ = state.variants;
  conductor_.start(state);
  finish_job();
  changes_.clear();
}

void Forecast::play(const Job& job) {
  std::visit([this](const auto& which) { conductor_.start(which); }, job);
  finish_job();
}

void Forecast::play_register(const Plays& plays, int register_number) {
  for (const Job& job : register_script(plays, register_number)) {
    const std::size_t changes_before = changes_.size();
    play(job);
    if (changes_.size() > changes_before && winner()) {
      return;
    }
  }
}

void Forecast::finish_job() {
  while (conductor_.advance()) {
  }
}

void Forecast::send(const Request& request) {
  Outcome outcome = request;
  while (const auto* next = std::get_if<Request>(&outcome)) {
    const Field* field = board_.field(target_of(*next));
    outcome = step(*next, field != nullptr ? *field : no_field, on_fields_);
  }
  conductor_.accept(std::get<Reply>(outcome));
}

}  // namespace rally
