#include "host/forecast/forecast.hpp"

#include "firmware/rules/steps.hpp"
#include "host/board/board_places.hpp"

namespace rally {

Forecast::Forecast(const Board& board)
    : corner_(origin_of(board)),
      width_(board.tiles_wide() * fields_per_tile_side),
      fields_(static_cast<std::size_t>(board.tiles_wide()) * board.tiles_high() * fields_per_tile,
              &no_field),
      checkpoints_(static_cast<int>(board.checkpoints().size())),
      conductor_(*this, survey_) {
  for (const TilePoint at : board.tile_points()) {
    survey_.add_tile(at, facts_of_tile(board.tile(at)->fields));
  }
  for (const Point at : board.field_points()) {
    const Field& field = *board.field(at);
    fields_[(at.y - corner_.y) * width_ + at.x - corner_.x] = &field;
    if (field.floor == Floor::portal) {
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

const Field& Forecast::field_at(Point at) const {
  const unsigned column = at.x - corner_.x;
  const unsigned row = at.y - corner_.y;
  const std::size_t cell = std::size_t{row} * width_ + column;
  return column < width_ && cell < fields_.size() ? *fields_[cell] : no_field;
}

void Forecast::send(const Request& request) {
  conductor_.accept(follow(request, *this, on_fields_));
}

}  // namespace rally
