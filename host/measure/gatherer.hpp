// Answers a query about measurements from a history, live or recorded. It does nothing until it is
// asked, reads a few stretches for each page, and keeps a bounded amount however long that is.
#pragma once

#include "host/measure/save_job.hpp"

namespace rally {

class Gatherer {
 public:
  // What has been gathered stays, for when it is asked again.
  void ask(std::shared_ptr<const MeasureQuery> query);

  // Null if nothing is asked. It reads less while a real board's bytes may be waiting.
  std::shared_ptr<const MeasurePage> page(const History& history, BoardTime cursor, bool on_port);

  // The next page would have more, even if nothing else changed.
  [[nodiscard]] bool busy() const { return busy_; }

 private:
  class SeriesReader {
   public:
    SeriesReader(Period period, const Bookmark& start) : period_(period), reader_(start) {}

    // False if there is more to read now.
    bool read_on(const History& history, int& stretches_left, Bookmarks& bookmarks);
    std::shared_ptr<const SeriesSet> set();

    [[nodiscard]] const Period& period() const { return period_; }
    [[nodiscard]] BoardTime reached() const { return reader_.reached(); }

   private:
    void add(BoardTime time, const GaugeSample& sample);

    Period period_;
    HistoryReader reader_;
    bool begun_ = false;
    bool up_to_date_ = false;
    std::vector<SeriesKeeper> keepers_ = std::vector<SeriesKeeper>(series_count());
    std::shared_ptr<const SeriesSet> set_;  // null if it is out of date
  };

  // Each is false if it has more to do.
  bool follow_cursor(const History& history, BoardTime cursor);
  bool gather_detail(const History& history, const Period& period);

  std::shared_ptr<const MeasureQuery> query_;
  bool busy_ = false;
  int stretches_left_ = 0;
  Bookmarks bookmarks_;
  SeriesReader whole_{{}, {}};
  std::optional<SeriesReader> detail_reader_;
  std::shared_ptr<const SeriesSet> detail_;
  HistoryReader cursor_reader_;
  std::shared_ptr<const MatchTally> tally_;
  std::vector<std::optional<double>> at_cursor_;
  std::optional<SaveJob> save_;
};

}  // namespace rally
