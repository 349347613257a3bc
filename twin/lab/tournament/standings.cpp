#include "twin/lab/tournament/standings.hpp"

#include <algorithm>

#include "twin/lab/drive_tally.hpp"

namespace rally {
namespace {

constexpr std::size_t most_milestones = 200;

// A share of matches, gathered deal by deal.
class ShareByDeals {
 public:
  // Deals come in rising order.
  void add(int deal, double score) {
    if (deal != deal_) {
      close_deal();
      deal_ = deal;
    }
    score_ += score;
    ++matches_;
  }

  Measured finish() {
    close_deal();
    if (deals_ == 0) {
      return {0, 0, 1};
    }
    // Where all were won or all were lost, nothing shows that a deal's matches are independent.
    if (sums_.top == 0 || sums_.top == sums_.bottom) {
      const double won = sums_.top == 0 ? 0 : deals_;
      sums_ = {won, static_cast<double>(deals_), won, won, static_cast<double>(deals_)};
    }
    return sums_.as_share(deals_);
  }

 private:
  void close_deal() {
    if (matches_ > 0) {
      sums_.add(std::exchange(score_, 0), std::exchange(matches_, 0));
      ++deals_;
    }
  }

  RatioOfSums sums_;
  int deals_ = 0;
  int deal_ = -1;
  double score_ = 0;
  int matches_ = 0;
};

class Scorer {
 public:
  Scorer(const TournamentPlan& plan, std::size_t matches)
      : plan_(plan),
        count_(plan.entrants.size()),
        deals_a_milestone_(static_cast<int>(1 + matches / count_ / most_milestones)),
        wins_(count_),
        scores_(count_ * count_) {
    standings_.meetings.resize(count_ * count_);
    const std::size_t boards = plan.boards.size() <= max_tallied_boards ? plan.boards.size() : 0;
    for (int entrant = 0; entrant < std::ssize(plan.entrants); ++entrant) {
      standings_.entrants.push_back(
          {.entrant = entrant, .by_board = std::vector<WinCount>(boards)});
    }
    if (plan.world) {
      standings_.faults.emplace();
    }
  }

  void add(const MatchResult& match) {
    const int deal = match.number / plan_.matches_a_deal();
    if (std::exchange(deal_, deal) != deal && standings_.deals++ % deals_a_milestone_ == 0) {
      note_milestone();
    }
    ++standings_.matches;
    standings_.rounds += match.rounds;
    standings_.ties += match.winner ? 0 : 1;
    standings_.unfinished += match.ended_by == FinishCause::course ? 0 : 1;
    standings_.digest += scramble(scramble(match.number + 1) ^ match.digest);
    if (match.faults && standings_.faults) {
      standings_.faults->contacts += match.faults->contacts;
      standings_.faults->strays += match.faults->strays;
    }
    for (const Seat seat : first_seats(match.seats.size())) {
      add_seat(match, seat);
      for (const SeatResult& rival : match.seats) {
        add_meeting(match.seats[seat], rival);
      }
    }
  }

  Standings finish() {
    note_milestone();
    for (EntrantStanding& entrant : standings_.entrants) {
      entrant.win_rate = wins_[entrant.entrant].finish();
      entrant.mean_place /= std::max(entrant.all.matches, 1);
      standings_.ranking.push_back(entrant.entrant);
    }
    for (std::size_t pair = 0; pair < scores_.size(); ++pair) {
      standings_.meetings[pair].score = scores_[pair].finish();
    }
    std::ranges::sort(standings_.ranking, {}, [this](int number) {
      const EntrantStanding& entrant = standings_.entrants[number];
      return std::tuple(entrant.all.matches == 0, -entrant.win_rate.value, entrant.mean_place,
                        number);
    });
    return std::move(standings_);
  }

 private:
  void note_milestone() {
    if (standings_.matches > 0) {
      standings_.milestones.push_back(standings_.matches);
      for (EntrantStanding& entrant : standings_.entrants) {
        entrant.so_far.push_back(entrant.all);
      }
    }
  }

  void add_seat(const MatchResult& match, Seat seat) {
    const SeatResult& result = match.seats[seat];
    EntrantStanding& entrant = standings_.entrants[result.entrant];
    const bool won = match.winner == seat;
    entrant.all.add(won);
    entrant.by_seat[seat].add(won);
    if (!entrant.by_board.empty()) {
      entrant.by_board[plan_.board_of(match.number)].add(won);
    }
    wins_[result.entrant].add(deal_, won ? 1 : 0);
    entrant.mean_place += result.place;
    if (entrant.errors == 0 && result.errors > 0) {
      entrant.first_error = result.error;
      entrant.first_error_match = match.number;
    }
    entrant.errors += result.errors;
  }

  void add_meeting(const SeatResult& own, const SeatResult& rival) {
    if (own.entrant == rival.entrant) {
      return;
    }
    const std::size_t pair = own.entrant * count_ + rival.entrant;
    HeadToHead& meeting = standings_.meetings[pair];
    const bool level = own.place == rival.place;
    const bool ahead = own.place < rival.place;
    ++(level ? meeting.level : ahead ? meeting.ahead : meeting.behind);
    scores_[pair].add(deal_, level ? 0.5 : ahead ? 1 : 0);
  }

  const TournamentPlan& plan_;
  std::size_t count_;
  int deals_a_milestone_;
  Standings standings_;
  int deal_ = -1;
  std::vector<ShareByDeals> wins_;
  std::vector<ShareByDeals> scores_;
};

}  // namespace

Standings standings_of(const TournamentPlan& plan, std::span<const MatchResult> matches) {
  Scorer scorer(plan, matches.size());
  for (const MatchResult& match : matches) {
    scorer.add(match);
  }
  return scorer.finish();
}

}  // namespace rally
