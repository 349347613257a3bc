// The parts into which a timeline is cut to be checked, one at a time and in any order: from one
// mark of a round, a register or a finish to the next.
#pragma once

#include <algorithm>
#include <tuple>
#include <vector>

#include "host/recording/history.hpp"
#include "host/shadow/episode.hpp"

namespace rally {

struct Section {
  // The same in all recordings.
  struct Place {
    int match = 0;
    int round = 0;   // 0 before the first mark
    int number = 0;  // of the register; 0 while programming, and 6 after the finish

    friend bool operator<(const Place& a, const Place& b) {
      return std::tie(a.match, a.round, a.number) < std::tie(b.match, b.round, b.number);
    }
  };

  Place place;

  BoardTime begin{};
  BoardTime end = BoardTime::max();  // the last one has none
  int later_plays = 0;               // a round may be played again
  int registers = 0;                 // that ended in it; more than one if news was lost

  [[nodiscard]] bool is_last() const { return end == BoardTime::max(); }
  [[nodiscard]] int unchecked(int checked) const { return std::max(registers - checked, 0); }
};

// In order of time, and at least one.
std::vector<Section> sections_of(const std::vector<Mark>& marks);

// "round 3, register 2".
std::string section_text(const Section::Place& place);

// Reads the episodes that begin in a section, a little at a time. The history may be growing.
class SectionReader {
 public:
  SectionReader(const History& history, BoardTime begin);

  // Reads at most `span` further. True if it has all that there is so far of a section that ends
  // at `end`.
  bool read_on(BoardTime end, BoardTime span);

  [[nodiscard]] std::vector<Episode> episodes(BoardTime end) const;

  // Changes whenever there is something new in the episodes.
  [[nodiscard]] std::size_t edition() const;

 private:
  const History* history_;
  BoardTime reached_;
  int pieces_at_reached_ = 0;
  Tracker tracker_;
  EpisodeReader reader_;
};

std::vector<Episode> episodes_in(const History& history, const Section& section);

}  // namespace rally
