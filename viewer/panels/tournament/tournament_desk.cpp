#include "viewer/panels/tournament/tournament_desk.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace rally {
namespace {

double lean_of(double share, double even) {
  return (share - even) / (share < even ? even : 1 - even);
}

}  // namespace

TournamentDesk::TournamentDesk(const std::vector<std::string>& files)
    : follower_(files), title_(std::filesystem::path(files.front()).filename()) {
  if (files.size() > 1) {
    title_ += fmt::format(" and {} more", files.size() - 1);
  }
}

bool TournamentDesk::advance() {
  std::shared_ptr<const TournamentPicture> latest = follower_.latest();
  if (latest == picture_) {
    return false;
  }
  picture_ = std::move(latest);
  set_filter(filter_);
  return true;
}

int TournamentDesk::columns() const {
  if (grid == Grid::by_seat) {
    return plan().table;
  }
  return static_cast<int>(grid == Grid::by_board ? standings().entrants.front().by_board.size()
                                                 : standings().ranking.size());
}

std::string TournamentDesk::column_name(int column) const {
  if (grid == Grid::by_seat) {
    return fmt::format("Seat {}", column + 1);
  }
  return grid == Grid::by_board ? plan().boards[column].name : name(standings().ranking[column]);
}

GridCell TournamentDesk::cell(int entrant, int column) const {
  if (grid == Grid::head_to_head) {
    const HeadToHead& met = standings().between(entrant, standings().ranking[column]);
    return {met.matches(), met.score.value, lean_of(met.score.value, 0.5), met.score};
  }
  const EntrantStanding& own = standings().entrants[entrant];
  const WinCount& count = grid == Grid::by_board ? own.by_board[column] : own.by_seat[column];
  return {count.matches, count.share(), lean_of(count.share(), 1.0 / plan().table)};
}

std::string TournamentDesk::cell_words(int entrant, int column) const {
  const GridCell figures = cell(entrant, column);
  if (grid != Grid::head_to_head) {
    return fmt::format("{}, {}: won {} of {} matches.", name(entrant), column_name(column),
                       rate_text(figures.share), figures.matches);
  }
  const HeadToHead& met = standings().between(entrant, standings().ranking[column]);
  return fmt::format(
      "{} against {}: {} ahead, {} level, {} behind. That is {}, and with 95 % "
      "confidence {}.",
      name(entrant), column_name(column), met.ahead, met.level, met.behind,
      rate_text(figures.share), interval_text(met.score));
}

MatchFilter TournamentDesk::filter_of(int entrant, int column) const {
  MatchFilter chosen{.entrant = entrant};
  if (grid == Grid::head_to_head) {
    chosen.rival = standings().ranking[column];
  } else {
    (grid == Grid::by_board ? chosen.board : chosen.seat) = column;
  }
  return chosen;
}

bool TournamentDesk::lists(const MatchResult& match) const {
  bool has_entrant = false;
  bool has_rival = !filter_.rival;
  for (int seat = 0; seat < std::ssize(match.seats); ++seat) {
    const SeatResult& own = match.seats[seat];
    has_entrant |= filter_.entrant.value_or(own.entrant) == own.entrant &&
                   filter_.seat.value_or(seat) == seat && (!filter_.errors || own.errors > 0);
    has_rival |= filter_.rival == own.entrant;
  }
  return has_entrant && has_rival &&
         (!filter_.board || filter_.board == plan().board_of(match.number));
}

void TournamentDesk::set_filter(const MatchFilter& filter) {
  filter_ = filter;
  listed_.clear();
  for (const MatchResult& match : picture_->results.matches) {
    if (lists(match)) {
      listed_.push_back(&match);
    }
  }
}

void TournamentDesk::toggle_filter(const MatchFilter& filter) {
  set_filter(filter == filter_ ? MatchFilter{} : filter);
}

std::string TournamentDesk::filter_words() const {
  std::string words = filter_.entrant ? name(*filter_.entrant) : "";
  words += filter_.rival ? " against " + name(*filter_.rival) : "";
  words += filter_.board ? " on " + plan().boards[*filter_.board].name : "";
  words += filter_.seat ? fmt::format(" in seat {}", *filter_.seat + 1) : "";
  return words;
}

std::string rate_text(double share) {
  return fmt::format("{:.1f} %", 100 * share);
}

std::string interval_text(const Measured& share) {
  return fmt::format("{:.1f} to {:.1f} %", 100 * share.low, 100 * share.high);
}

}  // namespace rally
