// What the user has chosen to see of a tournament, and the figures that follow. It draws nothing.
#pragma once

#include <utility>

#include "twin/lab/tournament/tournament_follower.hpp"

namespace rally {

// Which matches are listed.
struct MatchFilter {
  std::optional<int> entrant;
  std::optional<int> rival;
  std::optional<int> board;
  std::optional<int> seat;  // of `entrant`
  bool errors = false;      // of `entrant`, or of anyone

  friend bool operator==(const MatchFilter&, const MatchFilter&) = default;
};

// One cell beside the leaderboard.
struct GridCell {
  int matches = 0;
  double share = 0;
  double lean = 0;  // from -1 for none to 1 for all; 0 is what equal players would get
  std::optional<Measured> interval;
};

class TournamentDesk {
 public:
  enum class Grid { head_to_head, by_board, by_seat };

  // Throws as `TournamentFollower` does.
  explicit TournamentDesk(const std::vector<std::string>& files);

  // True if there is something new to draw.
  bool advance();

  [[nodiscard]] const std::string& title() const { return title_; }

  // Null until the files have been read. What follows needs its results.
  [[nodiscard]] const TournamentPicture* picture() const { return picture_.get(); }
  [[nodiscard]] const TournamentPlan& plan() const { return picture_->results.plan; }
  [[nodiscard]] const Standings& standings() const { return picture_->standings; }
  [[nodiscard]] const std::string& name(int entrant) const { return plan().entrants[entrant].name; }

  Grid grid = Grid::head_to_head;
  [[nodiscard]] int columns() const;
  [[nodiscard]] std::string column_name(int column) const;
  [[nodiscard]] GridCell cell(int entrant, int column) const;
  [[nodiscard]] std::string cell_words(int entrant, int column) const;
  [[nodiscard]] MatchFilter filter_of(int entrant, int column) const;

  [[nodiscard]] const MatchFilter& filter() const { return filter_; }
  void set_filter(const MatchFilter& filter);
  // The same again shows all matches.
  void toggle_filter(const MatchFilter& filter);
  // True once after it has changed.
  bool take_new_filter() { return std::exchange(seen_filter_, filter_) != filter_; }
  // Empty if all are listed.
  [[nodiscard]] std::string filter_words() const;
  [[nodiscard]] const std::vector<const MatchResult*>& listed() const { return listed_; }

  std::optional<int> replayed;  // the latest match

 private:
  [[nodiscard]] bool lists(const MatchResult& match) const;

  TournamentFollower follower_;
  std::string title_;
  std::shared_ptr<const TournamentPicture> picture_;
  MatchFilter filter_;
  MatchFilter seen_filter_;
  std::vector<const MatchResult*> listed_;
};

// As in "93.5 %".
std::string rate_text(double share);

// As in "91.2 to 95.0 %".
std::string interval_text(const Measured& share);

}  // namespace rally
