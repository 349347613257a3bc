// What a window asks of the measurements, and the answer that a snapshot carries.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "host/measure/period.hpp"
#include "host/measure/series.hpp"
#include "host/measure/tally.hpp"

namespace rally {

struct SaveOrder {
  enum class Kind { measurements, event_log };

  int number = 0;  // an order is carried out once, however often it is asked
  Kind kind = Kind::measurements;
  std::string file;

  friend bool operator==(const SaveOrder&, const SaveOrder&) = default;
};

struct SaveProgress {
  int number = 0;  // of the order
  double share = 0;
  bool ended = false;
  std::string problem;  // why it has failed, in words
};

struct MeasureQuery {
  bool series = false;
  std::optional<Period> detail;  // where the whole series are too coarse
  bool tally = false;
  std::optional<SaveOrder> save;  // taking it away cancels it
  bool at_once = false;           // a snapshot waits for all of it

  friend bool operator==(const MeasureQuery&, const MeasureQuery&) = default;
};

struct SeriesSet {
  Period period;               // as far as it has been gathered
  std::vector<Series> series;  // by `series_number`
};

// Each part is null unless it was asked for.
struct MeasurePage {
  std::shared_ptr<const SeriesSet> whole;
  std::shared_ptr<const SeriesSet> detail;  // the latest that is complete
  // Up to the cursor. After a long seek it is the one before, until `busy` ends.
  std::shared_ptr<const MatchTally> tally;
  std::vector<std::optional<double>> at_cursor;  // by `series_number`; it comes with the tally
  std::optional<SaveProgress> save;

  bool busy = false;  // later pages will have more, even if nothing else changes
  double share = 1;   // of the history, that has been read for the first time
};

}  // namespace rally
