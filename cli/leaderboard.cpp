#include "cli/leaderboard.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/text_output.hpp"
#include "twin/lab/tournament/tournament_json.hpp"
#include "twin/lab/tournament/tournament_wording.hpp"

namespace rally {
namespace {

// More would not fit across a terminal.
constexpr std::size_t most_columns = 20;

std::size_t name_width(const TournamentPlan& plan) {
  std::size_t width = std::string_view("Name").size();
  for (const Entrant& entrant : plan.entrants) {
    width = std::max(width, entrant.name.size());
  }
  return width;
}

void print_ranking(const TournamentPlan& plan, const Standings& standings) {
  const std::size_t width = name_width(plan);
  fmt::print("\n     {:<{}}  Matches     Wins  Win rate  95 % interval   Place  Errors\n", "Name",
             width);
  int rank = 0;
  for (const int number : standings.ranking) {
    const EntrantStanding& own = standings.entrants[number];
    fmt::print("{:>3}  {:<{}}  {:>7}", ++rank, plan.entrants[number].name, width, own.all.matches);
    if (own.all.matches > 0) {
      fmt::print("  {:>7}  {:>6.1f} %  {:>5.1f} to {:>5.1f}  {:>5.2f}  {:>6}", own.all.wins,
                 100 * own.win_rate.value, 100 * own.win_rate.low, 100 * own.win_rate.high,
                 own.mean_place, own.errors);
    }
    fmt::print("\n");
  }
}

// The columns of `rivals`, of which the first has that rank.
void print_columns(const TournamentPlan& plan, const Standings& standings,
                   std::span<const int> rivals, std::size_t first_rank) {
  const std::size_t width = name_width(plan);
  const bool intervals = plan.entrants.size() <= 4;
  const int cell = intervals ? 16 : 4;
  fmt::print("     {:<{}}", "", width);
  for (std::size_t column = 0; column < rivals.size(); ++column) {
    fmt::print("{:>{}}", first_rank + column, cell);
  }
  int rank = 0;
  for (const int number : standings.ranking) {
    fmt::print("\n{:>3}  {:<{}}", ++rank, plan.entrants[number].name, width);
    for (const int rival : rivals) {
      const HeadToHead& met = standings.between(number, rival);
      std::string words = fmt::format("{:.0f}", 100 * met.score.value);
      if (intervals) {
        words += fmt::format(" ({:.0f}-{:.0f})", 100 * met.score.low, 100 * met.score.high);
      }
      fmt::print("{:>{}}", met.matches() > 0 ? words : "-", cell);
    }
  }
  fmt::print("\n");
}

void print_matrix(const TournamentPlan& plan, const Standings& standings) {
  const std::span<const int> ranking = standings.ranking;
  if (ranking.size() > 2 * most_columns) {
    fmt::print("\nHead to head is in --json, and in 'tournament show'.\n");
    return;
  }
  fmt::print("\nHead to head: how often a row finished ahead of a column, in %\n");
  const std::size_t left =
      ranking.size() > most_columns ? (ranking.size() + 1) / 2 : ranking.size();
  print_columns(plan, standings, ranking.first(left), 1);
  if (left < ranking.size()) {
    fmt::print("\n");
    print_columns(plan, standings, ranking.subspan(left), left + 1);
  }
}

void print_errors(const TournamentPlan& plan, const Standings& standings) {
  const char* heading = "\nFirst errors\n";
  for (const int number : standings.ranking) {
    if (const EntrantStanding& own = standings.entrants[number]; own.errors > 0) {
      fmt::print("{}  {}, in match {}: {}\n", std::exchange(heading, ""),
                 plan.entrants[number].name, own.first_error_match + 1, printable(own.first_error));
    }
  }
}

}  // namespace

void print_leaderboard(const TournamentResults& results, bool json) {
  const TournamentPlan& plan = results.plan;
  const Standings standings = standings_of(plan, results.matches);
  if (json) {
    fmt::print("{}\n", standings_json(plan, standings));
    return;
  }
  if (const Shard shard = results.header.shard; shard.count > 1) {
    fmt::print("Shard {}/{}: ", shard.number, shard.count);
  }
  fmt::print("{}\n", printable(tournament_scope(plan, standings)));
  if (standings.matches == 0) {
    return;
  }
  print_ranking(plan, standings);
  print_matrix(plan, standings);
  print_errors(plan, standings);
  fmt::print("\n");
  for (const std::string& remark : tournament_remarks(plan, standings)) {
    fmt::print("{}\n", remark);
  }
  fmt::print("{} rounds, digest {:016x}\n", standings.rounds, standings.digest);
}

std::string LeaderRemark::operator()() {
  for (; counted_ < results_.matches.size(); ++counted_) {
    const MatchResult& match = results_.matches[counted_];
    for (const Seat seat : first_seats(match.seats.size())) {
      counts_[match.seats[seat].entrant].add(match.winner == seat);
      errors_ += match.seats[seat].errors;
    }
  }
  const auto leader = std::ranges::max_element(counts_, {}, &WinCount::share);
  return fmt::format("; {:.16} leads{}", results_.plan.entrants[leader - counts_.begin()].name,
                     errors_ > 0 ? fmt::format("; errors: {}", errors_)
                                 : fmt::format(" with {:.0f} %", 100 * leader->share()));
}

}  // namespace rally
