#include "twin/lab/tournament/tournament_results.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "host/files/input.hpp"
#include "host/measure/sample_table.hpp"
#include "twin/lab/tournament/tournament_json.hpp"

namespace rally {

int TournamentResults::take(std::string_view line) {
  return matches.emplace_back(parse_match_line(plan, line)).number;
}

void TournamentResults::sort() {
  std::ranges::sort(matches, {}, &MatchResult::number);
}

const MatchResult* TournamentResults::find(int number) const {
  const auto found = std::ranges::lower_bound(matches, number, {}, &MatchResult::number);
  return found != matches.end() && found->number == number ? &*found : nullptr;
}

std::string TournamentResults::merged_lines() const {
  std::string text = header_line(header) + '\n';
  for (const MatchResult& match : matches) {
    text += match_line(plan, match) + '\n';
  }
  return text;
}

std::string TournamentResults::csv() const {
  std::string text =
      "job,match,deal,board,seed,rounds,ended_by,seat,name,won,place,checkpoints,errors\n";
  const std::string job = header.csv_label();
  for (const MatchResult& match : matches) {
    const Pairing pairing = plan.pairing(match.number);
    const std::string start =
        fmt::format("{},{},{},{},{},{},{}", job, match.number + 1, pairing.deal + 1,
                    csv_text_cell(plan.boards[pairing.board].name), pairing.seed, match.rounds,
                    finish_cause_keys[static_cast<std::size_t>(match.ended_by)]);
    for (const Seat seat : first_seats(match.seats.size())) {
      const SeatResult& own = match.seats[seat];
      text += fmt::format("{},{},{},{},{},{},{}\n", start, seat + 1,
                          csv_text_cell(plan.entrants[own.entrant].name),
                          match.winner == seat ? 1 : 0, own.place, own.checkpoints, own.errors);
    }
  }
  return text;
}

TournamentFiles::TournamentFiles(const std::vector<std::string>& files)
    : files_(files, tournament_job),
      results_{files_.header().whole(),
               within(files.front(), [this] { return parse_plan(files_.header().plan); })} {
  read_on();
}

bool TournamentFiles::read_on() {
  if (files_.read_on([this](std::string_view line) { return results_.take(line); }) == 0) {
    return false;
  }
  results_.sort();
  return true;
}

}  // namespace rally
